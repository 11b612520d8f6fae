//! What one seat can work out about the other hands.

use std::iter;

use super::{
    memory::Memory,
    rival::{Fate, Rival, Rivals},
};
use crate::{
    cards::{Card, Hand, Suit},
    rules::{Board, Seat, SeatView, Trump},
};

/// A `SeatView` with its history boiled down, cheap enough to make at every move of a playout.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub board: &'a Board,
    pub memory: &'a Memory,
    pub seat: Seat,
    pub hand: Hand,
}

impl<'a> Outlook<'a> {
    pub fn new(view: &'a SeatView, memory: &'a Memory) -> Outlook<'a> {
        Outlook { board: &view.public.board, memory, seat: view.seat, hand: view.hand }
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

    #[inline]
    pub fn unseen(&self) -> Hand {
        self.memory.unseen_by(self.seat, self.hand)
    }

    /// The other players, starting with the next.
    #[inline]
    pub fn others(&self) -> impl Iterator<Item = Seat> + use<> {
        let (still_in, direction, own) = (self.board.still_in, self.board.rules.direction, self.seat);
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

    /// The playable cards, less each one that only the waste separates from a higher one.
    #[inline]
    pub fn choices(&self) -> Hand {
        self.playable().tops_of_runs(self.outstanding().plus(self.board.trick.cards()))
    }

    /// How many times running this seat has led the suit and had it cut, if it is about to lead.
    #[inline]
    pub fn repeats(&self, suit: Suit) -> u8 {
        let rut = self.memory.rut().filter(|rut| rut.suit == suit && self.board.trick.plays().is_empty());
        rut.map_or(0, |rut| rut.leads)
    }

    /// How the trick may end for this seat if it plays `card` now.
    #[inline(always)]
    pub fn fate_of(&self, card: Card, rivals: &[Rival]) -> Fate {
        let behind = &rivals[..self.players_behind()];
        match self.board.trick.led_suit() {
            _ if !self.board.would_be_best(card) => Fate::default(),
            led if self.board.rules.trump == Trump::Forced => {
                let led = led.unwrap_or(card.suit());
                let fate = Fate::under_forced_trump(card, led, self.board.trump_with(card), behind);
                if self.board.is_safe_trick() { Fate { picks_up: 0.0, ..fate } } else { fate }
            }
            _ if self.board.is_safe_trick() => Fate { picks_up: 0.0, ..Fate::of_best(card, behind) },
            Some(led) if led != card.suit() => Fate::of_trump(led, behind),
            _ => Fate::of_best(card, behind),
        }
    }

    /// How a later trick may end for this seat if it leads `card`.
    #[inline(always)]
    pub fn fate_of_lead(&self, card: Card, rivals: &[Rival]) -> Fate {
        match self.board.rules.trump {
            Trump::Forced => Fate::under_forced_trump(card, card.suit(), self.board.trump, rivals),
            Trump::Off | Trump::Optional => Fate::of_best(card, rivals),
        }
    }

    /// In the order of `others`.
    #[inline(always)]
    pub fn rivals(&self) -> Rivals {
        let unseen = self.unseen();
        let (mut hideable, mut contested) = (Hand::EMPTY, Hand::EMPTY);
        for seat in self.others() {
            let maybe = self.memory.hideable(seat, unseen);
            contested = contested.union(hideable.common(maybe));
            hideable = hideable.union(maybe);
        }
        let mut rivals = Rivals::new();
        for seat in self.others() {
            let maybe = self.memory.hideable(seat, unseen);
            let (shown, hidden) = (self.memory.shown(seat), self.memory.hidden(seat));
            // A card that nobody else can hide is theirs.
            let deduced = maybe.minus(contested);
            let open = hidden - if deduced.is_empty() { 0 } else { deduced.len() };
            rivals.push(Rival::new(seat, shown.len() + hidden, shown.plus(deduced), maybe.common(contested), open));
        }
        rivals
    }
}
