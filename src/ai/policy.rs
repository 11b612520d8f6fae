//! The policy network, learned by self-play, which scores each card from one seat's observation.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::{Level as Instructions, Simd, dispatch};
use rand::{Rng, RngExt};

use super::{
    network::{Network, Sums, softmax},
    observation::Observation,
    policy_features::{self, PolicyFeatures, SITUATIONS},
};
use crate::cards::{Card, Hand, Suit};

/// How sharply a playout follows the network.
pub const PLAYOUT_SHARPNESS: f32 = 1.5;

pub static POLICY: LazyLock<Policy> = LazyLock::new(|| Policy::new(include_bytes!("../../assets/policy.bin")));

/// A score or a chance for each card of a hand, in its order.
pub type Scores = ArrayVec<f32, 52>;

#[derive(Clone)]
pub struct Policy {
    pub network: Network<{ Policy::BLOCKS }>,
    /// The SIMD instructions to run it with.
    pub instructions: Instructions,
}

impl Policy {
    pub const BLOCKS: usize = 2;
    /// The row of output weights for the first situation. Those of the others follow it.
    pub const OUTPUTS: usize = policy_features::ROWS;
    pub const ROWS: usize = Policy::OUTPUTS + SITUATIONS;

    pub fn new(weights: &[u8]) -> Policy {
        Policy { network: Network::new(weights, Policy::ROWS), instructions: Instructions::new() }
    }

    /// For each of these distinct cards, the logarithm of how often the network would play it, plus a constant.
    pub fn scores(&self, observation: &Observation, cards: Hand) -> Scores {
        let mut scores = Scores::new();
        dispatch!(self.instructions, simd => self.score(simd, observation, cards, &mut scores));
        scores
    }

    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, observation: &Observation, cards: Hand, scores: &mut Scores) {
        let opponents = observation.opponents();
        let features = PolicyFeatures::new(observation, &opponents);
        let table_sums = self.network.add(simd, Sums::zero(simd), &features.table());

        for suit in Suit::ALL {
            if cards.ranks(suit).is_empty() {
                continue;
            }
            let suit_sums = self.network.add(simd, table_sums, &features.suit(suit));
            for card in cards.of_suit(suit).iter() {
                let sums = self.network.add(simd, suit_sums, &features.card(card));
                scores.push(self.network.output(simd, &sums, Policy::OUTPUTS + features.situation));
            }
        }
    }

    /// Samples a card by its score. A `sharpness` above 1 favours the best more than training did.
    pub fn play(&self, observation: &Observation, sharpness: f32, rng: &mut impl Rng) -> Card {
        // One number is drawn even for a forced card, which keeps two playouts of one deal in step.
        let roll = rng.random();
        let choices = observation.choices();
        let is_forced = choices.bits().is_power_of_two();
        if is_forced {
            return choices.nth_distinct(0);
        }

        let mut chances = self.scores(observation, choices);
        softmax(&mut chances, sharpness);
        choices.nth_distinct(sample_index(&chances, roll))
    }
}

/// Samples an index in proportion to `chances`, given a uniform `roll` from 0 to 1.
#[inline]
pub fn sample_index(chances: &[f32], mut roll: f32) -> usize {
    let mut index = 0;
    for chance in chances {
        roll -= chance;
        index += usize::from(roll >= 0.0);
    }
    index.min(chances.len() - 1)
}
