use rand::Rng;

use super::{memory::Memory, outlook::Outlook};
use crate::{
    cards::Card,
    game,
    rules::{Move, Phase, Position},
};

/// An imagined round with every hand filled in. Its players still see only their own outlook.
#[derive(Clone, Copy)]
pub struct World {
    pub position: Position,
    pub memory: Memory,
}

impl World {
    /// The outlook of the seat to move.
    pub fn outlook(&self) -> Outlook<'_> {
        let board = &self.position.board;
        Outlook { board, memory: &self.memory, seat: board.turn, hand: self.position.hand(board.turn) }
    }

    /// Whether someone is about to choose a lead.
    #[inline]
    pub fn is_between_tricks(&self) -> bool {
        self.position.board.phase == Phase::Play && self.position.board.trick.plays().is_empty()
    }

    pub fn apply(&mut self, step: Move) {
        if let Move::Play(card) = step {
            let board = &self.position.board;
            let led = board.trick.led_suit();
            self.memory.note_play(board.turn, card, led, board.trick.best().map(|(_, best)| best));
            self.memory.note_failure_to_trump(board.turn, card, led, board.forced_trump());
        }
        if let Some(event) = &self.position.apply(step) {
            self.memory.note_event(event);
        }
    }

    /// Makes one move: a draw if one is due, or else the card that `player` picks.
    #[inline(always)]
    pub fn advance<R: Rng>(&mut self, rng: &mut R, player: impl FnOnce(&Outlook, &mut R) -> Card) {
        let step = match self.position.board.phase {
            Phase::Draw(pool) => game::draw(pool, rng),
            _ => Move::Play(player(&self.outlook(), rng)),
        };
        self.apply(step);
    }
}
