//! A hand, or any other set of cards, as a pair of bit sets with a 16-bit lane for each suit.

use std::{fmt, iter};

use fearless_simd::Simd;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Card, Ranks, Suit};

const ONE_SUIT: u64 = 0x1fff;
/// The lowest bit of each suit's lane.
const LANES: u64 = 0x0001_0001_0001_0001;
const ONE_DECK: u64 = ONE_SUIT * LANES;

/// A set that holds each card at most twice.
///
/// ```
/// # use bondi::internals::cards::{Hand, Suit};
/// let hand: Hand = ["KH", "2S", "KH"].iter().map(|code| code.parse().unwrap()).collect();
/// assert_eq!((hand.len(), hand.distinct().len()), (3, 2));
/// assert_eq!(hand.of_suit(Suit::Hearts).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The cards that are held at least once.
    once: u64,
    /// The cards that are held twice, which are always a subset of `once`.
    twice: u64,
}

impl Hand {
    pub const EMPTY: Hand = Hand { once: 0, twice: 0 };

    /// Every card of one deck, or of two.
    pub const fn decks(count: u8) -> Hand {
        Hand { once: ONE_DECK, twice: if count > 1 { ONE_DECK } else { 0 } }
    }

    #[inline]
    pub const fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    #[inline]
    pub const fn suit_len(self, suit: Suit) -> usize {
        self.ranks(suit).len() + Ranks::of_lane(self.twice, suit).len()
    }

    /// The distinct cards, with a 16-bit lane for each suit and the two as its lowest bit.
    pub const fn bits(self) -> u64 {
        self.once
    }

    pub const fn is_empty(self) -> bool {
        self.once == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.once & card.bit() != 0
    }

    pub const fn copies(self, card: Card) -> u8 {
        self.contains(card) as u8 + (self.twice & card.bit() != 0) as u8
    }

    /// Adds a copy. A third copy is not kept.
    pub const fn insert(&mut self, card: Card) {
        self.twice |= self.once & card.bit();
        self.once |= card.bit();
    }

    /// Removes one copy, if there is one.
    pub const fn remove(&mut self, card: Card) {
        self.once &= !card.bit() | self.twice;
        self.twice &= !card.bit();
    }

