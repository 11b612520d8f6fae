//! The actor: the policy network plays, and then shifts towards the moves that turned out well.

use std::ops::Range;

use bondi::internals::{
    ai::learning::{
        Activations, CardRows, MovePass, Observation, Policy, PolicyFeatures, Scores, SuitRows, TableRows, TakeRows,
        Units, sample_index, softmax,
    },
    cards::Suit,
    rules::{Move, Seat},
};
use fearless_simd::Simd;
use rand::{Rng, RngExt};

use crate::gradient::{BackwardWeights, Gradient, ZERO_ROW, through_relu};

/// A smaller error is learned from only now and then, at this size, which on average comes to the same.
const SMALL_ERROR: f32 = 0.08;
const NEGLIGIBLE_ERROR: f32 = 1e-3;

pub struct Decision {
    pub seat: Seat,
    /// How many of the critic's evaluations came before this decision.
    pub evaluations_before: usize,
    /// How many cards the seat could not place.
    pub unseen_cards: usize,
    situation: usize,
    table: TableRows,
    table_hidden: [Activations; Policy::TABLE_BLOCKS],
    suits: [SuitRows; 4],
    /// Where its moves are in `Decisions::candidates`.
    candidates: Range<usize>,
    /// The index of the move that was made, among those.
    chosen: usize,
}

/// A move that could have been made.
struct Candidate {
    step: Move,
    rows: MoveRows,
    pass: MovePass,
    chance: f32,
}

enum MoveRows {
    Card(Suit, CardRows),
    Take(TakeRows),
}

/// One round's decisions.
#[derive(Default)]
pub struct Decisions {
    pub made: Vec<Decision>,
    candidates: Vec<Candidate>,
}

/// What one decision teaches.
pub struct Feedback {
    /// How much more the chosen move cost than expected.
    pub regret: f32,
    /// The reward for keeping several moves in use.
    pub entropy_bonus: f32,
}

impl Decisions {
    pub fn clear(&mut self) {
        self.made.clear();
        self.candidates.clear();
    }

    /// Plays as `Policy::play` does, but may also take a hand, and keeps what is needed to learn from the choice.
    #[inline(always)]
    pub fn decide<S: Simd>(
        &mut self,
        simd: S,
        policy: &Policy,
        observation: &Observation,
        evaluations_before: usize,
        roll: f32,
    ) -> Move {
        let choices = observation.choices();
        let may_take = observation.board.check_take(observation.seat).is_ok();
        if choices.len() == 1 && !may_take {
            return Move::Play(choices.nth_distinct(0));
        }

        let opponents = observation.opponents();
        let features = PolicyFeatures::new(observation, &opponents);
        let situation = features.situation;
        let table = features.table();
        let table_pass = policy.read_table(simd, situation, &table);

        let first = self.candidates.len();
        let mut suits = [SuitRows::default(); 4];
        for suit in Suit::ALL {
            if choices.ranks(suit).is_empty() {
                continue;
            }
            suits[suit as usize] = features.suit(suit);
            let mut suit_sums = table_pass.context;
            suit_sums += policy.network.embed(simd, 0, &suits[suit as usize]);
            for card in choices.of_suit(suit).iter() {
                let rows = features.card(card);
                let mut sums = suit_sums;
                sums += policy.network.embed(simd, 0, &rows);
                self.push(Move::Play(card), MoveRows::Card(suit, rows), policy.score_move(simd, situation, sums));
            }
        }
        if may_take {
            let rows = features.take();
            let mut sums = table_pass.context;
            sums += policy.network.embed(simd, 0, &rows);
            self.push(Move::Take(observation.seat), MoveRows::Take(rows), policy.score_move(simd, situation, sums));
        }

        let candidates = &mut self.candidates[first..];
        let mut chances: Scores = candidates.iter().map(|candidate| candidate.pass.score).collect();
        softmax(&mut chances, 1.0);
        for (candidate, &chance) in candidates.iter_mut().zip(&chances) {
            candidate.chance = chance;
        }

        let chosen = sample_index(&chances, roll);
        self.made.push(Decision {
            seat: observation.seat,
            evaluations_before,
            unseen_cards: observation.unseen().len(),
            situation,
            table,
            table_hidden: table_pass.hidden,
            suits,
            candidates: first..self.candidates.len(),
            chosen,
        });
        self.candidates[first + chosen].step
    }

