//! Trains both networks by actor-critic self-play.

use bondi::internals::{
    ai::learning::{Forecast, PlayoutState, Policy, Shape, Style, Value, WIDTH, round_cost},
    game,
    rules::{Board, MAX_SEATS, Move, Phase},
};
use fearless_simd::{Level, Simd, dispatch};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::{
    actor::{Decision, Decisions, Feedback},
    adam::Adam,
    critic::Evaluations,
    gradient::{BackwardWeights, Gradient},
    tables,
};

/// A batch is split this many ways whatever the number of cores, so the result does not depend on it.
const SHARDS: usize = 2;
const ROUNDS_PER_SHARD: usize = 256;
pub const ROUNDS_PER_BATCH: usize = SHARDS * ROUNDS_PER_SHARD;

// The learning rates are on the scale that weights are stored in.
const POLICY_RATE: f32 = 0.25;
const VALUE_RATE: f32 = 0.12;
/// The λ of TD(λ): how far a move is judged by what really followed its trick, and not by the next forecast.
const LAMBDA: f32 = 0.6;
/// The forecasts of one round are much alike, so the value network learns from only this share of them.
const SHARE_OF_FORECASTS_LEARNED: f64 = 0.5;
/// The share of training over which the learning rates fall to nothing.
const DECAY_SHARE: f32 = 0.6;

pub struct Trainer {
    pub policy: Adam,
    pub value: Adam,
    shards: Vec<Shard>,
    batches: u32,
}

/// A network's first weights, on the scale that they are stored in. Many rows of the embedding are summed, so those
/// start smallest.
fn random_weights(shape: Shape, rng: &mut impl Rng) -> Adam {
    const LARGEST_IN_EMBEDDING: f32 = 4.0;
    const LARGEST_IN_DENSE_LAYER: f32 = 24.0;
    const LARGEST_IN_OUTPUT: f32 = 50.0;

    let first_output = shape.embedding_rows + shape.dense_layers * WIDTH;
    Adam::new(shape.rows(), |row| {
        let largest = if row < shape.embedding_rows {
            LARGEST_IN_EMBEDDING
        } else if row < first_output {
            LARGEST_IN_DENSE_LAYER
        } else {
            LARGEST_IN_OUTPUT
        };
        rng.random_range(-largest..largest)
    })
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Trainer {
        let policy = random_weights(Policy::SHAPE, rng);
        let value = random_weights(Value::SHAPE, rng);
        let shards = (0..SHARDS).map(|_| Shard::new(rng)).collect();
        Trainer { policy, value, shards, batches: 0 }
    }

    /// Plays one batch and learns from it. `progress` runs from 0 to 1 over the training.
    pub fn step(&mut self, progress: f32) {
        self.batches += 1;
        let decay = ((1.0 - progress) / DECAY_SHARE).min(1.0);
        let early_boost = 500.0 / (500.0 + self.batches as f32);

        let (policy, value) = rayon::join(|| Policy::new(&self.policy.rounded()), || Value::new(&self.value.rounded()));
        let batch = Batch {
            policy_weights: BackwardWeights::of(&policy.network),
            value_weights: BackwardWeights::of(&value.network),
            policy,
            value,
            entropy_scale: 1.0 + decay + 2.0 * early_boost,
        };
        self.shards.par_iter_mut().for_each(|shard| dispatch!(Level::new(), simd => shard.play_batch(simd, &batch)));

        let (mut policy_gradients, mut value_gradients): (Vec<_>, Vec<_>) = self
            .shards
            .iter_mut()
            .map(|shard| (&mut shard.policy_gradient.rows[..], &mut shard.value_gradient.rows[..]))
            .unzip();
        let rate_scale = (decay + 0.01) * (1.0 + early_boost);
        rayon::join(
            || self.policy.descend(&mut policy_gradients, POLICY_RATE * rate_scale),
            || self.value.descend(&mut value_gradients, VALUE_RATE * rate_scale),
        );
    }
}

/// What every shard reads during one batch.
struct Batch {
    policy: Policy,
    value: Value,
    policy_weights: BackwardWeights,
    value_weights: BackwardWeights,
    /// Multiplies each decision's entropy bonus. It falls to 1 as the training goes on.
    entropy_scale: f32,
}

/// One core's share of a batch, and the gradients that it found.
struct Shard {
    rng: Xoshiro256PlusPlus,
    policy_gradient: Gradient,
    value_gradient: Gradient,
    decisions: Decisions,
    evaluations: Evaluations,
}

/// How an episode came to its end.
struct Episode {
    outcome: Forecast,
    /// The first position of its ending, if it had one.
    ending: Option<PlayoutState>,
}

impl Shard {
    fn new(rng: &mut impl Rng) -> Shard {
        Shard {
            rng: Xoshiro256PlusPlus::from_rng(rng),
            policy_gradient: Gradient::new(Policy::SHAPE),
            value_gradient: Gradient::new(Value::SHAPE),
            decisions: Decisions::default(),
            evaluations: Evaluations::default(),
        }
    }

