//! How a round starts: the hands, the leader and any handicap.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MAX_SEATS, MIN_SEATS, Seat};
use crate::cards::{Card, Hand, Rank, Suit};

/// The highest cards, given to the last round's loser in front of everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub seat: Seat,
    pub count: u8,
}

impl Handicap {
    pub const COUNTS: RangeInclusive<u8> = 2..=8;

    /// The next round's handicap, which grows while the same seat keeps losing.
    pub fn after_loss(loser: Seat, previous: Option<Handicap>) -> Handicap {
        let count = match previous {
            Some(previous) if previous.seat == loser => (previous.count + 1).min(*Self::COUNTS.end()),
            _ => *Self::COUNTS.start(),
        };
        Handicap { seat: loser, count }
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        [Rank::ACE, Rank::KING]
            .into_iter()
            .flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)))
            .take(self.count.into())
    }
}

/// How a round starts. Cards in no hand are in the waste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub hands: Vec<Hand>,
    pub leader: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("a round needs {MIN_SEATS} to {MAX_SEATS} hands, not {0}")]
    Seats(usize),
    #[error("decks must be 1 or 2, not {0}")]
    Decks(u8),
    #[error("seat {0} has an empty hand")]
    EmptyHand(Seat),
    #[error("{} is dealt more often than {decks} deck(s) allow", .card.code())]
    TooManyCopies { card: Card, decks: u8 },
    #[error("the leader is seat {0}, but there is no such seat")]
    Leader(Seat),
    #[error("the handicap is for seat {0}, but there is no such seat")]
    HandicapSeat(Seat),
    #[error("a handicap has 2 to 8 cards, not {0}")]
    HandicapCount(u8),
    #[error("seat {seat} has the handicap but was not dealt {}", .card.code())]
    HandicapCard { seat: Seat, card: Card },
}

impl Deal {
    /// Deals every card one at a time from seat 0, in the order that `shuffle` leaves them.
    pub fn shuffled(
        decks: u8,
        seats: usize,
        handicap: Option<Handicap>,
        shuffle: impl FnOnce(&mut [DealtCard]),
    ) -> Deal {
        let mut hands = vec![Hand::EMPTY; seats];
        let mut rest = Hand::decks(decks);
        let mut leader = Seat(0);
        if let Some(handicap) = handicap {
            hands[handicap.seat.index()] = handicap.cards().collect();
            rest = rest.minus(hands[handicap.seat.index()]);
            leader = handicap.seat;
        }

        let mut pack = [DealtCard(0); 104];
        let size = if rest == Hand::decks(1) {
            pack[..ONE_DECK.len()].copy_from_slice(&ONE_DECK);
            ONE_DECK.len()
        } else {
            for (slot, card) in pack.iter_mut().zip(rest.iter()) {
                *slot = DealtCard::of(card);
            }
            rest.len()
        };
        let pack = &mut pack[..size];
        if handicap.is_none() {
            // The spades come first, and their ace last of them.
            let ace_of_spades = if decks > 1 { 24 } else { 12 };
            pack[ace_of_spades].0 |= DealtCard::MARK;
        }
        shuffle(pack);

        for (seat, hand) in hands.iter_mut().enumerate() {
            let mut cards = *hand;
            let mut marks = 0;
            for dealt in pack.iter().skip(seat).step_by(seats) {
                cards.insert(dealt.card());
                marks |= dealt.0;
            }
            *hand = cards;
            if marks & DealtCard::MARK != 0 {
                leader = Seat(seat as u8);
            }
        }
        Deal { hands, leader, handicap }
    }

    /// Checks the deal against the number of decks, and returns the cards that are in no hand.
    #[inline]
    pub(super) fn waste(&self, decks: u8) -> Result<Hand, DealError> {
        if !(1..=2).contains(&decks) {
            return Err(DealError::Decks(decks));
        }
        if !(MIN_SEATS..=MAX_SEATS).contains(&self.hands.len()) {
            return Err(DealError::Seats(self.hands.len()));
        }

        let mut waste = Hand::decks(decks);
        for (seat, &hand) in Seat::all(self.hands.len()).zip(&self.hands) {
            if hand.is_empty() {
                return Err(DealError::EmptyHand(seat));
            }
            if let Some(card) = hand.minus(waste).iter().next() {
                return Err(DealError::TooManyCopies { card, decks });
            }
            waste = waste.minus(hand);
        }

        if self.leader.index() >= self.hands.len() {
            return Err(DealError::Leader(self.leader));
        }
        if let Some(handicap @ Handicap { seat, count }) = self.handicap {
            let hand = self.hands.get(seat.index()).ok_or(DealError::HandicapSeat(seat))?;
            if !Handicap::COUNTS.contains(&count) {
                return Err(DealError::HandicapCount(count));
            }
            if let Some(card) = handicap.cards().find(|&card| !hand.contains(card)) {
                return Err(DealError::HandicapCard { seat, card });
            }
        }
        Ok(waste)
    }
}

/// A card in the pack. One A♠ is marked, so that two decks still give one leader.
#[derive(Clone, Copy)]
pub struct DealtCard(u8);

/// A whole deck in order, ready to copy for the commonest deal.
const ONE_DECK: [DealtCard; 52] = {
    let mut deck = [DealtCard(0); 52];
    let mut index = 0;
    while index < 52 {
        deck[index as usize] = DealtCard(index / 13 * 16 + index % 13);
        index += 1;
    }
    deck
};

impl DealtCard {
    const MARK: u8 = 0x80;

    const fn of(card: Card) -> DealtCard {
        DealtCard(card.bit_index())
    }

    const fn card(self) -> Card {
        Card::from_bit_index((self.0 & !DealtCard::MARK) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(deal: &Deal) -> Vec<usize> {
        deal.hands.iter().map(|hand| hand.len()).collect()
    }

    #[test]
    fn the_first_seats_hold_one_more() {
        assert_eq!(sizes(&Deal::shuffled(1, 7, None, |_| ())), [8, 8, 8, 7, 7, 7, 7]);
    }

    #[test]
    fn handicap_cards_come_on_top_of_a_share_and_give_the_lead() {
        let handicap = Handicap { seat: Seat(3), count: 5 };
        let codes: Vec<String> = handicap.cards().map(Card::code).collect();
        assert_eq!(codes, ["AS", "AH", "AD", "AC", "KS"]);
        for (decks, expected) in [(1, [12, 12, 12, 16]), (2, [25, 25, 25, 29])] {
            let deal = Deal::shuffled(decks, 4, Some(handicap), |_| ());
            assert_eq!((sizes(&deal), deal.leader), (expected.to_vec(), Seat(3)));
            assert_eq!(deal.waste(decks), Ok(Hand::EMPTY));
        }
    }

    #[test]
    fn the_marked_ace_leads_even_when_an_earlier_seat_has_the_other() {
        // In order, the two aces of spades are cards 24 (marked) and 25.
        let deal = Deal::shuffled(2, 13, None, |pack| pack.swap(24, 25));
        assert!(deal.hands[11].contains(Card::ACE_OF_SPADES));
        assert_eq!(deal.leader, Seat(12));
    }
}
