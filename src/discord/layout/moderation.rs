//! The moderators' private panels.

use serenity::all::{
    ButtonStyle::{Danger, Secondary},
    CreateSelectMenuKind, CreateSelectMenuOption, UserId,
};
use strum::VariantArray;

use super::{
    editor::setting_line,
    markup::{self, MODERATE, bold, small},
};
use crate::{
    app::{ModerationList, ModeratorAct},
    calendar::Zone,
    discord::{
        control::{Control, ModerationControl},
        screen::{Screen, button, menu, truncate},
    },
    game::Time,
    people::{ExternalId, Person, RecordedAct, Sanction},
    table::PastMatch,
    text::{Words, say},
};

const MOST_PEOPLE_NAMED: usize = 10;
const OPTION_ROOM: usize = 100;

/// Who is under a sanction, a page of the moderation log, and the menu of matches to void.
pub fn list(words: Words, list: &ModerationList, matches: &[PastMatch]) -> Screen {
    let mut lines = vec![bold(say!(words, "moderation-title"))];
    for (sanction, people) in list.sanctioned.iter().filter(|(_, people)| !people.is_empty()) {
        let names = mention_some(words, people);
        lines.push(match sanction {
            Sanction::Barred => say!(words, "moderation-barred", names = names),
            Sanction::Unlisted => say!(words, "moderation-unlisted", names = names),
        });
    }

    lines.extend(list.acts.iter().map(|recorded| act(words, recorded)));
    if list.acts.is_empty() {
        lines.push(say!(words, "moderation-no-acts"));
    }
    lines.push(small(&say!(words, "moderation-help", command = MODERATE)));

    let turn = |label, page| button(label, Secondary, &Control::Moderate(ModerationControl::Page(page)));
    let newer = list.page.checked_sub(1).map(|page| turn(say!(words, "button-newer"), page));
    let older = list.has_older.then(|| turn(say!(words, "button-older"), list.page.saturating_add(1)));
    with_matches(words, Screen::lines(lines), matches).buttons(newer.into_iter().chain(older))
}

/// One player's sanctions, each with the button that imposes or lifts it, and the menu of their matches to void.
pub fn player(words: Words, user: UserId, sanctions: &[Sanction], matches: &[PastMatch]) -> Screen {
    let mut lines = vec![words.row([bold(say!(words, "moderation-title")), markup::mention(user)])];
    let mut buttons = Vec::new();

    for &sanction in Sanction::VARIANTS {
        let applies = sanctions.contains(&sanction);
        let (state, label) = match (sanction, applies) {
            (Sanction::Barred, false) => (say!(words, "moderation-may-play"), say!(words, "button-bar")),
            (Sanction::Barred, true) => (say!(words, "moderation-is-barred"), say!(words, "button-unbar")),
            (Sanction::Unlisted, false) => (say!(words, "moderation-is-listed"), say!(words, "button-unlist")),
            (Sanction::Unlisted, true) => (say!(words, "moderation-is-unlisted"), say!(words, "button-relist")),
        };
        let control = Control::Moderate(ModerationControl::Sanction(user, sanction, !applies));
        lines.push(state);
        buttons.push(button(label, if applies { Secondary } else { Danger }, &control));
    }

    with_matches(words, Screen::lines(lines).buttons_across(1, buttons), matches)
}

pub fn void_question(words: Words, past: &PastMatch) -> Screen {
    let control = |label, style, control| button(label, style, &Control::Moderate(control));
    Screen::lines([say!(words, "void-question"), describe_match(words, past)]).buttons([
        control(say!(words, "button-cancel"), Secondary, ModerationControl::Page(0)),
        control(say!(words, "button-confirm-void"), Danger, ModerationControl::Void(past.id)),
    ])
}

pub fn void_notice(words: Words, moderator: &Person, past: &PastMatch) -> Screen {
    let name = markup::name(&moderator.name, markup::FULL_NAME);
    Screen::lines([say!(words, "void-notice", name = name), describe_match(words, past)])
}

fn describe_match(words: Words, past: &PastMatch) -> String {
    let names = words.list(past.names.iter().map(|name| markup::name(name, markup::FULL_NAME)));
    words.row([markup::date_and_time(past.started_at), summary(words, past), names])
}

fn summary(words: Words, past: &PastMatch) -> String {
    say!(words, "void-summary", title = words.preset_title(past.preset), count = past.rounds)
}

fn with_matches(words: Words, screen: Screen, matches: &[PastMatch]) -> Screen {
    if matches.is_empty() {
        return screen;
    }

    let option = |past: &PastMatch| {
        let label = words.row([utc(past.started_at), summary(words, past)]);
        CreateSelectMenuOption::new(label, past.id.to_string())
            .description(truncate(OPTION_ROOM, &past.names.join(", ")))
    };
    let kind = CreateSelectMenuKind::String { options: matches.iter().map(option).collect() };
    screen.row(menu(&Control::Moderate(ModerationControl::PickMatch), say!(words, "void-pick"), kind))
}

/// A menu's options take no markup, so they can't be in the reader's time zone.
fn utc(time: Time) -> String {
    format!("{} UTC", Zone::default().format_local_time(time))
}

/// Mentions the first few people, and counts the rest.
fn mention_some(words: Words, people: &[ExternalId]) -> String {
    let named = people.iter().take(MOST_PEOPLE_NAMED).map(|person| markup::mention(&person.key));
    let rest = people.len().checked_sub(MOST_PEOPLE_NAMED).filter(|&rest| rest > 0);
    words.list(named.chain(rest.map(|rest| format!("+{rest}"))))
}

fn act(words: Words, recorded: &RecordedAct<ModeratorAct>) -> String {
    let person = |key: &Option<String>| key.as_ref().map_or_else(|| say!(words, "erased-name"), markup::mention);
    let by = person(&recorded.moderator);
    let name = person(&recorded.target);

    let sentence = match &recorded.act {
        ModeratorAct::Stop(location) => say!(words, "act-stop", by = by, place = markup::channel(location)),
        ModeratorAct::VoidRound(location) => say!(words, "act-void-round", by = by, place = markup::channel(location)),
        ModeratorAct::Kick(location) => {
            say!(words, "act-kick", by = by, name = name, place = markup::channel(location))
        }
        ModeratorAct::Impose(Sanction::Barred) => say!(words, "act-bar", by = by, name = name),
        ModeratorAct::Lift(Sanction::Barred) => say!(words, "act-unbar", by = by, name = name),
        ModeratorAct::Impose(Sanction::Unlisted) => say!(words, "act-unlist", by = by, name = name),
        ModeratorAct::Lift(Sanction::Unlisted) => say!(words, "act-relist", by = by, name = name),
        ModeratorAct::Void(started) => say!(words, "act-void", by = by, time = markup::date_and_time(*started)),
        ModeratorAct::ResetLeaderboard => say!(words, "act-reset", by = by),
        ModeratorAct::ChangeSeason => say!(words, "act-season", by = by),
        ModeratorAct::ManageTournament(location) => {
            say!(words, "act-tournament", by = by, place = markup::channel(location))
        }
        ModeratorAct::ChangeLocations => say!(words, "act-places", by = by),
        ModeratorAct::Change(setting, value) => {
            say!(words, "act-change", by = by, change = setting_line(words, *setting, value))
        }
    };
    words.row([markup::relative(recorded.at), sentence])
}
