//! The state that playouts and training step through.

use rand::Rng;

use super::{cut_streak::CutStreak, memory::Memory, observation::Observation};
use crate::{
    cards::{Card, Hand},
    game,
    rules::{Event, Move, Phase, Position, Seat},
};

/// A round with every hand filled in, such as a determinization. Each player in it still gets only an `Observation`.
#[derive(Clone, Copy)]
pub struct PlayoutState {
    pub position: Position,
    pub memory: Memory,
}

impl PlayoutState {
    /// What the seat to move can see.
    pub fn observation(&self) -> Observation<'_> {
        let board = &self.position.board;
        Observation { board, memory: &self.memory, seat: board.turn, hand: self.position.hand(board.turn) }
    }

    /// The seat's cards that the other players have not seen.
    pub fn hidden_cards(&self, seat: Seat) -> Hand {
        self.position.hand(seat).minus(self.memory.shown(seat))
    }

    /// Whether someone is about to choose a lead.
    #[inline]
    pub fn is_between_tricks(&self) -> bool {
        self.position.board.phase == Phase::Play && self.position.board.trick.plays().is_empty()
    }

    /// What the last trick costs the player who is about to lead, for prolonging a cut streak. With two players left
    /// it costs nothing, since nobody is kept waiting.
    #[inline]
    pub fn streak_penalty(&self) -> f32 {
        let streak = self.memory.cut_streak().filter(|_| self.position.board.still_in.len() > 2);
        streak.map_or(0.0, CutStreak::penalty)
    }

    pub fn apply(&mut self, step: Move) -> Option<Event> {
        if let Move::Play(card) = step {
            let board = &self.position.board;
            let led = board.trick.led_suit();
            let best = board.trick.best().map(|(_, best)| best);
            self.memory.note_play(board.turn, card, led, best);
            self.memory.note_failure_to_trump(board.turn, card, led, board.forced_trump());
        }

        let event = self.position.apply(step);
        if let Some(event) = &event {
            self.memory.note_event(event);
        }
        event
    }

    /// Makes one move: a draw if one is due, or else the card that `player` picks.
    #[inline(always)]
    pub fn advance<R: Rng>(&mut self, rng: &mut R, player: impl FnOnce(&Observation, &mut R) -> Card) {
        let step = match self.position.board.phase {
            Phase::Draw(pool) => game::draw(pool, rng),
            _ => Move::Play(player(&self.observation(), rng)),
        };
        self.apply(step);
    }
}
