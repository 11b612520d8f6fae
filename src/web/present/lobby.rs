//! A room, and the people who are waiting for a deal in it.

use std::time::Duration;

use super::{forms::rule_fields, names::attendees};
use crate::{
    app::{Links, Visit},
    table::{Action, LobbyView, Room, TableView},
    text::{Rulebook, Words},
    web::wire::{Ability, Gathering, RoomView},
};

pub fn room_view(visit: &Visit, room: &Room, links: &Links, pace: Duration) -> RoomView {
    RoomView {
        code: room.code.clone(),
        kind: room.kind,
        origin: links.origin.clone(),
        is_locked: room.is_locked,
        me: room.member(visit.browser.person).map(|me| me.id.0),
        owner: room.owner().map(|owner| owner.0),
        members: attendees(&room.members),
        has_records: visit.sees_records(room),
        pace_ms: pace.as_millis() as u32,
    }
}

pub fn gathering(words: Words, table: &TableView, lobby: &LobbyView) -> Gathering {
    let (setup, may_change) = (&table.setup, table.allows(&Action::OpenRules));
    let rules = Rulebook { words, rules: setup.ruleset(), loser_word: None }.summary();
    Gathering {
        title: words.title(setup.preset()),
        summary: rules.into_iter().chain(words.table_summary(setup)).collect(),
        people: attendees(&lobby.people),
        computers: (1..=lobby.bots).map(|number| words.computer_name(number as u8)).collect(),
        empty_seats: lobby.empty_seats,
        rules: if may_change { rule_fields(words, setup, lobby.people.len()) } else { Vec::new() },
        can: abilities(table),
        can_remove: removable(table),
    }
}

pub(super) fn abilities(table: &TableView) -> Vec<Ability> {
    let ability = |action: &Action| match action {
        Action::Join => Some(Ability::Join),
        Action::Leave { .. } => Some(Ability::Leave),
        Action::AddBot => Some(Ability::AddBot),
        Action::RemoveBot => Some(Ability::RemoveBot),
        Action::Deal => Some(Ability::Deal),
        Action::Hint { .. } => Some(Ability::Hint),
        Action::Take { .. } => Some(Ability::Take),
        Action::Stop { .. } => Some(Ability::Stop),
        Action::Pause => Some(Ability::Pause),
        Action::Resume => Some(Ability::Resume),
        _ => None,
    };
    table.actions.iter().filter_map(ability).collect()
}

pub(super) fn removable(table: &TableView) -> Vec<i64> {
    table
        .actions
        .iter()
        .filter_map(|action| if let Action::Kick(person) = action { Some(person.0) } else { None })
        .collect()
}
