//! The policy network, learned by self-play, which scores each card from one seat's outlook.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::{Level as Instructions, Simd, dispatch};
use rand::{Rng, RngExt};

use super::{
    features::{self, Features, SITUATIONS},
    network::{Network, Sums, softmax},
    outlook::Outlook,
};
use crate::cards::{Card, Hand, Suit};

pub static POLICY: LazyLock<Policy> = LazyLock::new(|| Policy::new(include_bytes!("../../assets/policy.bin")));

/// A score or a chance for each card of a hand, in its order.
pub type Scores = ArrayVec<f32, 52>;

#[derive(Clone)]
pub struct Policy {
    pub network: Network<{ Policy::BLOCKS }>,
    pub instructions: Instructions,
}

impl Policy {
    pub const BLOCKS: usize = 2;
    /// The row of output weights for the first situation. Those of the others follow it.
    pub const OUTPUTS: usize = features::ROWS;
    pub const ROWS: usize = Policy::OUTPUTS + SITUATIONS;

    pub fn new(weights: &[u8]) -> Policy {
        Policy { network: Network::new(weights, Policy::ROWS), instructions: Instructions::new() }
    }

    /// For each of these distinct cards, the logarithm of how often the network would play it, plus a constant.
    pub fn scores(&self, outlook: &Outlook, cards: Hand) -> Scores {
        let mut scores = Scores::new();
        dispatch!(self.instructions, simd => self.score(simd, outlook, cards, &mut scores));
        scores
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, outlook: &Outlook, cards: Hand, scores: &mut Scores) {
        let rivals = outlook.rivals();
        let features = Features::new(outlook, &rivals);
        let table = self.network.add(simd, Sums::zero(simd), &features.table());
        for suit in Suit::ALL {
            if cards.ranks(suit).is_empty() {
                continue;
            }
            let shared = self.network.add(simd, table, &features.suit(suit));
            for card in cards.of_suit(suit).iter() {
                let sums = self.network.add(simd, shared, &features.card(card));
                scores.push(self.network.output(simd, &sums, Policy::OUTPUTS + features.situation));
            }
        }
    }

    /// A card drawn by its score. A `sharpness` above 1 favours the best more than training did.
    pub fn play(&self, outlook: &Outlook, sharpness: f32, rng: &mut impl Rng) -> Card {
        // One number is drawn even for a forced card, which keeps two playouts of one deal in step.
        let (luck, choices) = (rng.random(), outlook.choices());
        if choices.bits().is_power_of_two() {
            return choices.nth_distinct(0);
        }
        let mut chances = self.scores(outlook, choices);
        softmax(&mut chances, sharpness);
        choices.nth_distinct(pick(&chances, luck))
    }
}

/// The index of the chance on which `luck`, from 0 to 1, falls.
#[inline]
pub fn pick(chances: &[f32], mut luck: f32) -> usize {
    let passed = chances.iter().filter(|&chance| {
        luck -= chance;
        luck >= 0.0
    });
    passed.count().min(chances.len() - 1)
}
