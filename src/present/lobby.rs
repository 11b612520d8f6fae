//! The people who are waiting for a deal, and what a table allows and refuses.

use super::{
    forms::rule_fields,
    names::{distinct_full_names, participant},
};
use crate::{
    game::Time,
    table::{Action, LobbyView, Refusal, TableView},
    text::{Rulebook, Words},
    wire::{Ability, Lobby, Problem, ProblemCode},
};

pub fn lobby(words: Words, table: &TableView, lobby: &LobbyView, now: Time) -> Lobby {
    let setup = &table.setup;
    let may_change = table.allows(&Action::OpenRules);
    let rules = Rulebook { words, rules: setup.ruleset(), loser_word: None }.summary();

    let mut names = distinct_full_names(words.lobby_names(lobby).into_iter());
    let computers = names.split_off(lobby.people.len());

    let help_target = |action: &Action| if let Action::Help(target) = action { target.or(lobby.helped) } else { None };

    Lobby {
        title: words.preset_title(setup.preset()),
        summary: rules.into_iter().chain(words.table_summary(setup)).collect(),
        people: lobby.people.iter().zip(names).map(|(person, name)| participant(person, name)).collect(),
        computers,
        empty_seats: lobby.empty_seats,
        rules: if may_change { rule_fields(words, setup, lobby.people.len()) } else { Vec::new() },
        can: abilities(table),
        can_remove: removable(table),
        helped: lobby.helped.map(|person| person.0),
        can_help: table.actions.iter().filter_map(help_target).map(|person| person.0).collect(),
        notice: table.is_removed.then(|| words.refusal(Refusal::Kicked)),
        ms_until_deal: lobby.deals_at.map(|time| now.until(time).as_millis() as u64),
    }
}

pub(super) fn abilities(table: &TableView) -> Vec<Ability> {
    let mut abilities = Vec::from_iter(table.actions.iter().filter_map(ability));
    if table.is_moderator && table.allows(&Action::Stop { confirmed: true }) {
        abilities.push(Ability::Close);
    }
    abilities
}

const fn ability(action: &Action) -> Option<Ability> {
    match action {
        Action::Join => Some(Ability::Join),
        Action::Leave { .. } => Some(Ability::Leave),
        Action::AddBot => Some(Ability::AddBot),
        Action::RemoveBot => Some(Ability::RemoveBot),
        Action::Deal => Some(Ability::Deal),
        Action::Hint { .. } => Some(Ability::Hint),
        Action::Take { .. } => Some(Ability::Take),
        Action::Stop { .. } => Some(Ability::Stop),
        Action::StopAfterRound => Some(Ability::StopAfterRound),
        Action::Void => Some(Ability::Void),
        Action::Pause => Some(Ability::Pause),
        Action::Resume => Some(Ability::Resume),
        Action::Undo { .. } => Some(Ability::Undo),
        Action::Skip { .. } => Some(Ability::Skip),
        Action::SetPace(_) => Some(Ability::SetPace),
        Action::HoldResults => Some(Ability::HoldResults),
        Action::NextRound { .. } => Some(Ability::NextRound),
        // The view has fields of its own for these, or they need no button.
        Action::OpenRules
        | Action::Change(..)
        | Action::Help(_)
        | Action::Look
        | Action::Play { .. }
        | Action::ConsiderCard { .. }
        | Action::ConsiderTake { .. }
        | Action::HandOver(_)
        | Action::Kick(_)
        | Action::WithdrawVotes
        | Action::Invite(_) => None,
    }
}

/// The ids of the people whom the viewer may kick, or vote to kick.
pub(super) fn removable(table: &TableView) -> Vec<i64> {
    table
        .actions
        .iter()
        .filter_map(|action| if let Action::Kick(person) = action { Some(person.0) } else { None })
        .collect()
}

pub fn refusal_problem(words: Words, refusal: Refusal) -> Problem {
    let is_a_question =
        matches!(refusal, Refusal::Unconfirmed | Refusal::UnconfirmedWithdrawal | Refusal::UnconfirmedStop { .. });
    let code = if is_a_question { ProblemCode::Unconfirmed } else { ProblemCode::Refused };
    Problem { code, message: words.refusal(refusal) }
}
