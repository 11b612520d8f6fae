//! What a player needs to know to choose a card.

use super::{Narrator, say};
use crate::rules::{Board, SeatSet, SeatView};

impl Narrator<'_> {
    /// Everyone's number of cards, in playing order from this seat.
    pub fn counts(&self, view: &SeatView) -> String {
        let board = &view.public.board;
        let seats = SeatSet::all(board.seats.into()).in_turn_from(view.seat, board.rules.direction);
        let counts = seats.map(|seat| match board.still_in.contains(seat) {
            true => self.tally(seat, view.public.count(seat)),
            false => self.tally(seat, '✅'),
        });
        say!(self.words, "counts", counts = self.words.row(counts))
    }

    /// Who would pick the open trick up, and who is still to play. Nothing before its first card.
    pub fn prospects(&self, board: &Board) -> Vec<String> {
        let words = self.words;
        let Some((seat, card)) = board.trick.best() else { return Vec::new() };
        let best = match board.is_safe_trick() {
            true => say!(words, "nobody-picks-up"),
            false => say!(words, "would-pick-up", name = self.name(seat), card = self.cards([card])),
        };
        vec![best, say!(words, "still-to-play", names = self.names(board.still_to_play()))]
    }

    /// What the seat must do. `None` when it is not its turn.
    pub fn task(&self, view: &SeatView) -> Option<String> {
        let words = self.words;
        Some(match view.public.board.trick.led_suit() {
            _ if view.playable().is_empty() => return None,
            Some(led) if view.hand.of_suit(led).is_empty() => say!(words, "task-void", suit = self.words.suit(led)),
            Some(led) => say!(words, "task-follow", suit = self.words.suit(led)),
            None if view.playable() != view.hand.distinct() => say!(words, "task-lead-ace"),
            None => say!(words, "task-lead"),
        })
    }
}
