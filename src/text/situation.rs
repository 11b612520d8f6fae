//! What a player needs to know to choose a card.

use super::{Narrator, say};
use crate::{
    ai::Memory,
    cards::Suit,
    rules::{Board, PublicView, Seat, SeatSet, SeatView},
};

impl Narrator<'_> {
    /// Everyone's number of cards, in playing order from `first`.
    pub fn card_counts(&self, view: &PublicView, first: Seat) -> String {
        let board = &view.board;
        let seats = SeatSet::all(board.seats.into()).in_turn_from(first, board.rules.direction);
        let counts = seats.map(|seat| {
            if board.still_in.contains(seat) {
                self.name_with_value(seat, view.count(seat))
            } else {
                self.name_with_value(seat, '✅')
            }
        });
        say!(self.words, "counts", counts = self.words.row(counts))
    }

    /// The suits that everyone can tell the other players lack, if there are any.
    pub fn voids(&self, view: &SeatView) -> Option<String> {
        let memory = Memory::of(&view.public);
        let board = &view.public.board;
        let others = board.still_in.in_turn_from(view.seat, board.rules.direction).filter(|&seat| seat != view.seat);

        let voids = Vec::from_iter(others.filter_map(|seat| {
            let suits = Suit::ALL.into_iter().filter(|&suit| memory.is_void(seat, suit));
            let suits = String::from_iter(suits.map(Suit::symbol));
            (!suits.is_empty()).then(|| self.name_with_value(seat, suits))
        }));
        (!voids.is_empty()).then(|| say!(self.words, "voids", voids = self.words.row(voids)))
    }

    /// Who would pick the open trick up. `None` before its first card.
    pub fn who_would_pick_up(&self, board: &Board) -> Option<String> {
        let (seat, card) = board.trick.best()?;
        Some(if board.is_safe_trick() {
            say!(self.words, "nobody-picks-up")
        } else if board.awaits_forced_trump() {
            say!(self.words, "no-trump-yet")
        } else if self.is_viewer(seat) {
            say!(self.words, "would-pick-up-you", card = self.cards([card]))
        } else {
            say!(self.words, "would-pick-up", name = self.name(seat), card = self.cards([card]))
        })
    }

    /// What the seat must do. `None` when it is not its turn.
    pub fn turn_instruction(&self, view: &SeatView) -> Option<String> {
        let words = self.words;
        if view.playable().is_empty() {
            return None;
        }

        Some(match view.public.board.trick.led_suit() {
            Some(led) if view.hand.of_suit(led).is_empty() => self.task_when_void(view, led),
            Some(led) => say!(words, "task-follow", suit = self.words.suit(led)),
            None if view.playable() != view.hand.distinct() => say!(words, "task-lead-ace"),
            None => say!(words, "task-lead"),
        })
    }

    fn task_when_void(&self, view: &SeatView, led: Suit) -> String {
        let words = self.words;
        let board = &view.public.board;
        let suit = words.suit(led);

        match board.forced_trump().filter(|&trump| !view.hand.of_suit(trump).is_empty()) {
            Some(trump) => say!(words, "task-trump", suit = suit, trump = words.suit(trump)),
            None if board.awaits_forced_trump() => say!(words, "task-set-trump", suit = suit),
            None => say!(words, "task-void", suit = suit),
        }
    }
}
