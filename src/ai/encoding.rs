//! One-hot encoding: each value of a categorical feature selects its own row of a network's weights.

use std::hint::select_unpredictable;

use crate::{
    cards::Ranks,
    rules::{Board, Draw, Trump},
};

// Tables for `bucketed`. Each gives the bucket of the number that indexes it, and the last covers all larger ones.

/// For hand sizes, which are exact while they are small.
pub const HAND_SIZE: [u8; 23] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 10, 10, 11];
/// For counts that matter most when they are small.
pub const SMALL_COUNT: [u8; 6] = [0, 1, 2, 3, 3, 4];
/// For counts whose larger values matter too.
pub const LARGE_COUNT: [u8; 9] = [0, 1, 1, 2, 2, 3, 3, 3, 4];

/// Two players still in, three, and more. Both networks have separate weights for each size class.
pub const SIZE_CLASSES: usize = 3;

pub fn size_class(players: usize) -> usize {
    (players - 2).min(SIZE_CLASSES - 1)
}

#[derive(Clone, Copy)]
pub struct Feature {
    pub value: usize,
    /// How many values the feature can have.
    cardinality: usize,
}

impl Feature {
    /// This feature if it `applies`, and otherwise one more value that means "not applicable".
    #[inline(always)]
    pub fn only_if(self, applies: bool) -> Feature {
        exact((self.value + 1) * usize::from(applies), self.cardinality + 1)
    }
}

/// `value` must be less than `cardinality`.
#[inline(always)]
pub fn exact(value: usize, cardinality: usize) -> Feature {
    Feature { value, cardinality }
}

/// The highest value also stands for all larger ones.
#[inline(always)]
pub fn capped(value: usize, cardinality: usize) -> Feature {
    exact(value.min(cardinality - 1), cardinality)
}

#[inline(always)]
pub fn bucketed<const N: usize>(value: usize, buckets: &[u8; N]) -> Feature {
    exact(buckets[value.min(N - 1)].into(), usize::from(buckets[N - 1]) + 1)
}

#[inline(always)]
pub fn flag(value: bool) -> Feature {
    exact(value.into(), 2)
}

/// A feature cross, which has one value for each combination.
#[inline(always)]
pub fn cross<const N: usize>(features: [Feature; N]) -> Feature {
    features.into_iter().fold(exact(0, 1), |crossed, next| {
        exact(crossed.value * next.cardinality + next.value, crossed.cardinality * next.cardinality)
    })
}

/// Who holds each of the four lowest of a suit's `held` ranks: one of three `holders`, or someone else.
///
/// The low cards decide who can give the lead away, which is most of what an ending turns on.
#[inline(always)]
pub fn lowest_holders(mut held: Ranks, holders: [Ranks; 3]) -> Feature {
    let mut pattern = 0;
    for _ in 0..4 {
        let rank = held.only_lowest();
        held = held.without_lowest();

        // With two decks a rank can have two holders, and the earlier in `holders` counts.
        let [first, second, third] = holders.map(|ranks| usize::from(ranks.intersects(rank)));
        let holder = 1 + (3 * first).max(2 * second).max(third);
        // The digits are 1 to 4, so a pattern of fewer than four cards has a number of its own.
        pattern = select_unpredictable(rank.is_empty(), pattern, 4 * pattern + holder);
    }
    exact(pattern, 1 + 4 + 16 + 64 + 256)
}

/// The row that each feature selects, when their values are laid out one after another in `row_count` rows.
#[inline(always)]
pub fn rows<const N: usize>(first_row: usize, row_count: usize, features: [Feature; N]) -> [u16; N] {
    let mut rows = [0; N];
    let mut offset = first_row;
    for (row, feature) in rows.iter_mut().zip(features) {
        *row = (offset + feature.value) as u16;
        offset += feature.cardinality;
    }
    debug_assert_eq!(offset - first_row, row_count);
    rows
}

/// The options that change how a round is played, and whether a suit has become trump. Both networks use it.
#[inline(always)]
pub fn rule_options(board: &Board) -> Feature {
    let trump = if board.trump.is_some() { 2 } else { usize::from(board.rules.trump != Trump::Off) };
    let draw = exact(board.rules.draw as usize, Draw::Always as usize + 1);
    cross([exact(trump, 3), draw, flag(board.rules.decks > 1)])
}
