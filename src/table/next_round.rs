//! When the next round is dealt.
//!
//! A front end that has a `Next round` button asks the table to hold each result for its player. For anyone else, the
//! next round is dealt after a short wait.

use super::{PacedTime, Refusal, seated::SeatedMatch};
use crate::{game::Presence, people::PersonId, rules::Seat};

impl SeatedMatch {
    /// When the next round is dealt if nobody acts. `None` in a round, and while a solo game waits for its player.
    pub(super) fn next_deal(&self) -> Option<PacedTime> {
        if self.board().is_some() {
            return None;
        }

        let delays = self.setup.pace.delays();
        let not_ready = Vec::from_iter(self.seats_not_ready());
        let is_someone_reading = not_ready.iter().any(|seat| self.state.holding_results.contains(seat));

        let delay = match (is_someone_reading, not_ready.is_empty()) {
            (true, _) if self.setup.solo => return None,
            (true, _) => delays.for_a_result,
            (false, false) => delays.between_rounds,
            (false, true) => 0,
        };
        Some(PacedTime { since: self.state.since, delay })
    }

    /// The seats of the people at the table who have not asked for the next round.
    pub(super) fn seats_not_ready(&self) -> impl Iterator<Item = Seat> {
        self.present().map(|(seat, _)| seat).filter(|seat| !self.state.ready_for_deal.contains(seat))
    }

    /// Someone who is away must come back first, so that a page which asks by itself never brings them back.
    pub(super) fn check_hold_results(&self, person: PersonId) -> Result<(), Refusal> {
        let seat = self.seat_of(person)?;
        let is_present = self.presence(seat) == Some(Presence::Present);
        if is_present && !self.state.holding_results.contains(&seat) { Ok(()) } else { Err(Refusal::Outdated) }
    }

    pub(super) fn check_next_round(&self, seat: Seat, turn: u32) -> Result<(), Refusal> {
        self.check_not_paused()?;

        let is_that_result = self.board().is_none() && turn == self.public_state().turn;
        if is_that_result && !self.state.ready_for_deal.contains(&seat) { Ok(()) } else { Err(Refusal::Outdated) }
    }
}
