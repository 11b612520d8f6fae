use serenity::all::ButtonStyle::{Primary, Secondary, Success};

use super::{
    lesson,
    markup::{self, bold, small},
    narration::distinct_names,
    rulebook,
    table::{Extras, stop_vote},
};
use crate::{
    discord::{
        control::{Control, TableControl},
        screen::{Screen, button},
    },
    people::OutsideId,
    table::{LobbyView, Setup, TableView, Wording},
    text::{Words, say},
};

/// The whole set-up in one line of phrases.
pub fn summary(words: Words, setup: &Setup, wording: &Wording) -> String {
    words.row(rulebook(words, setup, wording).summary().into_iter().chain(words.table_summary(setup)))
}

/// `invitees` are the invited who have yet to join, and `link` leads to the lobby itself.
pub fn lobby(
    words: Words,
    table: &TableView,
    lobby: &LobbyView,
    invitees: &[OutsideId],
    link: &str,
    extras: Extras,
) -> Screen {
    let setup = &table.setup;
    let title = say!(words, "lobby-title", title = bold(words.title(setup.preset())));
    let mut lines = vec![title, summary(words, setup, &table.wording), String::new()];
    let names = distinct_names(&words.lobby_names(lobby), markup::FULL_NAME);
    let (people, computers) = names.split_at(lobby.people.len());
    lines.extend(people.iter().cloned().enumerate().map(|(index, name)| {
        let name = if lobby.people[index].is_guest { say!(words, "guest-name", name = name) } else { name };
        if index == 0 { say!(words, "lobby-host", name = name) } else { say!(words, "lobby-person", name = name) }
    }));
    lines.extend(computers.iter().map(|name| say!(words, "lobby-computer", name = name)));
    let empty = lobby.empty_seats;
    lines.extend((empty > 0).then(|| say!(words, "lobby-empty", count = empty)));
    lines.push(String::new());
    let (votes, vote_button) = stop_vote(words, table).unzip();
    lines.extend(votes);
    if let Some(list) = &table.invitees {
        let names =
            list.group.iter().map(markup::role).chain(invitees.iter().map(|invitee| markup::mention(&invitee.key)));
        lines.push(format!("{} {}", say!(words, "lobby-by-invitation"), words.list(names)));
    }
    lines.push(format!("{} {link}", say!(words, "lobby-link")));
    lines.extend(table.expires_at.map(|time| small(&say!(words, "lobby-closes", time = markup::relative(time)))));
    lines.extend(extras.is_first.then(|| lesson::pointer(words)));

    let control = |label, style, control| button(label, style, &Control::Table(table.id, control));
    let invite_guests = extras
        .ways_in
        .browser
        .then(|| control(say!(words, "button-invite-guests"), Secondary, TableControl::InviteGuests));
    Screen::lines(lines)
        .buttons([
            control(say!(words, "button-join"), Success, TableControl::Join),
            control(say!(words, "button-leave"), Secondary, TableControl::Leave),
            control(say!(words, "button-deal"), Primary, TableControl::Deal),
        ])
        .buttons([
            control(say!(words, "button-add-bot"), Secondary, TableControl::AddBot),
            control(say!(words, "button-remove-bot"), Secondary, TableControl::RemoveBot),
        ])
        .buttons(
            [control(say!(words, "button-house-rules"), Secondary, TableControl::HouseRules)]
                .into_iter()
                .chain(vote_button),
        )
        .buttons(
            extras.ways_in.buttons(words, table.id).chain(invite_guests).chain(extras.withdraw_link(words, table.id)),
        )
        .buttons(extras.is_first.then(|| lesson::invitation(words)))
}
