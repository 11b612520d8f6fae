//! Who won a match. Every message, picture and stored row takes it from here.

use serde::Serialize;

use crate::{
    game::{MatchEvent, Story},
    rules::{Seat, TieBreak},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MatchOutcome {
    /// Best first. Empty until a round is finished.
    pub seats: Vec<SeatOutcome>,
    /// If the winner has the same total as the runner-up.
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatOutcome {
    pub seat: Seat,
    /// From 1. Only a match from before 0.5.0 has shared places.
    pub place: usize,
    pub total: u8,
    /// The seat has the best score of a match that was played to its end.
    pub won: bool,
    /// No one person was dealt every round at it and played their cards to the end.
    pub changed_hands: bool,
    /// The finishing place in each round, or `None` for a round before the seat changed hands.
    pub places: Vec<Option<u8>>,
}

impl SeatOutcome {
    /// Whoever holds the seat is named as a winner, and has the win on their record.
    pub const fn is_credited(&self) -> bool {
        self.won && !self.changed_hands
    }
}

impl MatchOutcome {
    pub fn of(story: &Story) -> MatchOutcome {
        let scores = &story.scores;
        let outcome = |(place, seat)| {
            let joined = story.events.iter().rposition(|event| *event == MatchEvent::Joined(seat));
            let places = story.events.iter().enumerate().filter_map(|(index, event)| match event {
                MatchEvent::RoundOver(result) => {
                    Some(result.finish.order.place_of(seat).filter(|_| Some(index) > joined))
                }
                _ => None,
            });
            let won = place == 1 && scores.is_over();
            let changed_hands = story.changed_hands.contains(seat);
            SeatOutcome { seat, place, total: scores.total(seat), won, changed_hands, places: places.collect() }
        };
        let standings = scores.standings().into_iter().filter(|_| scores.rounds_played() > 0);
        MatchOutcome { seats: standings.map(outcome).collect(), tie_break: scores.tie_break() }
    }

    pub(super) fn credits(&self, seat: Seat) -> bool {
        self.seats.iter().any(|outcome| outcome.seat == seat && outcome.is_credited())
    }
}