    pub const fn plus(self, other: Hand) -> Hand {
        Hand { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }

    pub const fn minus(self, other: Hand) -> Hand {
        Hand { once: (self.once & !other.once) | (self.twice & !other.twice), twice: self.twice & !other.once }
    }

    pub const fn of_suit(self, suit: Suit) -> Hand {
        let lane = ONE_SUIT << (16 * suit as u32);
        Hand { once: self.once & lane, twice: self.twice & lane }
    }

    /// A bit for each suit that is held, with spades as bit 0.
    #[inline]
    pub fn suits(self) -> u8 {
        Suit::ALL.into_iter().map(|suit| u8::from(!self.ranks(suit).is_empty()) << suit as u8).sum()
    }

    /// The cards of the suits whose bits are set in `suits`, with spades as bit 0.
    #[inline]
    pub const fn of_suits(self, suits: u8) -> Hand {
        // Multiplying moves each of the four bits to the bottom of its suit's lane.
        let lanes = ((suits as u64 & 15) * 0x2000_4000_8001) & LANES;
        self.masked(lanes * ONE_SUIT)
    }

    /// Each card as often as the hand with more of it has it.
    pub const fn union(self, other: Hand) -> Hand {
        Hand { once: self.once | other.once, twice: self.twice | other.twice }
    }

    /// Each card as often as the hand with less of it has it.
    pub const fn intersection(self, other: Hand) -> Hand {
        Hand { once: self.once & other.once, twice: self.twice & other.twice }
    }

    /// The highest card of each run. A run is cards of one suit that no card of `dividers` equals or comes between.
    pub const fn tops_of_runs(self, dividers: Hand) -> Hand {
        let mut open = ONE_DECK & !dividers.once;
        let in_runs = self.once & open;

        // Spread down from each card, by doubling steps, until a divider or the end of the suit.
        let mut covered = in_runs >> 1 & open;
        let mut step = 1;
        while step < 16 {
            covered |= covered >> step & open;
            open &= open >> step;
            step *= 2;
        }
        Hand { once: self.once & !covered, twice: 0 }
    }

    /// One copy of each card.
    pub const fn distinct(self) -> Hand {
        Hand { once: self.once, twice: 0 }
    }

    #[inline]
    pub const fn ranks(self, suit: Suit) -> Ranks {
        Ranks::of_lane(self.once, suit)
    }

    /// The cards of `card`'s suit that rank below it.
    pub const fn below(self, card: Card) -> Hand {
        self.of_suit(card.suit()).masked(card.bit() - 1)
    }

    /// The cards of `card`'s suit that rank above it.
    pub const fn above(self, card: Card) -> Hand {
        self.of_suit(card.suit()).masked(!(2 * card.bit() - 1))
    }

    const fn masked(self, mask: u64) -> Hand {
        Hand { once: self.once & mask, twice: self.twice & mask }
    }

    /// How many distinct cards come before `card` in the order of `iter`.
    pub const fn index_of(self, card: Card) -> usize {
        (self.once & (card.bit() - 1)).count_ones() as usize
    }

    /// The distinct card at this index in the order of `iter`. There must be that many.
    #[inline(always)]
    pub fn nth_distinct(self, index: usize) -> Card {
        // This finds the suit without a branch. Multiplying by `LANES` adds to each lane all the lanes below it.
        let lengths: u64 = Suit::ALL.map(|suit| (self.ranks(suit).len() as u64) << (16 * suit as u32)).iter().sum();
        let running_totals = lengths.wrapping_mul(LANES);

        // A lane's top bit survives the subtraction if the card lies in a later suit.
        let earlier_suits = (((index as u64 | 0x8000) * LANES - running_totals) >> 15) & LANES;
        let suit = Suit::ALL[(earlier_suits.wrapping_mul(LANES) >> 48 & 3) as usize];

        let cards_in_earlier_suits = (running_totals << 16 >> (16 * suit as u32)) as u16;
        Card::new(self.ranks(suit).nth(index - usize::from(cards_in_earlier_suits)), suit)
    }

    /// `nth_distinct` with the instructions of `simd`.
    #[inline(always)]
    pub fn nth_distinct_with<S: Simd>(self, simd: S, index: usize) -> Card {
        // Some processors with only AVX2 have the PDEP instruction too, but take hundreds of cycles over it.
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = simd.level().as_avx512() {
            return Card::from_bit_index(deposit(avx512, 1 << index, self.once).trailing_zeros());
        }
        _ = simd;
        self.nth_distinct(index)
    }

    /// Every copy, by suit and then by rising rank.
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let card = Card::from_bit_index(self.once.trailing_zeros());
            self.remove(card);
            Some(card)
        })
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn deposit(avx512: Avx512, bits: u64, mask: u64) -> u64 {
        std::arch::x86_64::_pdep_u64(bits, mask)
    }
);

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Hand {
        let mut hand = Hand::EMPTY;
        for card in cards {
            hand.insert(card);
        }
        hand
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        let mut hand = Hand::EMPTY;
        for card in Vec::<Card>::deserialize(deserializer)? {
            if hand.copies(card) == 2 {
                return Err(de::Error::custom(format!("a hand holds {} three times", card.code())));
            }
            hand.insert(card);
        }
        Ok(hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn aces(copies: u8) -> Hand {
        iter::repeat_n(Card::ACE_OF_SPADES, copies.into()).collect()
    }

    #[test]
    fn sums_and_differences_count_copies() {
        for left in 0..3 {
            for right in 0..3 {
                assert_eq!(aces(left).plus(aces(right)), aces((left + right).min(2)));
                assert_eq!(aces(left).minus(aces(right)), aces(left.saturating_sub(right)));
            }
        }
    }

    fn hand(codes: &str) -> Hand {
        codes.split(' ').map(|code| code.parse().unwrap()).collect()
    }

    #[test]
    fn a_run_ends_at_a_divider_and_at_the_end_of_a_suit() {
        let tops = hand("2S 5S 9S AS 2H 3H 7H 2C AC").tops_of_runs(hand("7S 3H"));
        assert_eq!(tops, hand("5S AS 2H 3H 7H AC"));
    }

    #[test]
    fn cards_are_found_by_their_index() {
        for cards in [Hand::decks(1), hand("AS TD JD 2C"), hand("AC")] {
            assert!(cards.iter().eq((0..cards.len()).map(|index| cards.nth_distinct(index))));
            let level = fearless_simd::Level::new();
            let tuned = |index| fearless_simd::dispatch!(level, simd => cards.nth_distinct_with(simd, index));
            assert!(cards.iter().eq((0..cards.len()).map(tuned)));
        }
    }

    #[test]
    fn two_decks_list_each_card_twice_in_order() {
        let cards: Vec<Card> = Hand::decks(2).iter().collect();
        assert_eq!(cards.len(), 104);
        assert!(cards.is_sorted());
        assert!(cards.chunks(2).all(|pair| pair[0] == pair[1]));
    }
}
