//! The expected result of a round, as a playout or the value network gives it.

use crate::rules::{Board, MAX_SEATS, Phase};

/// How a round is expected to end. Each array is indexed by seat, and is certain for whoever is out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The chance of losing.
    pub loses: [f32; MAX_SEATS],
    /// The chance of going out first.
    pub first_out: [f32; MAX_SEATS],
    /// The expected number of players who finish ahead.
    pub players_ahead: [f32; MAX_SEATS],
}

impl Forecast {
    /// Only what has already happened, which is everything once the round is over.
    #[inline]
    pub fn so_far(board: &Board) -> Forecast {
        let mut forecast = Forecast::default();
        for (ahead, seat) in board.order.iter().enumerate() {
            forecast.players_ahead[seat.index()] = ahead as f32;
            forecast.first_out[seat.index()] = f32::from(ahead == 0);
            forecast.loses[seat.index()] = f32::from(board.phase == Phase::Over && ahead + 1 == board.order.len());
        }
        forecast
    }

    /// The forecast with two players left, of whom the one to move loses with the chance `movers_loss`.
    pub fn of_duel(board: &Board, movers_loss: f32) -> Forecast {
        let mut forecast = Forecast::so_far(board);
        for (seat, loss) in [(board.turn, movers_loss), (board.after(board.turn), 1.0 - movers_loss)] {
            forecast.loses[seat.index()] = loss;
            forecast.first_out[seat.index()] = if board.order.is_empty() { 1.0 - loss } else { 0.0 };
            forecast.players_ahead[seat.index()] = board.order.len() as f32 + loss;
        }
        forecast
    }

    /// Interpolates linearly, by this `share` of the way to `other`.
    #[cfg(feature = "internals")]
    #[inline]
    pub fn move_towards(&mut self, other: &Forecast, share: f32) {
        let interpolate = |own: &mut [f32; MAX_SEATS], other: &[f32; MAX_SEATS]| {
            for (own, other) in own.iter_mut().zip(other) {
                *own += share * (other - *own);
            }
        };
        interpolate(&mut self.loses, &other.loses);
        interpolate(&mut self.first_out, &other.first_out);
        interpolate(&mut self.players_ahead, &other.players_ahead);
    }
}
