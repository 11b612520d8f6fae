//! The critic: the value network sees every hand, so a move is judged against the deal and not against luck.

use bondi::internals::{
    ai::learning::{Forecast, PlayoutState, Units, Value, ValuePass},
    rules::{MAX_SEATS, SeatList},
};
use fearless_simd::Simd;

use crate::gradient::{BackwardWeights, Gradient, through_relu};

/// The value network's forecast at the start of a trick.
#[derive(Default)]
pub struct Evaluation {
    pub forecast: Forecast,
    /// Those still in, starting with the leader.
    pub players: SeatList,
    /// What the trick before cost the leader, for prolonging a cut streak.
    pub streak_penalty: f32,
    is_anyone_out: bool,
    pass: ValuePass,
}

/// One round's forecasts. They are large, so they are written over from round to round.
#[derive(Default)]
pub struct Evaluations {
    slots: Vec<Evaluation>,
    count: usize,
}

impl Evaluations {
    pub fn clear(&mut self) {
        self.count = 0;
    }

    pub fn made(&self) -> &[Evaluation] {
        &self.slots[..self.count]
    }

    #[inline(always)]
    pub fn evaluate<S: Simd>(&mut self, simd: S, value: &Value, state: &PlayoutState) {
        if self.count == self.slots.len() {
            self.slots.push(Evaluation::default());
        }
        let evaluation = &mut self.slots[self.count];
        self.count += 1;

        let board = &state.position.board;
        evaluation.forecast = value.forecast_with(simd, state, &mut evaluation.pass);
        evaluation.players = board.still_to_play().collect();
        evaluation.streak_penalty = state.streak_penalty();
        evaluation.is_anyone_out = !board.order.is_empty();
    }
}

impl Evaluation {
    /// Adds the gradient of the forecast's error against `target` to `gradient`.
    #[inline(always)]
    pub fn learn<S: Simd>(&self, simd: S, target: &Forecast, weights: &BackwardWeights, gradient: &mut Gradient) {
        let Evaluation { forecast, pass, .. } = self;
        let count = self.players.len();

        let mut first_errors = [Units::zero(simd); MAX_SEATS];
        for (index, seat) in self.players.iter().enumerate() {
            let seat = seat.index();
            let head_errors = [
                forecast.loses[seat] - target.loses[seat],
                if self.is_anyone_out { 0.0 } else { forecast.first_out[seat] - target.first_out[seat] },
                (forecast.players_ahead[seat] - target.players_ahead[seat]) / (count - 1) as f32,
            ];

            let second = &pass.second[index];
            let mut errors = Units::zero(simd);
            for (head, error) in head_errors.into_iter().enumerate() {
                errors += gradient.through_output(simd, weights, Value::output_of(head, count), second, error);
            }
            let errors = through_relu(simd, second, errors);

            first_errors[index] += errors.units(simd);
            for (layer, neighbour) in Value::neighbours(index, count) {
                first_errors[neighbour] +=
                    gradient.through_layer(simd, weights, layer, &pass.first[neighbour], &errors);
            }
        }

        for ((rows, first), errors) in pass.rows.iter().zip(&pass.first).zip(first_errors) {
            let errors = through_relu(simd, first, errors);
            gradient.through_embedding(simd, 0, rows, errors.units(simd));
        }
    }
}
