//! Trains both networks by actor-critic self-play.

use bondi::internals::{
    ai::learning::{Forecast, PlayoutState, Policy, Style, UNIT, Value, round_cost},
    game,
    rules::{Board, MAX_SEATS, Move, Phase},
};
use fearless_simd::{Level, Simd, dispatch};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::{
    actor::{Decisions, PolicyUpdate},
    adam::Adam,
    critic::Evaluations,
    gradient::Row,
    tables,
};

/// A batch is split this many ways whatever the number of cores, so the result does not depend on it.
const SHARDS: usize = 2;
const ROUNDS_PER_SHARD: usize = 512;
pub const ROUNDS_PER_BATCH: usize = SHARDS * ROUNDS_PER_SHARD;

const POLICY_RATE: f32 = 0.005;
const VALUE_RATE: f32 = 0.002;
/// The reward for keeping several cards in use, at the end of training.
const ENTROPY_BONUS: f32 = 0.002;
/// The λ of TD(λ): how far a move is judged by what really followed its trick, and not by the next forecast.
const LAMBDA: f32 = 0.7;
/// The share of training over which the learning rates fall to nothing.
const DECAY_SHARE: f32 = 0.6;

pub struct Trainer {
    pub policy: Adam<{ Policy::BLOCKS }>,
    pub value: Adam<{ Value::BLOCKS }>,
    shards: Vec<Shard>,
    batches: u32,
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Trainer {
        let mut random = |is_output| rng.random_range(-1.0..1.0) * if is_output { 0.8 } else { 0.06 };
        let policy = Adam::new(Policy::ROWS, UNIT, |row| random(row >= Policy::OUTPUTS));
        let value = Adam::new(Value::ROWS, UNIT, |row| random(row >= Value::OUTPUTS));
        let shards = (0..SHARDS).map(|_| Shard::new(rng)).collect();
        Trainer { policy, value, shards, batches: 0 }
    }

    /// Plays one batch and learns from it. `progress` runs from 0 to 1 over the training.
    pub fn step(&mut self, progress: f32) {
        self.batches += 1;
        let decay = ((1.0 - progress) / DECAY_SHARE).min(1.0);
        let early_boost = 500.0 / (500.0 + self.batches as f32);

        let batch = Batch {
            policy: &Policy::new(&self.policy.rounded()),
            value: &Value::new(&self.value.rounded()),
            policy_weights: &self.policy.weights,
            value_weights: &self.value.weights,
            entropy_bonus: ENTROPY_BONUS * (1.0 + decay) + 0.01 * early_boost,
        };
        self.shards.par_iter_mut().for_each(|shard| dispatch!(Level::new(), simd => shard.play_batch(simd, &batch)));

        let (mut policy_gradients, mut value_gradients): (Vec<_>, Vec<_>) =
            self.shards.iter_mut().map(|shard| (&mut shard.policy_gradient[..], &mut shard.value_gradient[..])).unzip();
        let rate_scale = (decay + 0.01) * (1.0 + early_boost);
        self.policy.descend(&mut policy_gradients, POLICY_RATE * rate_scale);
        self.value.descend(&mut value_gradients, VALUE_RATE * rate_scale);
    }
}

/// What every shard reads during one batch: the quantised networks that play, and their exact weights.
struct Batch<'a> {
    policy: &'a Policy,
    value: &'a Value,
    policy_weights: &'a [Row<{ Policy::BLOCKS }>],
    value_weights: &'a [Row<{ Value::BLOCKS }>],
    entropy_bonus: f32,
}

/// One core's share of a batch, and the gradients that it found.
struct Shard {
    rng: Xoshiro256PlusPlus,
    policy_gradient: Vec<Row<{ Policy::BLOCKS }>>,
    value_gradient: Vec<Row<{ Value::BLOCKS }>>,
    decisions: Decisions,
    evaluations: Evaluations,
}

impl Shard {
    fn new(rng: &mut impl Rng) -> Shard {
        Shard {
            rng: Xoshiro256PlusPlus::from_rng(rng),
            policy_gradient: vec![Row::ZERO; Policy::ROWS],
            value_gradient: vec![Row::ZERO; Value::ROWS],
            decisions: Decisions::default(),
            evaluations: Evaluations::default(),
        }
    }

    #[inline(always)]
    fn play_batch<S: Simd>(&mut self, simd: S, batch: &Batch) {
        for _ in 0..ROUNDS_PER_SHARD {
            let rng = &mut self.rng;
            let mut state = tables::state_of(&tables::round(rng));
            let is_mixed = rng.random_ratio(2, 5);
            let styles = [(); MAX_SEATS].map(|()| if is_mixed { tables::style(rng) } else { Style::Network });
            self.play_round(simd, batch, &mut state, &styles);

            // A search plays the policy in every seat, so that is what the value network has to forecast.
            let learners = if is_mixed { Learners::Policy } else { Learners::PolicyAndValue };
            self.learn_from_round(simd, batch, &state.position.board, learners);
        }
    }

    /// Plays the round to its end, and records its decisions and evaluations.
    #[inline(always)]
    fn play_round<S: Simd>(&mut self, simd: S, batch: &Batch, state: &mut PlayoutState, styles: &[Style; MAX_SEATS]) {
        let Shard { rng, decisions, evaluations, .. } = self;
        decisions.clear();
        evaluations.clear();

        while state.position.board.phase != Phase::Over {
            if state.is_between_tricks() {
                evaluations.forecast(simd, batch.value, state);
            }

            let observation = state.observation();
            let style = styles[observation.seat.index()];
            let step = if let Phase::Draw(pool) = observation.board.phase {
                game::draw(pool, rng)
            } else if style == Style::Network {
                Move::Play(decisions.decide(simd, batch.policy, &observation, evaluations.made.len(), rng.random()))
            } else {
                Move::Play(style.card(batch.policy, 1.0, &observation, rng))
            };
            state.apply(step);
        }
    }

    /// Walks the finished round backwards, trick by trick, with `target` as the λ-return.
    #[inline(always)]
    fn learn_from_round<S: Simd>(&mut self, simd: S, batch: &Batch, board: &Board, learners: Learners) {
        let Shard { rng, decisions, evaluations, policy_gradient, value_gradient } = self;
        let mut update = PolicyUpdate {
            weights: batch.policy_weights,
            gradient: policy_gradient,
            entropy_bonus: batch.entropy_bonus,
        };

        let mut target = Forecast::so_far(board);
        let mut latest_first = decisions.made.iter().rev().peekable();
        for (index, evaluation) in evaluations.made.iter().enumerate().rev() {
            while let Some(decision) = latest_first.next_if(|decision| decision.evaluations_before > index) {
                let cost = |forecast| round_cost(board, forecast, decision.seat);
                let regret = cost(&target) - cost(&evaluation.forecast);
                decisions.learn(simd, decision, regret, &mut update, rng);
            }
            if learners == Learners::PolicyAndValue {
                evaluations.learn(simd, evaluation, &target, batch.value_weights, value_gradient);
            }
            target.move_towards(&evaluation.forecast, 1.0 - LAMBDA);
        }
    }
}

/// Which networks learn from a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Learners {
    Policy,
    PolicyAndValue,
}
