//! The critic: the value network sees every hand, so a move is judged against the deal and not against luck.

use std::ops::Range;

use bondi::internals::{
    ai::learning::{Forecast, PlayoutState, Value},
    rules::SeatList,
};
use fearless_simd::Simd;

use crate::gradient::{Activations, HiddenGradient, Row};

/// The value network's forecast at the start of a trick.
pub struct Evaluation {
    pub forecast: Forecast,
    players: SeatList,
    is_anyone_out: bool,
    /// The index of its first player's pass in `Evaluations::passes`.
    first_pass: usize,
}

/// One run of the network, for one player.
struct ForwardPass {
    /// Where its input is in `Evaluations::rows`.
    rows: Range<usize>,
    hidden: Activations<{ Value::BLOCKS }>,
}

/// One round's forecasts.
#[derive(Default)]
pub struct Evaluations {
    pub made: Vec<Evaluation>,
    passes: Vec<ForwardPass>,
    rows: Vec<u16>,
}

impl Evaluations {
    pub fn clear(&mut self) {
        self.made.clear();
        self.passes.clear();
        self.rows.clear();
    }

    #[inline(always)]
    pub fn forecast<S: Simd>(&mut self, simd: S, value: &Value, state: &PlayoutState) {
        let first_pass = self.passes.len();
        let forecast = value.forecast_with(
            simd,
            state,
            #[inline(always)]
            |rows, sums| {
                let start = self.rows.len();
                self.rows.extend_from_slice(rows);
                self.passes.push(ForwardPass { rows: start..self.rows.len(), hidden: Activations::of(sums) });
            },
        );

        let board = &state.position.board;
        let players = board.still_to_play().collect();
        let is_anyone_out = !board.order.is_empty();
        self.made.push(Evaluation { forecast, players, is_anyone_out, first_pass });
    }

    /// Adds the gradient of one evaluation's error against `target` to `gradient`.
    #[inline(always)]
    pub fn learn<S: Simd>(
        &self,
        simd: S,
        evaluation: &Evaluation,
        target: &Forecast,
        weights: &[Row<{ Value::BLOCKS }>],
        gradient: &mut [Row<{ Value::BLOCKS }>],
    ) {
        let forecast = &evaluation.forecast;
        let count = evaluation.players.len();
        for (seat, ForwardPass { rows, hidden }) in evaluation.players.iter().zip(&self.passes[evaluation.first_pass..])
        {
            let seat = seat.index();
            let errors = [
                forecast.loses[seat] - target.loses[seat],
                if evaluation.is_anyone_out { 0.0 } else { forecast.first_out[seat] - target.first_out[seat] },
                (forecast.players_ahead[seat] - target.players_ahead[seat]) / (count - 1) as f32,
            ];

            let mut hidden_gradient = HiddenGradient::zero(simd);
            for (head, error) in errors.into_iter().enumerate() {
                let output = Value::first_head_row(count) + head;
                hidden_gradient.backpropagate(simd, hidden, &weights[output], &mut gradient[output], error);
            }
            hidden_gradient.add_to(simd, gradient, &self.rows[rows.clone()]);
        }
    }
}
