//! Learns `CardInference`'s weights by predicting who holds each hidden card, in rounds between several styles.

use bondi::internals::{
    ai::learning::{CardInference, INFERENCE_FEATURES, INFERENCE_UNIT, Memory, Policy, Row, Style, WIDTH, exp},
    game,
    rules::{MAX_SEATS, Move, Phase, Round, Seat},
};
use rand::{Rng, RngExt};

use crate::{adam::Adam, gradient::ZERO_ROW, tables};

const BATCHES: u16 = 600;
const ROUNDS_PER_BATCH: usize = 200;

/// The learning rate at the start, on the scale that weights are stored in.
const RATE: f32 = 1.0;
/// The weights of all styles lie end to end, as in their file.
const WEIGHTS: usize = Style::ALL.len() * INFERENCE_FEATURES;

pub fn train(policy: &Policy, rng: &mut impl Rng) -> Vec<u8> {
    let rows = WEIGHTS.div_ceil(WIDTH);
    let mut optimiser = Adam::new(rows, |_| 0.0);
    let mut gradient = vec![ZERO_ROW; rows];
    for batch in 0..BATCHES {
        for _ in 0..ROUNDS_PER_BATCH {
            play_round(policy, rng, |round, styles| add_gradient(round, styles, &optimiser.weights, &mut gradient));
        }
        optimiser.descend(&mut [&mut gradient], RATE * f32::from(BATCHES - batch) / f32::from(BATCHES));
    }

    optimiser.rounded()[..WEIGHTS].to_vec()
}

/// Plays a round until two players are left, and calls `on_sample` after one move in twenty.
fn play_round(policy: &Policy, rng: &mut impl Rng, mut on_sample: impl FnMut(&Round, &[Style])) {
    let mut round = tables::round(rng);
    let styles = [(); MAX_SEATS].map(|()| tables::style(rng));
    let mut state = tables::state_of(&round);
    while state.position.board.still_in.len() > 2 {
        let observation = state.observation();
        let step = match observation.board.phase {
            Phase::Draw(pool) => game::draw(pool, rng),
            _ => Move::Play(styles[observation.seat.index()].card(policy, 1.0, &observation, rng)),
        };
        state.apply(step);
        round.play(step).expect("every style plays legally");
        if rng.random_ratio(1, 20) {
            on_sample(&round, &styles);
        }
    }
}

/// Softmax regression over the seats that could hide each card.
fn add_gradient(round: &Round, styles: &[Style], weights: &[Row], gradient: &mut [Row]) {
    let view = round.public_view();
    let memory = Memory::of(&view);
    let inference = CardInference::of(&view);
    let indices = |seat: Seat, card| {
        let first = styles[seat.index()] as usize * INFERENCE_FEATURES;
        inference.features(seat, card).map(move |feature| first + feature)
    };

    let mut hidden_cards = Vec::new();
    for seat in view.board.still_in.iter() {
        let hidden = round.position().hand(seat).minus(memory.shown(seat));
        hidden_cards.extend(hidden.iter().map(|card| (seat, card)));
    }

    // A seat that can hide few kinds of card is likelier to hide any one of them.
    let prior = |seat| {
        let possible = hidden_cards.iter().filter(|(_, card)| memory.may_hide(seat, card.suit())).count();
        memory.hidden(seat) as f32 / possible.max(1) as f32
    };
    let priors: Vec<_> = view.board.still_in.iter().map(|seat| (seat, prior(seat))).collect();

    for &(holder, card) in &hidden_cards {
        let log_odds = |seat| {
            let sum: f32 = indices(seat, card).map(|index| weights[index / WIDTH].0[index % WIDTH]).sum();
            (sum / INFERENCE_UNIT).min(20.0)
        };
        let possible_holders = priors.iter().filter(|&&(seat, _)| memory.may_hide(seat, card.suit()));
        let odds: Vec<_> = possible_holders.map(|&(seat, prior)| (seat, prior * exp(log_odds(seat)))).collect();
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();

        for (seat, odds) in odds {
            let error = odds / total - f32::from(seat == holder);
            for index in indices(seat, card) {
                gradient[index / WIDTH].0[index % WIDTH] += error;
            }
        }
    }
}
