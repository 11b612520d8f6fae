//! One trick, and which of its cards is best.

use std::hint::select_unpredictable;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{MAX_SEATS, Seat};
use crate::cards::{Card, Hand, Suit};

/// The cards played to one trick, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trick {
    plays: [(Seat, Card); MAX_SEATS],
    len: u8,
    drawn: bool,
    // These follow from `plays`. They are kept because a search asks for them at every move.
    lead: (Seat, Card),
    best: (Seat, Card),
    cards: Hand,
}

impl Trick {
    /// Fills the slots that have no play yet.
    const NO_PLAY: (Seat, Card) = (Seat(0), Card::ACE_OF_SPADES);
    pub const EMPTY: Trick = Trick {
        plays: [Trick::NO_PLAY; MAX_SEATS],
        len: 0,
        drawn: false,
        lead: Trick::NO_PLAY,
        best: Trick::NO_PLAY,
        cards: Hand::EMPTY,
    };
    pub(super) const DRAWN: Trick = Trick { drawn: true, ..Trick::EMPTY };

    #[inline]
    pub fn plays(&self) -> &[(Seat, Card)] {
        &self.plays[..usize::from(self.len).min(MAX_SEATS)]
    }

    pub fn cards(&self) -> Hand {
        self.cards
    }

    #[inline]
    pub fn lead(&self) -> Option<(Seat, Card)> {
        (self.len > 0).then_some(self.lead)
    }

    #[inline]
    pub fn led_suit(&self) -> Option<Suit> {
        self.lead().map(|(_, card)| card.suit())
    }

    /// The play that wins the trick, or picks it up, as things stand.
    #[inline]
    pub fn best(&self) -> Option<(Seat, Card)> {
        (self.len > 0).then_some(self.best)
    }

    /// Whether the led card was drawn from the waste.
    pub const fn was_drawn(&self) -> bool {
        self.drawn
    }

    /// Whether `card` would become the best card. Of two equal cards the first stays the better.
    #[inline]
    pub fn is_beaten_by(&self, card: Card, trump: Option<Suit>) -> bool {
        let (_, best) = self.best;
        // This avoids branches, which a processor would guess wrong half the time.
        (self.len == 0) | select_unpredictable(best.suit() == card.suit(), card > best, Some(card.suit()) == trump)
    }

    #[inline(always)]
    pub fn add(&mut self, seat: Seat, card: Card, trump: Option<Suit>) {
        if self.len == 0 {
            self.lead = (seat, card);
        }
        self.best = select_unpredictable(self.is_beaten_by(card, trump), (seat, card), self.best);
        self.add_losing(seat, card);
    }

    /// A quicker `add`, for a card that is known not to be the best.
    #[inline(always)]
    pub(super) fn add_losing(&mut self, seat: Seat, card: Card) {
        self.plays[usize::from(self.len)] = (seat, card);
        self.len += 1;
        self.cards.insert(card);
    }

    pub(super) fn first_off_suit(&self) -> Option<Suit> {
        self.plays().iter().map(|(_, card)| card.suit()).find(|&suit| Some(suit) != self.led_suit())
    }
}

/// Leaves out the unused slots of `plays`, whose filler looks like a real card.
impl Serialize for Trick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut trick = serializer.serialize_struct("Trick", 3)?;
        trick.serialize_field("plays", self.plays())?;
        trick.serialize_field("best", &self.best())?;
        trick.serialize_field("drawn", &self.drawn)?;
        trick.end()
    }
}
