//! An open table, at which strangers are seated together. It deals by itself, and has no host and no votes.

use std::time::Duration;

use super::{Action, Refusal, Table, lobby::Lobby};
use crate::{
    game::{Presence, Time},
    people::{Person, PersonId},
};

/// A lobby waits this long after its latest newcomer, and then computers fill the free seats.
const WAIT_FOR_PEOPLE: Duration = Duration::from_secs(15);
/// Walkouts are forgotten after this long.
pub const WALKOUTS_COUNT_FOR: Duration = Duration::from_hours(24);
/// Anyone's connection can fail now and then.
const FREE_WALKOUTS: usize = 2;
const FIRST_PENALTY: Duration = Duration::from_mins(2);
const LONGEST_PENALTY: Duration = Duration::from_mins(30);

/// How good an open table is for a newcomer, where greater is better. A lobby deals soonest, and people are company.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Appeal {
    is_a_lobby: bool,
    people: usize,
}

/// When someone with these recent walkouts may sit with strangers again. Each walkout doubles the wait.
pub fn end_of_walkout_penalty(walkouts: &[Time]) -> Option<Time> {
    let doublings = walkouts.len().checked_sub(FREE_WALKOUTS + 1)?;
    let penalty = FIRST_PENALTY.saturating_mul(2_u32.saturating_pow(doublings as u32));
    Some(*walkouts.iter().max()? + penalty.min(LONGEST_PENALTY))
}

impl Table {
    /// At an open table, refuses the actions of a host and all votes.
    pub(super) fn check_among_strangers(&self, action: &Action) -> Result<(), Refusal> {
        if !self.setup.among_strangers {
            return Ok(());
        }
        match action {
            Action::Join if self.phase.lobby().is_some_and(|lobby| self.is_full(lobby)) => Err(Refusal::NoSpareSeat),
            Action::Join
            | Action::Leave { .. }
            | Action::Look
            | Action::Play { .. }
            | Action::ConsiderCard { .. }
            | Action::ConsiderTake { .. }
            | Action::Take { .. }
            | Action::HoldResults
            | Action::NextRound { .. } => Ok(()),
            Action::AddBot
            | Action::RemoveBot
            | Action::OpenRules
            | Action::Change(..)
            | Action::Help(_)
            | Action::Deal
            | Action::Hint { .. }
            | Action::Undo { .. }
            | Action::Skip { .. }
            | Action::SetPace(_)
            | Action::HandOver(_)
            | Action::Stop { .. }
            | Action::StopAfterRound
            | Action::Void
            | Action::Pause
            | Action::Resume
            | Action::Kick(_)
            | Action::WithdrawVotes
            | Action::Invite(_) => Err(Refusal::AmongStrangers),
        }
    }

    fn is_full(&self, lobby: &Lobby) -> bool {
        lobby.people.len() >= self.setup.seats
    }

    /// When an open table's lobby is dealt. `None` for any other table, and after the deal.
    pub(super) fn deals_at(&self) -> Option<Time> {
        let lobby = self.phase.lobby().filter(|_| self.setup.among_strangers)?;
        Some(if self.is_full(lobby) { lobby.since } else { lobby.since + WAIT_FOR_PEOPLE })
    }

    /// The people who wait for a deal at an open table.
    pub fn waiting_strangers(&self) -> &[Person] {
        if !self.setup.among_strangers {
            return &[];
        }
        let in_lobby = self.phase.lobby().map(|lobby| &lobby.people);
        let latecomers = self.phase.open_match().map(|seated| &seated.state.roster.latecomers);
        in_lobby.or(latecomers).map_or(&[], Vec::as_slice)
    }

    pub fn appeal(&self) -> Appeal {
        let playing = self.phase.open_match().map_or(0, |seated| seated.present().count());
        Appeal { is_a_lobby: self.phase.lobby().is_some(), people: playing + self.waiting_strangers().len() }
    }

    /// Those who have left an open table since `before`, or have let a computer take over, with cards in hand and
    /// another person at the table.
    pub fn walkouts_since(&self, before: &Table) -> Vec<PersonId> {
        let matches = before.phase.open_match().zip(self.phase.any_match());
        let Some((earlier, seated)) = matches.filter(|_| self.setup.among_strangers) else { return Vec::new() };
        if earlier.present().count() < 2 {
            return Vec::new();
        }

        let has_gone = |seat| matches!(seated.presence(seat), Some(Presence::Left | Presence::Covered));
        let gone = earlier.present().filter(|&(seat, _)| earlier.game.holds_cards(seat) && has_gone(seat));
        gone.map(|(_, person)| person.id).collect()
    }
}
