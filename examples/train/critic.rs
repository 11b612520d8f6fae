//! The value network's side of training. It sees every hand, so a move is judged against the deal and not against luck.

use std::ops::Range;

use bondi::internals::{
    ai::learning::{Forecast, Value, World},
    rules::SeatList,
};
use fearless_simd::Simd;

use crate::vector::{Hidden, Row, Slope};

/// The start of a trick.
pub struct Moment {
    pub forecast: Forecast,
    players: SeatList,
    is_anyone_out: bool,
    /// Where its players start among the round's prospects.
    first: usize,
}

/// One round's forecasts.
#[derive(Default)]
pub struct Moments {
    pub seen: Vec<Moment>,
    prospects: Vec<(Range<usize>, Hidden<{ Value::BLOCKS }>)>,
    rows: Vec<u16>,
}

impl Moments {
    pub fn clear(&mut self) {
        self.seen.clear();
        self.prospects.clear();
        self.rows.clear();
    }

    #[inline(always)]
    pub fn forecast<S: Simd>(&mut self, simd: S, value: &Value, world: &World) {
        let (board, first) = (&world.position.board, self.prospects.len());
        let forecast = value.forecast_with(
            simd,
            world,
            #[inline(always)]
            |rows, sums| {
                self.prospects.push((self.rows.len()..self.rows.len() + rows.len(), Hidden::of(sums)));
                self.rows.extend_from_slice(rows);
            },
        );
        let (players, is_anyone_out) = (board.still_to_play().collect(), !board.order.is_empty());
        self.seen.push(Moment { forecast, players, is_anyone_out, first });
    }

    #[inline(always)]
    pub fn learn<S: Simd>(
        &self,
        simd: S,
        moment: &Moment,
        target: &Forecast,
        weights: &[Row<{ Value::BLOCKS }>],
        gradient: &mut [Row<{ Value::BLOCKS }>],
    ) {
        let (forecast, count) = (&moment.forecast, moment.players.len());
        for (seat, (rows, hidden)) in moment.players.iter().zip(&self.prospects[moment.first..]) {
            let (seat, mut slope) = (seat.index(), Slope::zero(simd));
            let errors = [
                forecast.last[seat] - target.last[seat],
                if moment.is_anyone_out { 0.0 } else { forecast.first[seat] - target.first[seat] },
                (forecast.ahead[seat] - target.ahead[seat]) / (count - 1) as f32,
            ];
            for (head, error) in errors.into_iter().enumerate() {
                let output = Value::heads(count) + head;
                slope.blame(simd, hidden, &weights[output], &mut gradient[output], error);
            }
            slope.add_to(simd, gradient, &self.rows[rows.clone()]);
        }
    }
}
