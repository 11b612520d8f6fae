//! The public message of a table that has not been dealt yet.

use serenity::all::ButtonStyle::{Primary, Secondary, Success};

use super::{
    lesson,
    markup::{self, bold, small},
    narration::distinct_names,
    rulebook,
    table::{ExtraControls, stop_vote},
};
use crate::{
    discord::{
        control::{Control, TableControl},
        screen::{Screen, button},
    },
    people::ExternalId,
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
    invitees: &[ExternalId],
    link: &str,
    extras: ExtraControls,
) -> Screen {
    let setup = &table.setup;
    let title = say!(words, "lobby-title", title = bold(words.preset_title(setup.preset())));
    let mut lines = vec![title, summary(words, setup, &table.wording), String::new()];
    lines.extend(seat_lines(words, lobby));
    lines.push(String::new());

    let stop_button = stop_vote(words, table).map(|vote| vote.add_to(&mut lines));
    if let Some(list) = &table.invitees {
        let role = list.group.iter().map(markup::role);
        let people = invitees.iter().map(|invitee| markup::mention(&invitee.key));
        lines.push(format!("{} {}", say!(words, "lobby-by-invitation"), words.list(role.chain(people))));
    }
    lines.push(format!("{} {link}", say!(words, "lobby-link")));
    if let Some(time) = table.expires_at {
        lines.push(small(&say!(words, "lobby-closes", time = markup::relative(time))));
    }
    if extras.is_servers_first_table {
        lines.push(lesson::pointer(words));
    }

    let control = |label, style, control| button(label, style, &Control::Table(table.id, control));
    let house_rules = control(say!(words, "button-house-rules"), Secondary, TableControl::HouseRules);
    let mut web_buttons = Vec::from_iter(extras.web_front_ends.buttons(words, table.id));
    if extras.web_front_ends.has_browser {
        web_buttons.push(control(say!(words, "button-invite-guests"), Secondary, TableControl::InviteGuests));
    }
    web_buttons.extend(extras.withdraw_link(words, table.id));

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
        .buttons([house_rules].into_iter().chain(stop_button))
        .buttons(web_buttons)
        .buttons(extras.is_servers_first_table.then(|| lesson::invitation(words)))
}

/// A line for each person, host first, and for each computer, and then one for the empty seats.
fn seat_lines(words: Words, lobby: &LobbyView) -> Vec<String> {
    let names = distinct_names(&words.lobby_names(lobby), markup::FULL_NAME);
    let (people, computers) = names.split_at(lobby.people.len());

    let mut lines = Vec::new();
    for (index, name) in people.iter().cloned().enumerate() {
        let name = if lobby.people[index].is_guest { say!(words, "guest-name", name = name) } else { name };
        if index == 0 {
            lines.push(say!(words, "lobby-host", name = name));
        } else {
            lines.push(say!(words, "lobby-person", name = name));
        }
    }
    lines.extend(computers.iter().map(|name| say!(words, "lobby-computer", name = name)));
    if lobby.empty_seats > 0 {
        lines.push(say!(words, "lobby-empty", count = lobby.empty_seats));
    }
    if let Some(index) = lobby.people.iter().position(|person| Some(person.id) == lobby.helped) {
        lines.push(small(&say!(words, "helped", name = &people[index])));
    }
    lines
}
