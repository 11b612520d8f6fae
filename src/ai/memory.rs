//! What a watcher with a perfect memory knows about the hands.

use std::{hint::select_unpredictable, mem};

use super::{
    history::{self, Moment},
    rut::Rut,
};
use crate::{
    cards::{Card, Hand, Rank, Suit},
    rules::{Event, Handicap, MAX_SEATS, Position, PublicView, Seat},
};

/// Each hand is a *shown* part, which everyone saw arrive, and a *hidden* part left from the deal.
///
/// Failing to follow proves that the hidden part lacks that suit for good. A pick-up can refill the void, but
/// only with shown cards.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    shown: [Hand; MAX_SEATS],
    hidden: [u8; MAX_SEATS],
    /// One bit for each suit that the hidden part lacks.
    lacks: [u8; MAX_SEATS],
    /// The cards of all hidden parts together.
    unplaced: Hand,
    /// For each seat and suit, the last card that left the hidden part.
    last_hidden_plays: [[(Manner, Rank); 4]; MAX_SEATS],
    rut: Option<Rut>,
    /// One bit for each suit that was cut in the present run of pick-ups.
    suits_just_cut: u8,
    /// For each seat, one bit for each suit in which it has picked a trick up.
    suits_picked_up: [u8; MAX_SEATS],
}

/// How a card was played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Manner {
    #[default]
    Never,
    Lead,
    Under,
    Over,
    OffSuit,
}

impl Memory {
    pub fn of(view: &PublicView) -> Memory {
        Memory::replay(view, |_, _| ())
    }

    pub fn at_deal(position: &Position, handicap: Option<Handicap>) -> Memory {
        let counts = position.hands.map(|hand| hand.len() as u8);
        Memory::of(&PublicView { board: position.board, counts, handicap, events: Vec::new(), scores: None })
    }

    /// Also shows `watch` each play, with the cards that its player was then known to hold.
    pub fn replay(view: &PublicView, mut watch: impl FnMut(history::Play, Hand)) -> Memory {
        let mut memory = Memory::default();
        if let Some(handicap) = view.handicap {
            memory.shown[handicap.seat.index()] = handicap.cards().collect();
        }
        for moment in history::moments(view) {
            match moment {
                Moment::Play(play) => {
                    watch(play, memory.shown(play.seat));
                    memory.note_play(play.seat, play.card, play.led, play.best);
                    memory.note_failure_to_trump(play.seat, play.card, play.led, play.forced_trump);
                }
                Moment::Event(event) => memory.note_event(event),
            }
        }
        // A view does not say how the round was dealt, so the hidden parts are worked out from the present.
        memory.unplaced = view.board.held();
        for seat in view.board.still_in.iter() {
            memory.hidden[seat.index()] = view.count(seat) - memory.shown(seat).len() as u8;
            memory.unplaced = memory.unplaced.minus(memory.shown(seat));
        }
        memory
    }

    /// `led` and `best` are the trick's suit and best card before the play.
    #[inline(always)]
    pub fn note_play(&mut self, seat: Seat, card: Card, led: Option<Suit>, best: Option<Card>) {
        let index = seat.index();
        let was_shown = self.shown[index].contains(card);
        select_unpredictable(was_shown, &mut self.shown[index], &mut self.unplaced).remove(card);
        self.hidden[index] = self.hidden[index].saturating_sub((!was_shown).into());
        self.lacks[index] |= led.map_or(0, |led| u8::from(led != card.suit()) << led as u8);
        let following = select_unpredictable(Some(card) > best, Manner::Over, Manner::Under);
        let manner =
            led.map_or(Manner::Lead, |led| select_unpredictable(led == card.suit(), following, Manner::OffSuit));
        let last = &mut self.last_hidden_plays[index][card.suit() as usize];
        *last = select_unpredictable(was_shown, *last, (manner, card.rank()));
    }

    /// Where trumping is forced, a card of neither the led suit nor trump proves that the player has no trump either.
    #[inline(always)]
    pub fn note_failure_to_trump(&mut self, seat: Seat, card: Card, led: Option<Suit>, forced_trump: Option<Suit>) {
        if let (Some(trump), Some(led)) = (forced_trump, led)
            && ![led, trump].contains(&card.suit())
        {
            self.lacks[seat.index()] |= 1 << trump as u8;
        }
    }

    #[inline(always)]
    pub fn note_event(&mut self, event: &Event) {
        self.rut = Rut::after(self.rut, event);
        self.suits_just_cut = self.rut.map_or(0, |rut| self.suits_just_cut | 1 << rut.suit as u8);
        match *event {
            Event::Trick(ref result) if result.picked_up => {
                self.shown[result.winner.index()] = self.shown(result.winner).plus(result.trick.cards());
                self.suits_picked_up[result.winner.index()] |= result.trick.led_suit().map_or(0, |led| 1 << led as u8);
            }
            Event::Trick(_) => {}
            Event::Take { taker, from, cards } => {
                let (taker, from) = (taker.index(), from.index());
                if usize::from(cards) > self.shown[from].len() {
                    self.lacks[taker] &= self.lacks[from];
                }
                self.shown[taker] = self.shown[taker].plus(mem::take(&mut self.shown[from]));
                self.hidden[taker] += mem::take(&mut self.hidden[from]);
            }
        }
    }

    #[inline]
    pub fn last_hidden_play(&self, seat: Seat, suit: Suit) -> (Manner, Rank) {
        self.last_hidden_plays[seat.index()][suit as usize]
    }

    /// If the last trick was cut by someone who is still in.
    pub fn rut(&self) -> Option<Rut> {
        self.rut
    }

    pub fn suits_just_cut(&self) -> u8 {
        self.suits_just_cut
    }

    pub fn suits_picked_up(&self, seat: Seat) -> u8 {
        self.suits_picked_up[seat.index()]
    }

    pub fn shown(&self, seat: Seat) -> Hand {
        self.shown[seat.index()]
    }

    pub fn hidden(&self, seat: Seat) -> usize {
        self.hidden[seat.index()].into()
    }

    /// Those of `cards` that could be in the seat's hidden part.
    #[inline]
    pub fn hideable(&self, seat: Seat, cards: Hand) -> Hand {
        cards.of_suits(!self.lacks[seat.index()] * u8::from(self.hidden(seat) > 0))
    }

    #[inline]
    pub fn may_hide(&self, seat: Seat, suit: Suit) -> bool {
        (self.hidden(seat) > 0) & (self.lacks[seat.index()] >> suit as u8 & 1 == 0)
    }

    /// Whether everyone can tell that the seat has none of the suit.
    #[inline]
    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        !self.may_hide(seat, suit) & self.shown(seat).of_suit(suit).is_empty()
    }

    /// The cards whose place is unknown to the seat that holds `hand`.
    #[inline]
    pub fn unseen_by(&self, seat: Seat, hand: Hand) -> Hand {
        self.unplaced.minus(hand.minus(self.shown(seat)))
    }
}
