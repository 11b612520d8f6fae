//! What the computer players have to decide. It can take long, so whoever drives the table answers it.

use super::{Chance, Table};
use crate::{
    ai::{self, Effort, Level},
    rules::{Move, Phase, SeatView},
};

/// The decisions open to the computer players at one moment, each with its own seat's view.
pub struct Question {
    level: Level,
    /// Seats that may take a hand before the leader plays.
    takers: Vec<SeatView>,
    mover: Option<SeatView>,
}

impl Question {
    pub fn needs_search(&self) -> bool {
        self.level == Level::Ultra
    }

    /// `None` if they only had a chance to take a hand, and let it go.
    pub fn answer(&self, effort: Effort, chance: &mut Chance) -> Option<Move> {
        let rng = chance.rng();
        match self.takers.iter().find(|view| ai::wants_take(self.level, view, effort, rng)) {
            Some(taker) => Some(Move::Take(taker.seat)),
            None => self.mover.as_ref().map(|view| ai::choose(self.level, view, effort, rng)),
        }
    }
}

impl Table {
    pub fn question(&self) -> Option<Question> {
        let seated =
            self.phase.open_match().filter(|seated| !seated.is_paused() && seated.state.pause.until.is_none())?;
        let round = seated.game.round_in_play()?;
        let board = Some(&round.position().board).filter(|board| board.phase == Phase::Play)?;
        let others = board.still_to_play().skip(1);
        let takers = others.filter(|&seat| board.check_take(seat).is_ok() && seated.computer_plays(seat));
        let takers: Vec<_> = takers.map(|seat| round.seat_view(seat)).collect();
        let mover = seated.computer_plays(board.turn).then(|| round.seat_view(board.turn));
        (mover.is_some() || !takers.is_empty()).then_some(Question { level: self.setup.level, takers, mover })
    }
}
