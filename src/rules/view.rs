//! The views of a round that may be shown: the public one, and one for each seat.

use serde::Serialize;

use super::{Board, Event, Handicap, MAX_SEATS, Scoreboard, Seat};
use crate::cards::Hand;

/// What everyone at the table knows of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicView {
    pub board: Board,
    /// How many cards each seat holds.
    pub counts: [u8; MAX_SEATS],
    pub handicap: Option<Handicap>,
    /// Finished tricks and takes, oldest first.
    pub events: Vec<Event>,
    /// The scores as they stood at the deal, if the round is part of a match. A table's view carries its own.
    #[serde(skip)]
    pub scores: Option<Scoreboard>,
}

impl PublicView {
    pub fn count(&self, seat: Seat) -> u8 {
        self.counts[seat.index()]
    }
}

/// What one player knows of a round.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct SeatView {
    pub public: PublicView,
    pub seat: Seat,
    pub hand: Hand,
}

impl SeatView {
    /// The distinct cards that this seat may play now: none when it is not its turn.
    pub fn playable(&self) -> Hand {
        let board = &self.public.board;
        if board.turn == self.seat { board.playable(self.hand) } else { Hand::EMPTY }
    }

    pub fn may_take(&self) -> bool {
        self.public.board.check_take(self.seat).is_ok()
    }
}
