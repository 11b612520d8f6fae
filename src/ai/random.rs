use rand::Rng;

use crate::cards::{Card, Hand};

/// Any of these distinct cards.
#[inline]
pub fn random_card(cards: Hand, rng: &mut impl Rng) -> Card {
    cards.nth_distinct(((u64::from(rng.next_u32()) * cards.len() as u64) >> 32) as usize)
}
