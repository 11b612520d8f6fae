//! The policy network, learned by self-play, which scores each move from one seat's observation.
//!
//! One layer reads the table, and a dense layer turns that into a context. Each move adds its own features to the
//! context, and passes through one more dense layer. The dense layers and the output differ with the situation.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::{Level as Instructions, Simd, dispatch};
use rand::{Rng, RngExt};

use super::{
    network::{Activations, Network, Shape, Units, softmax},
    observation::Observation,
    policy_features::{MOVE_ROWS, PolicyFeatures, SITUATIONS, TABLE_ROWS, TableRows},
};
use crate::cards::{Card, Hand, Suit};

/// How sharply a playout follows the network.
pub const PLAYOUT_SHARPNESS: f32 = 1.5;

pub static POLICY: LazyLock<Policy> = LazyLock::new(|| Policy::new(include_bytes!("../../assets/policy.bin")));

/// A score or a chance for each card of a hand, in its order, with room for a take.
pub type Scores = ArrayVec<f32, 53>;

#[derive(Clone)]
pub struct Policy {
    pub network: Network,
    /// The SIMD instructions to run it with.
    pub instructions: Instructions,
}

/// What the network made of the table.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only the trainer reads the activations"))]
pub struct TablePass<S: Simd> {
    pub hidden: [Activations; Policy::TABLE_BLOCKS],
    pub context: Units<S>,
}

/// What the network made of one move.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only the trainer reads the activations"))]
pub struct MovePass {
    pub first: Activations,
    pub second: Activations,
    pub score: f32,
}

impl Policy {
    /// The layer that reads the table is this many layers side by side.
    pub const TABLE_BLOCKS: usize = 2;
    pub const SHAPE: Shape = Shape {
        embedding_rows: MOVE_ROWS + Policy::TABLE_BLOCKS * TABLE_ROWS,
        dense_layers: SITUATIONS * (Policy::TABLE_BLOCKS + 1),
        outputs: SITUATIONS,
    };

    pub fn new(weights: &[u8]) -> Policy {
        Policy { network: Network::new(weights, Policy::SHAPE), instructions: Instructions::new() }
    }

    /// Where one block of the table's rows starts in the embedding.
    pub const fn first_table_row(block: usize) -> usize {
        MOVE_ROWS + block * TABLE_ROWS
    }

    /// The dense layer from one block of the table to the context.
    pub const fn context_layer(situation: usize, block: usize) -> usize {
        situation * (Policy::TABLE_BLOCKS + 1) + block
    }

    /// The dense layer that each move passes through.
    pub const fn move_layer(situation: usize) -> usize {
        Policy::context_layer(situation, Policy::TABLE_BLOCKS)
    }

    /// For each of these distinct cards, the logarithm of how often the network would play it, plus a constant.
    pub fn scores(&self, observation: &Observation, cards: Hand) -> Scores {
        let mut scores = Scores::new();
        dispatch!(self.instructions, simd => self.score_cards(simd, observation, cards, &mut scores));
        scores
    }

    /// The score of taking the next player's hand, on the scale of `scores`. The seat must be about to lead.
    pub fn take_score(&self, observation: &Observation) -> f32 {
        let opponents = observation.opponents();
        let features = PolicyFeatures::new(observation, &opponents);
        // A take is scored too seldom to be worth a copy of the code for each instruction set.
        dispatch!(Instructions::baseline(), simd => {
            let mut sums = self.read_table(simd, features.situation, &features.table()).context;
            sums += self.network.embed(simd, 0, &features.take());
            self.score_move(simd, features.situation, sums).score
        })
    }

    #[inline(always)]
    fn score_cards<S: Simd>(&self, simd: S, observation: &Observation, cards: Hand, scores: &mut Scores) {
        let opponents = observation.opponents();
        let features = PolicyFeatures::new(observation, &opponents);
        let context = self.read_table(simd, features.situation, &features.table()).context;

        for suit in Suit::ALL {
            if cards.ranks(suit).is_empty() {
                continue;
            }
            let mut suit_sums = context;
            suit_sums += self.network.embed(simd, 0, &features.suit(suit));
            for card in cards.of_suit(suit).iter() {
                let mut sums = suit_sums;
                sums += self.network.embed(simd, 0, &features.card(card));
                scores.push(self.score_move(simd, features.situation, sums).score);
            }
        }
    }

    #[inline(always)]
    pub fn read_table<S: Simd>(&self, simd: S, situation: usize, rows: &TableRows) -> TablePass<S> {
        let mut context = Units::zero(simd);
        let mut hidden = [Activations::ZERO; Policy::TABLE_BLOCKS];
        for (block, hidden) in hidden.iter_mut().enumerate() {
            *hidden = self.network.embed(simd, Policy::first_table_row(block), rows).relu();
        }
        for (block, hidden) in hidden.iter().enumerate() {
            context.add_layer(simd, &self.network.layers[Policy::context_layer(situation, block)], hidden);
        }
        TablePass { hidden, context }
    }

    /// `sums` is the context plus the move's own rows.
    #[inline(always)]
    pub fn score_move<S: Simd>(&self, simd: S, situation: usize, sums: Units<S>) -> MovePass {
        let first = sums.relu();

        // The dense layer adds to its input: a residual connection.
        let mut sums = first.units(simd);
        sums.add_layer(simd, &self.network.layers[Policy::move_layer(situation)], &first);
        let second = sums.relu();

        MovePass { first, second, score: self.network.output(simd, situation, &second) }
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
