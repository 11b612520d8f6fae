use fearless_simd::Simd;
use rand::Rng;

use crate::cards::{Card, Hand};

/// Any of these distinct cards.
#[inline]
pub fn random_card(cards: Hand, rng: &mut impl Rng) -> Card {
    cards.nth_distinct(random_place(cards, rng))
}

/// `random_card` with the instructions of `simd`.
#[inline(always)]
pub fn random_card_with<S: Simd>(simd: S, cards: Hand, rng: &mut impl Rng) -> Card {
    cards.nth_distinct_with(simd, random_place(cards, rng))
}

#[inline(always)]
fn random_place(cards: Hand, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * cards.len() as u64) >> 32) as usize
}
