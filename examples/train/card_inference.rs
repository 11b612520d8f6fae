//! Learns `CardInference`'s weights by predicting who holds each hidden card, in rounds between several styles.

use bondi::internals::{
    ai::learning::{BLOCK, CardInference, INFERENCE_FEATURES, INFERENCE_UNIT, Memory, Policy, Style, exp},
    game,
    rules::{MAX_SEATS, Move, Phase, Round, Seat},
};
use rand::{Rng, RngExt};

use crate::{adam::Adam, gradient::Row, tables};

const BATCHES: u16 = 600;
const ROUNDS_PER_BATCH: usize = 200;

/// Each style's weights make one row.
const BLOCKS: usize = INFERENCE_FEATURES.div_ceil(BLOCK);

pub fn train(policy: &Policy, rng: &mut impl Rng) -> Vec<u8> {
    let mut optimiser = Adam::<BLOCKS>::new(Style::ALL.len(), INFERENCE_UNIT, |_| 0.0);
    let mut gradient = [Row::ZERO; Style::ALL.len()];
    for batch in 0..BATCHES {
        for _ in 0..ROUNDS_PER_BATCH {
            play_round(policy, rng, |round, styles| add_gradient(round, styles, &optimiser.weights, &mut gradient));
        }
        optimiser.descend(&mut [&mut gradient], 0.03 * f32::from(BATCHES - batch) / f32::from(BATCHES));
    }

    optimiser.rounded().chunks(BLOCKS * BLOCK).flat_map(|row| &row[..INFERENCE_FEATURES]).copied().collect()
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
fn add_gradient(round: &Round, styles: &[Style], weights: &[Row<BLOCKS>], gradient: &mut [Row<BLOCKS>]) {
    let view = round.public_view();
    let memory = Memory::of(&view);
    let inference = CardInference::of(&view);
    let row = |seat: Seat| styles[seat.index()] as usize;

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
            let sum: f32 = inference.features(seat, card).map(|feature| weights[row(seat)].units()[feature]).sum();
            sum.min(20.0)
        };
        let possible_holders = priors.iter().filter(|&&(seat, _)| memory.may_hide(seat, card.suit()));
        let odds: Vec<_> = possible_holders.map(|&(seat, prior)| (seat, prior * exp(log_odds(seat)))).collect();
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();

        for (seat, odds) in odds {
            let error = odds / total - f32::from(seat == holder);
            for feature in inference.features(seat, card) {
                gradient[row(seat)].units_mut()[feature] += error;
            }
        }
    }
}
