//! Trains both networks by actor-critic self-play.

use bondi::internals::{
    ai::learning::{Forecast, Policy, Style, UNIT, Value, round_cost},
    game,
    rules::{MAX_SEATS, Move, Phase},
};
use fearless_simd::{Level, Simd, dispatch};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::{
    actor::{Decisions, Lesson},
    adam::Adam,
    critic::Moments,
    tables,
    vector::Row,
};

/// A batch is split this many ways whatever the number of cores, so the result does not depend on it.
const SHARDS: usize = 2;
const ROUNDS_PER_SHARD: usize = 512;
pub const ROUNDS_PER_BATCH: usize = SHARDS * ROUNDS_PER_SHARD;

const POLICY_RATE: f32 = 0.005;
const VALUE_RATE: f32 = 0.002;
/// The reward for keeping several cards in use, at the end of training.
const CURIOSITY: f32 = 0.002;
/// How far a move is judged by what really followed its trick, and not by the next forecast.
const TRACE: f32 = 0.7;
/// The share of training over which the steps shrink to nothing.
const COOLING: f32 = 0.6;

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
        Trainer { policy, value, shards: (0..SHARDS).map(|_| Shard::new(rng)).collect(), batches: 0 }
    }

    /// Plays one batch and learns from it. `progress` runs from 0 to 1 over the training.
    pub fn step(&mut self, progress: f32) {
        self.batches += 1;
        let heat = ((1.0 - progress) / COOLING).min(1.0);
        let youth = 500.0 / (500.0 + self.batches as f32);
        let batch = Batch {
            policy: &Policy::new(&self.policy.rounded()),
            value: &Value::new(&self.value.rounded()),
            policy_weights: &self.policy.weights,
            value_weights: &self.value.weights,
            curiosity: CURIOSITY * (1.0 + heat) + 0.01 * youth,
        };
        self.shards.par_iter_mut().for_each(|shard| dispatch!(Level::new(), simd => shard.play_batch(simd, &batch)));
        let (mut policy, mut value): (Vec<_>, Vec<_>) =
            self.shards.iter_mut().map(|shard| (&mut shard.policy[..], &mut shard.value[..])).unzip();
        let pace = (heat + 0.01) * (1.0 + youth);
        self.policy.descend(&mut policy, POLICY_RATE * pace);
        self.value.descend(&mut value, VALUE_RATE * pace);
    }
}

struct Batch<'a> {
    policy: &'a Policy,
    value: &'a Value,
    policy_weights: &'a [Row<{ Policy::BLOCKS }>],
    value_weights: &'a [Row<{ Value::BLOCKS }>],
    curiosity: f32,
}

/// One core's share of a batch, and the gradients that it found.
struct Shard {
    rng: Xoshiro256PlusPlus,
    policy: Vec<Row<{ Policy::BLOCKS }>>,
    value: Vec<Row<{ Value::BLOCKS }>>,
    decisions: Decisions,
    moments: Moments,
}

impl Shard {
    fn new(rng: &mut impl Rng) -> Shard {
        Shard {
            rng: Xoshiro256PlusPlus::from_rng(rng),
            policy: vec![Row::ZERO; Policy::ROWS],
            value: vec![Row::ZERO; Value::ROWS],
            decisions: Decisions::default(),
            moments: Moments::default(),
        }
    }

    #[inline(always)]
    fn play_batch<S: Simd>(&mut self, simd: S, batch: &Batch) {
        let Shard { rng, decisions, moments, .. } = self;
        let mut lesson =
            Lesson { weights: batch.policy_weights, gradient: &mut self.policy, curiosity: batch.curiosity };
        for _ in 0..ROUNDS_PER_SHARD {
            let mut world = tables::world(&tables::round(rng));
            let is_mixed = rng.random_ratio(2, 5);
            let styles = [(); MAX_SEATS].map(|()| if is_mixed { tables::style(rng) } else { Style::Network });
            decisions.clear();
            moments.clear();
            while world.position.board.phase != Phase::Over {
                if world.is_between_tricks() {
                    moments.forecast(simd, batch.value, &world);
                }
                let (outlook, moment) = (world.outlook(), moments.seen.len());
                let step = match (outlook.board.phase, styles[outlook.seat.index()]) {
                    (Phase::Draw(pool), _) => game::draw(pool, rng),
                    (_, Style::Network) => {
                        Move::Play(decisions.decide(simd, batch.policy, &outlook, moment, rng.random()))
                    }
                    (_, style) => Move::Play(style.card(batch.policy, 1.0, &outlook, rng)),
                };
                world.apply(step);
            }

            let board = &world.position.board;
            let mut outcome = Forecast::so_far(board);
            let mut made = decisions.made.iter().rev().peekable();
            for (index, moment) in moments.seen.iter().enumerate().rev() {
                while let Some(decision) = made.next_if(|decision| decision.moment > index) {
                    let cost = |forecast| round_cost(board, forecast, decision.seat);
                    decisions.learn(simd, decision, cost(&outcome) - cost(&moment.forecast), &mut lesson, rng);
                }
                // A search plays the policy in every seat, so that is what the value has to forecast.
                if !is_mixed {
                    moments.learn(simd, moment, &outcome, batch.value_weights, &mut self.value);
                }
                outcome.approach(&moment.forecast, 1.0 - TRACE);
            }
        }
    }
}
