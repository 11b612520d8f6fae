//! What the computer players have to decide. Deciding can take long, so the table's driver does it outside a step.

use super::{Chance, Table};
use crate::{
    ai::{self, Effort, Level},
    rules::{Move, Phase, SeatView},
};

/// The decisions open to the computer players at one moment, each with its own seat's view.
pub struct ComputerDecision {
    level: Level,
    /// On a daily deal, the computers answer the same cards in the same way for everyone.
    is_repeatable: bool,
    /// Seats that may take a hand before the leader plays.
    takers: Vec<SeatView>,
    /// The seat whose turn it is, if a computer plays it.
    mover: Option<SeatView>,
}

impl ComputerDecision {
    pub fn needs_search(&self) -> bool {
        self.level == Level::Ultra
    }

    /// The computers' move. `None` if their only option was to take a hand, and they chose not to.
    pub fn decide(&self, effort: Effort, chance: &mut Chance) -> Option<Move> {
        if self.is_repeatable {
            return self.mover.as_ref().map(|view| Move::Play(ai::sensible_card(view)));
        }

        let rng = chance.rng();
        match self.takers.iter().find(|view| ai::wants_take(self.level, view, effort, rng)) {
            Some(taker) => Some(Move::Take(taker.seat)),
            None => self.mover.as_ref().map(|view| ai::choose(self.level, view, effort, rng)),
        }
    }
}

impl Table {
    /// `None` if no computer player has anything to decide now.
    pub fn computer_decision(&self) -> Option<ComputerDecision> {
        let seated = self.phase.open_match()?;
        if seated.is_everyone_away() || seated.is_paused() {
            return None;
        }
        let round = seated.game.round_in_play()?;
        let board = &round.position().board;
        if board.phase != Phase::Play {
            return None;
        }

        let others = board.still_to_play().skip(1);
        let taking_seats = others.filter(|&seat| board.check_take(seat).is_ok() && seated.computer_plays(seat));
        let takers: Vec<_> = taking_seats.map(|seat| round.seat_view(seat)).collect();
        let mover = seated.computer_plays(board.turn).then(|| round.seat_view(board.turn));

        let has_decision = mover.is_some() || !takers.is_empty();
        let is_repeatable = self.setup.daily.is_some();
        has_decision.then_some(ComputerDecision { level: self.setup.level, is_repeatable, takers, mover })
    }
}