    #[inline(always)]
    fn push(&mut self, step: Move, rows: MoveRows, pass: MovePass) {
        self.candidates.push(Candidate { step, rows, pass, chance: 0.0 });
    }

    /// Adds one decision's policy gradient to `gradient`.
    #[inline(always)]
    pub fn learn<S: Simd>(
        &self,
        simd: S,
        decision: &Decision,
        feedback: Feedback,
        weights: &BackwardWeights,
        gradient: &mut Gradient,
        rng: &mut impl Rng,
    ) {
        let candidates = &self.candidates[decision.candidates.clone()];
        let errors = score_errors(candidates, decision.chosen, feedback);
        let largest = errors.iter().fold(0.0, |largest, error| error.abs().max(largest));
        if largest <= SMALL_ERROR * rng.random::<f32>() {
            return;
        }
        let boost = (SMALL_ERROR / largest).max(1.0);

        // A suit's rows get the errors of all its cards, and the context those of all moves.
        let mut suit_errors = [None; 4];
        let mut context_errors = Units::zero(simd);
        for (candidate, error) in candidates.iter().zip(errors) {
            if (boost * error).abs() < NEGLIGIBLE_ERROR {
                continue;
            }
            let errors = learn_move(simd, decision.situation, &candidate.pass, boost * error, weights, gradient);
            context_errors += errors;
            match &candidate.rows {
                MoveRows::Card(suit, rows) => {
                    gradient.through_embedding(simd, 0, rows, errors);
                    *suit_errors[*suit as usize].get_or_insert(Units::zero(simd)) += errors;
                }
                MoveRows::Take(rows) => gradient.through_embedding(simd, 0, rows, errors),
            }
        }

        for (rows, errors) in decision.suits.iter().zip(suit_errors) {
            if let Some(errors) = errors {
                gradient.through_embedding(simd, 0, rows, errors);
            }
        }
        learn_table(simd, decision, context_errors, weights, gradient);
    }
}

/// The gradient of the cost by each move's score.
#[inline(always)]
fn score_errors(candidates: &[Candidate], chosen: usize, feedback: Feedback) -> Scores {
    let mean_score: f32 = candidates.iter().map(|candidate| candidate.chance * candidate.pass.score).sum();
    let error = |(index, candidate): (usize, &Candidate)| {
        let from_outcome = feedback.regret * (f32::from(index == chosen) - candidate.chance);
        let from_entropy = feedback.entropy_bonus * candidate.chance * (candidate.pass.score - mean_score);
        from_outcome + from_entropy
    };
    candidates.iter().enumerate().map(error).collect()
}

/// Passes the `error` of a move's score back, and returns the errors of the sums that the move started from.
#[inline(always)]
fn learn_move<S: Simd>(
    simd: S,
    situation: usize,
    pass: &MovePass,
    error: f32,
    weights: &BackwardWeights,
    gradient: &mut Gradient,
) -> Units<S> {
    let second_errors = gradient.through_output(simd, weights, situation, &pass.second, error);
    let second_errors = through_relu(simd, &pass.second, second_errors);

    let layer = Policy::move_layer(situation);
    let mut first_errors = gradient.through_layer(simd, weights, layer, &pass.first, &second_errors);
    first_errors += second_errors.units(simd);
    through_relu(simd, &pass.first, first_errors).units(simd)
}

#[inline(always)]
fn learn_table<S: Simd>(
    simd: S,
    decision: &Decision,
    context_errors: Units<S>,
    weights: &BackwardWeights,
    gradient: &mut Gradient,
) {
    // The context has no ReLU of its own, so all of its units are active.
    let mut errors = Activations { values: ZERO_ROW, active: u64::MAX };
    context_errors.store(&mut errors.values);

    for (block, hidden) in decision.table_hidden.iter().enumerate() {
        let layer = Policy::context_layer(decision.situation, block);
        let hidden_errors = gradient.through_layer(simd, weights, layer, hidden, &errors);
        let hidden_errors = through_relu(simd, hidden, hidden_errors).units(simd);
        gradient.through_embedding(simd, Policy::first_table_row(block), &decision.table, hidden_errors);
    }
}
