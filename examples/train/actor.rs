//! The actor: the policy network plays, and then shifts towards the cards that turned out well.

use std::ops::Range;

use bondi::internals::{
    ai::learning::{
        CardRows, CutStreak, Observation, Policy, PolicyFeatures, Scores, SuitRows, Sums, TableRows, sample_index,
        softmax,
    },
    cards::{Card, Suit},
    rules::Seat,
};
use fearless_simd::Simd;
use rand::{Rng, RngExt};

use crate::gradient::{Activations, HiddenGradient, Row};

/// A smaller error is learned from only now and then, at this size, which on average comes to the same.
const SMALL_ERROR: f32 = 0.01;
const NEGLIGIBLE_ERROR: f32 = 1e-4;

pub struct Decision {
    pub seat: Seat,
    /// How many of the critic's evaluations came before this decision.
    pub evaluations_before: usize,
    situation: usize,
    table: TableRows,
    suits: [SuitRows; 4],
    /// Where its cards are in `Decisions::candidates`.
    candidates: Range<usize>,
    /// The index of the played card among those.
    chosen: usize,
}

/// A card that could have been played.
struct Candidate {
    suit: Suit,
    rows: CardRows,
    hidden: Activations<{ Policy::BLOCKS }>,
    score: f32,
    chance: f32,
    /// What the card costs for prolonging a cut streak.
    penalty: f32,
}

/// One round's decisions.
#[derive(Default)]
pub struct Decisions {
    pub made: Vec<Decision>,
    candidates: Vec<Candidate>,
}

/// What learning from a decision reads and adds to.
pub struct PolicyUpdate<'a> {
    pub weights: &'a [Row<{ Policy::BLOCKS }>],
    pub gradient: &'a mut [Row<{ Policy::BLOCKS }>],
    /// The reward for keeping several cards in use.
    pub entropy_bonus: f32,
}

impl Decisions {
    pub fn clear(&mut self) {
        self.made.clear();
        self.candidates.clear();
    }

    /// Plays as `Policy::play` does, keeping what is needed to learn from the choice.
    #[inline(always)]
    pub fn decide<S: Simd>(
        &mut self,
        simd: S,
        policy: &Policy,
        observation: &Observation,
        evaluations_before: usize,
        roll: f32,
    ) -> Card {
        let choices = observation.choices();
        if choices.len() == 1 {
            return choices.nth_distinct(0);
        }

        let network = &policy.network;
        let opponents = observation.opponents();
        let features = PolicyFeatures::new(observation, &opponents);
        let situation = features.situation;
        let table = features.table();
        let table_sums = network.add(simd, Sums::zero(simd), &table);

        let first = self.candidates.len();
        let mut suits = [SuitRows::default(); 4];
        let mut chances = Scores::new();
        for suit in Suit::ALL {
            if choices.ranks(suit).is_empty() {
                continue;
            }
            suits[suit as usize] = features.suit(suit);
            let suit_sums = network.add(simd, table_sums, &suits[suit as usize]);
            let penalty = CutStreak::penalty(observation.repeated_leads(suit));
            for card in choices.of_suit(suit).iter() {
                let rows = features.card(card);
                let sums = network.add(simd, suit_sums, &rows);
                let score = network.output(simd, &sums, Policy::OUTPUTS + situation);
                chances.push(score);
                self.candidates.push(Candidate {
                    suit,
                    rows,
                    hidden: Activations::of(&sums),
                    score,
                    chance: 0.0,
                    penalty,
                });
            }
        }

        softmax(&mut chances, 1.0);
        for (candidate, &chance) in self.candidates[first..].iter_mut().zip(&chances) {
            candidate.chance = chance;
        }

        let candidates = first..self.candidates.len();
        let chosen = sample_index(&chances, roll);
        self.made.push(Decision {
            seat: observation.seat,
            evaluations_before,
            situation,
            table,
            suits,
            candidates,
            chosen,
        });
        choices.nth_distinct(chosen)
    }

    /// Adds one decision's policy gradient to `update`. `regret` is how much more the chosen card cost than expected.
    #[inline(always)]
    pub fn learn<S: Simd>(
        &self,
        simd: S,
        decision: &Decision,
        regret: f32,
        update: &mut PolicyUpdate,
        rng: &mut impl Rng,
    ) {
        let candidates = &self.candidates[decision.candidates.clone()];
        // These costs are known for every card, so they need no sampling.
        let known_cost = |candidate: &Candidate| candidate.penalty + update.entropy_bonus * candidate.score;
        let mean_cost: f32 = candidates.iter().map(|candidate| candidate.chance * known_cost(candidate)).sum();

        let mut errors = Scores::new();
        let mut largest = 0.0_f32;
        for (index, candidate) in candidates.iter().enumerate() {
            let from_outcome = regret * (f32::from(index == decision.chosen) - candidate.chance);
            let from_known_cost = candidate.chance * (known_cost(candidate) - mean_cost);
            let error = from_outcome + from_known_cost;
            largest = largest.max(error.abs());
            errors.push(error);
        }

        if largest <= SMALL_ERROR * rng.random::<f32>() {
            return;
        }
        let boost = (SMALL_ERROR / largest).max(1.0);

        // A suit's rows get the gradients of all its cards, and the table's rows those of all suits.
        let output = Policy::OUTPUTS + decision.situation;
        let mut table_gradient = HiddenGradient::zero(simd);
        let mut errors = errors.iter();
        for of_suit in candidates.chunk_by(|a, b| a.suit == b.suit) {
            let mut suit_gradient = HiddenGradient::zero(simd);
            let mut has_gradient = false;
            for (candidate, error) in of_suit.iter().zip(errors.by_ref()) {
                if (boost * error).abs() >= NEGLIGIBLE_ERROR {
                    let mut card_gradient = HiddenGradient::zero(simd);
                    card_gradient.backpropagate(
                        simd,
                        &candidate.hidden,
                        &update.weights[output],
                        &mut update.gradient[output],
                        boost * error,
                    );
                    card_gradient.add_to(simd, update.gradient, &candidate.rows);
                    suit_gradient.add(&card_gradient);
                    has_gradient = true;
                }
            }
            if has_gradient {
                suit_gradient.add_to(simd, update.gradient, &decision.suits[of_suit[0].suit as usize]);
                table_gradient.add(&suit_gradient);
            }
        }
        table_gradient.add_to(simd, update.gradient, &decision.table);
    }
}
