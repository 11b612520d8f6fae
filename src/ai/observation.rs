//! What one seat can see, and what it can deduce about the other hands.

use std::iter;

use super::{
    memory::Memory,
    opponent_hand::{OpponentHand, OpponentHands, TrickOdds},
};
use crate::{
    cards::{Card, Hand, Suit},
    rules::{Board, Seat, SeatView, Trump},
};

/// A `SeatView` with its history summed up in a `Memory`, cheap enough to make at each move of a playout.
#[derive(Clone, Copy)]
pub struct Observation<'a> {
    pub board: &'a Board,
    pub memory: &'a Memory,
    pub seat: Seat,
    pub hand: Hand,
}

impl<'a> Observation<'a> {
    pub fn new(view: &'a SeatView, memory: &'a Memory) -> Observation<'a> {
        Observation { board: &view.public.board, memory, seat: view.seat, hand: view.hand }
    }

    #[inline]
    pub fn playable(&self) -> Hand {
        self.board.playable(self.hand)
    }

    /// The cards in all other hands.
    #[inline]
    pub fn outstanding(&self) -> Hand {
        self.board.held().minus(self.hand)
    }

    /// The cards whose holder this seat does not know.
    #[inline]
    pub fn unseen(&self) -> Hand {
        self.memory.unseen_by(self.seat, self.hand)
    }

    /// The other players, starting with the next.
    #[inline]
    pub fn others(&self) -> impl Iterator<Item = Seat> + use<> {
        let still_in = self.board.still_in;
        let direction = self.board.rules.direction;
        let own = self.seat;

        let mut seat = own;
        iter::from_fn(move || {
            seat = still_in.after(seat, direction);
            (seat != own).then_some(seat)
        })
    }

    /// How many of `others` are still to play to the open trick.
    #[inline]
    pub fn players_behind(&self) -> usize {
        usize::from(self.board.seats) - self.board.order.len() - self.board.trick.plays().len() - 1
    }

    /// The playable cards, less each one that is as good as a higher one because only the waste separates them.
    #[inline]
    pub fn choices(&self) -> Hand {
        self.playable().tops_of_runs(self.outstanding().plus(self.board.trick.cards()))
    }

    /// How many times running this seat has led the suit and had it cut, if it is about to lead.
    #[inline]
    pub fn repeated_leads(&self, suit: Suit) -> u8 {
        let is_leading = self.board.trick.plays().is_empty();
        let streak = self.memory.cut_streak().filter(|streak| streak.suit == suit && is_leading);
        streak.map_or(0, |streak| streak.leads)
    }

    /// How the trick may end for this seat if it plays `card` now.
    #[inline(always)]
    pub fn trick_odds(&self, card: Card, opponents: &[OpponentHand]) -> TrickOdds {
        let behind = &opponents[..self.players_behind()];
        if !self.board.would_be_best(card) {
            return TrickOdds::default();
        }

        let led = self.board.trick.led_suit().unwrap_or(card.suit());
        let is_safe = self.board.is_safe_trick();
        let odds = if self.board.rules.trump == Trump::Forced {
            TrickOdds::under_forced_trump(card, led, self.board.trump_with(card), behind)
        } else if led == card.suit() || is_safe {
            TrickOdds::in_led_suit(card, behind)
        } else {
            TrickOdds::of_trump(led, behind)
        };
        if is_safe { TrickOdds { picks_up: 0.0, ..odds } } else { odds }
    }

    /// How a later trick may end for this seat if it leads `card`.
    #[inline(always)]
    pub fn lead_odds(&self, card: Card, opponents: &[OpponentHand]) -> TrickOdds {
        match self.board.rules.trump {
            Trump::Forced => TrickOdds::under_forced_trump(card, card.suit(), self.board.trump, opponents),
            Trump::Off | Trump::Optional => TrickOdds::in_led_suit(card, opponents),
        }
    }

    /// An estimate of each opponent's hand, in the order of `others`.
    #[inline(always)]
    pub fn opponents(&self) -> OpponentHands {
        // A card is contested if more than one opponent could hold it.
        let unseen = self.unseen();
        let mut possible_so_far = Hand::EMPTY;
        let mut contested = Hand::EMPTY;
        for seat in self.others() {
            let possible = self.memory.hideable(seat, unseen);
            contested = contested.union(possible_so_far.intersection(possible));
            possible_so_far = possible_so_far.union(possible);
        }

        let mut opponents = OpponentHands::new();
        for seat in self.others() {
            let possible = self.memory.hideable(seat, unseen);
            let shown = self.memory.shown(seat);
            let hidden_count = self.memory.hidden(seat);
            // A card that nobody else could hold is this opponent's.
            let deduced = possible.minus(contested);
            let unknown_count = hidden_count - if deduced.is_empty() { 0 } else { deduced.len() };

            let count = shown.len() + hidden_count;
            let known = shown.plus(deduced);
            opponents.push(OpponentHand::new(seat, count, known, possible.intersection(contested), unknown_count));
        }
        opponents
    }
}
