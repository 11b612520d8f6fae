//! Picks a card uniformly at random.

use rand::Rng;

use crate::cards::{Card, Hand};

/// A random one of `cards`, which must be distinct.
#[inline]
pub fn random_card(cards: Hand, rng: &mut impl Rng) -> Card {
    cards.nth_distinct(random_index(cards, rng))
}

/// `random_card` with the instructions of `simd`.
#[cfg(feature = "internals")]
#[inline(always)]
pub fn random_card_with<S: fearless_simd::Simd>(simd: S, cards: Hand, rng: &mut impl Rng) -> Card {
    cards.nth_distinct_with(simd, random_index(cards, rng))
}

/// Scales 32 random bits to the number of cards, which needs no division.
#[inline(always)]
fn random_index(cards: Hand, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * cards.len() as u64) >> 32) as usize
}
