//! What only someone who plays alone may do: skip the computers' waits, take a move back, and change the pace.

use super::{Authority, Refusal, seated::SeatedMatch};
use crate::people::PersonId;

impl SeatedMatch {
    pub(super) fn check_skip(&self, turn: u32) -> Result<(), Refusal> {
        if !self.setup.solo {
            return Err(Refusal::OnlyInSolo);
        }
        self.check_not_paused()?;

        // The computers may have played on while the tap was on its way, so an earlier turn is accepted too.
        let is_waiting = self.board().is_some() && self.awaited().is_none() && !self.state.is_skipping;
        if is_waiting && turn >= self.game.turn_of_last_choice() { Ok(()) } else { Err(Refusal::Outdated) }
    }

    /// Ends a skip once the person has something to do or to read.
    pub(super) fn end_finished_skip(&mut self) {
        self.state.is_skipping &= self.board().is_some() && self.awaited().is_none();
    }

    pub(super) fn check_undo(&self, turn: u32) -> Result<(), Refusal> {
        if !self.setup.allows_undo {
            return Err(Refusal::OnlyInSolo);
        }
        self.check_not_paused()?;
        if !self.game.can_undo() {
            return Err(Refusal::NothingToUndo);
        }

        // An undo names the move that it takes back, so a repeat can't take back a second.
        if turn >= self.game.turn_of_last_choice() { Ok(()) } else { Err(Refusal::Outdated) }
    }

    /// Among several people, only a moderator changes the pace. A tournament sets it for all its tables.
    pub(super) fn check_set_pace(&self, person: PersonId, authority: Authority) -> Result<(), Refusal> {
        if self.setup.tournament_table.is_some() {
            return Err(Refusal::InTournament);
        }
        if authority.is_moderator() {
            return Ok(());
        }

        let seat = self.seat_of(person)?;
        let is_alone = self.staying_seats().all(|other| other == seat);
        if is_alone { Ok(()) } else { Err(Refusal::OnlyInSolo) }
    }
}
