//! Who won a match. Every message, picture and stored row takes the winner from here.

use serde::Serialize;

use crate::{
    game::{MatchEvent, PublicState},
    rules::{Seat, TieBreak},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MatchOutcome {
    /// The seats, best first. Empty until a round is finished.
    pub seats: Vec<SeatOutcome>,
    /// What decided the match, if the winner has the same total as the runner-up.
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatOutcome {
    pub seat: Seat,
    /// Places count from 1. Only a match from before 0.5.0 has shared places.
    pub place: usize,
    pub total: u8,
    /// Whether the seat has the best score of a match that was played to its end.
    pub won: bool,
    /// True unless one person was dealt every round at this seat and played their cards to the end.
    pub changed_hands: bool,
    /// The finishing place in each round, or `None` for a round before the seat changed hands.
    pub places: Vec<Option<u8>>,
}

impl SeatOutcome {
    /// Whether the seat's holder is named as a winner, and has the win on their record.
    pub const fn is_credited(&self) -> bool {
        self.won && !self.changed_hands
    }
}

impl MatchOutcome {
    pub fn of(public_state: &PublicState) -> MatchOutcome {
        let scores = &public_state.scores;
        let standings = scores.standings().into_iter().filter(|_| scores.rounds_played() > 0);
        let seats = standings.map(|(place, seat)| SeatOutcome {
            seat,
            place,
            total: scores.total(seat),
            won: place == 1 && scores.is_over(),
            changed_hands: public_state.changed_hands.contains(seat),
            places: places_by_round(public_state, seat),
        });
        MatchOutcome { seats: seats.collect(), tie_break: scores.tie_break() }
    }

    pub(super) fn credits(&self, seat: Seat) -> bool {
        self.seats.iter().any(|outcome| outcome.seat == seat && outcome.is_credited())
    }
}

fn places_by_round(public_state: &PublicState, seat: Seat) -> Vec<Option<u8>> {
    let last_join = public_state.events.iter().rposition(|event| *event == MatchEvent::Joined(seat));

    let places = public_state.events.iter().enumerate().filter_map(|(index, event)| {
        let MatchEvent::RoundOver(result) = event else { return None };
        let is_after_last_join = last_join.is_none_or(|join| index > join);
        Some(result.finish.order.place_of(seat).filter(|_| is_after_last_join))
    });
    places.collect()
}
