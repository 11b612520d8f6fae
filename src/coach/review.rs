//! One person's review of a finished round.

use crate::{
    ai::{self, Effort, Mistake},
    game::{Decisions, Record},
    rules::{Ruleset, Seat},
};

/// Where a finished round was won or lost.
pub struct Review {
    pub rules: Ruleset,
    pub seats: u8,
    /// The round's number, counted from 1.
    pub round: u8,
    pub seat: Seat,
    /// The seat's finishing place, where 1 is first out.
    pub place: u8,
    pub lost: bool,
    /// How many choices the person made.
    pub choices: usize,
    pub mistakes: Vec<Mistake>,
    pub record: Record,
}

impl Review {
    /// Runs Ultra's search on the decisions, so it takes a while.
    pub fn of(decisions: &Decisions, effort: Effort) -> Review {
        let Decisions { ref round, number, seat, ref choices } = *decisions;
        let board = &round.position().board;
        Review {
            rules: board.rules,
            seats: board.seats,
            round: number,
            seat,
            place: board.place(seat).unwrap_or(board.seats),
            lost: board.loser() == Some(seat),
            choices: choices.len(),
            mistakes: ai::review(choices, effort),
            record: Record::of(round),
        }
    }
}