    #[inline(always)]
    fn play_batch<S: Simd>(&mut self, simd: S, batch: &Batch) {
        for _ in 0..ROUNDS_PER_SHARD {
            let rng = &mut self.rng;
            let mut start = tables::state_of(&tables::round(rng));
            let is_mixed = rng.random_ratio(1, 5);
            let styles = [(); MAX_SEATS].map(|()| if is_mixed { tables::style(rng) } else { Style::Network });
            // A search plays the policy in every seat, so that is what the value network has to forecast.
            let learners = if is_mixed { Learners::Policy } else { Learners::PolicyAndValue };

            // The ending is where most can be gained, so it is played a second time.
            for _ in 0..2 {
                let episode = self.play_episode(simd, batch, start, &styles);
                self.learn_from_episode(simd, batch, &start.position.board, episode.outcome, learners);
                let Some(ending) = episode.ending else { break };
                start = ending;
            }
        }
    }

    /// Plays on from `state`, and records the decisions and evaluations.
    #[inline(always)]
    fn play_episode<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch,
        mut state: PlayoutState,
        styles: &[Style; MAX_SEATS],
    ) -> Episode {
        let Shard { rng, decisions, evaluations, .. } = self;
        decisions.clear();
        evaluations.clear();

        // Duels are learned early, so most are left to the value network.
        let plays_duel = state.position.board.seats == 2 || rng.random_ratio(1, 3);
        let mut ending = None;
        while state.position.board.phase != Phase::Over {
            if state.is_between_tricks() {
                let players = state.position.board.still_in.len();
                if players == 2 && !plays_duel {
                    return Episode { outcome: batch.value.forecast(&state), ending };
                }
                if ending.is_none() && players > 2 && is_late(&state) {
                    ending = Some(state);
                }
                evaluations.evaluate(simd, &batch.value, &state);
            }

            let observation = state.observation();
            let style = styles[observation.seat.index()];
            let step = if let Phase::Draw(pool) = observation.board.phase {
                game::draw(pool, rng)
            } else if style == Style::Network {
                decisions.decide(simd, &batch.policy, &observation, evaluations.made().len(), rng.random())
            } else {
                Move::Play(style.card(&batch.policy, 1.0, &observation, rng))
            };
            state.apply(step);
        }
        Episode { outcome: Forecast::so_far(&state.position.board), ending }
    }

    /// Walks the episode backwards, trick by trick, with `target` as the λ-return.
    #[inline(always)]
    fn learn_from_episode<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch,
        board: &Board,
        mut target: Forecast,
        learners: Learners,
    ) {
        let Shard { rng, decisions, evaluations, policy_gradient, value_gradient } = self;

        // For each seat, the penalties still to come, discounted as the λ-return is.
        let mut penalties = [0.0; MAX_SEATS];
        let mut latest_first = decisions.made.iter().rev().peekable();
        for (index, evaluation) in evaluations.made().iter().enumerate().rev() {
            while let Some(decision) = latest_first.next_if(|decision| decision.evaluations_before > index) {
                let cost = |forecast| round_cost(board, forecast, decision.seat);
                let feedback = Feedback {
                    regret: cost(&target) - cost(&evaluation.forecast) + penalties[decision.seat.index()],
                    entropy_bonus: batch.entropy_scale * entropy_bonus(decision),
                };
                decisions.learn(simd, decision, feedback, &batch.policy_weights, policy_gradient, rng);
            }
            if learners == Learners::PolicyAndValue && rng.random_bool(SHARE_OF_FORECASTS_LEARNED) {
                evaluation.learn(simd, &target, &batch.value_weights, value_gradient);
            }

            target.move_towards(&evaluation.forecast, 1.0 - LAMBDA);
            penalties = penalties.map(|penalty| LAMBDA * penalty);
            penalties[evaluation.players[0].index()] += evaluation.streak_penalty;
        }
    }
}

/// Whether few cards are hidden in all hands together, which is when a round is played a second time from here.
fn is_late(state: &PlayoutState) -> bool {
    const MOST_HIDDEN: usize = 22;

    let board = &state.position.board;
    board.still_in.iter().map(|seat| state.memory.hidden(seat)).sum::<usize>() <= MOST_HIDDEN
}

/// The reward for keeping several moves in use. It is larger late in a round, as the gaps between moves are.
fn entropy_bonus(decision: &Decision) -> f32 {
    const EARLY: f32 = 0.002;
    const LATE: f32 = 0.01;
    const UNSEEN_WHEN_EARLY: f32 = 24.0;
    const UNSEEN_WHEN_LATE: f32 = 10.0;

    let lateness = (UNSEEN_WHEN_EARLY - decision.unseen_cards as f32) / (UNSEEN_WHEN_EARLY - UNSEEN_WHEN_LATE);
    EARLY + (LATE - EARLY) * lateness.clamp(0.0, 1.0)
}

/// Which networks learn from a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Learners {
    Policy,
    PolicyAndValue,
}
