//! The value network, which forecasts how a round ends from the start of a trick, given every hand.

use std::sync::LazyLock;

use fearless_simd::{Level as Instructions, Simd, dispatch};

use super::{
    forecast::Forecast,
    network::{Network, Sums, softmax},
    playout_state::PlayoutState,
    value_features::{self, SIZE_CLASSES, ValueRows},
};
use crate::rules::{MAX_SEATS, SeatList};

pub static VALUE: LazyLock<Value> = LazyLock::new(|| Value::new(include_bytes!("../../assets/value.bin")));

#[derive(Clone)]
pub struct Value {
    pub network: Network<{ Value::BLOCKS }>,
    /// The SIMD instructions to run it with.
    pub instructions: Instructions,
}

impl Value {
    pub const BLOCKS: usize = 1;
    /// The network has one output for each field of a `Forecast`.
    pub const HEADS: usize = 3;
    /// The first row of output weights.
    pub const OUTPUTS: usize = value_features::ROWS;
    pub const ROWS: usize = Value::OUTPUTS + SIZE_CLASSES * Value::HEADS;
    /// The places that a point of the third head stands for, for each opponent still in.
    pub const PLACES_PER_POINT: f32 = 0.15;

    pub fn new(weights: &[u8]) -> Value {
        Value { network: Network::new(weights, Value::ROWS), instructions: Instructions::new() }
    }

    /// The row of output weights of the first head, with this many players still in.
    pub fn first_head_row(players: usize) -> usize {
        Value::OUTPUTS + value_features::size_class(players) * Value::HEADS
    }

    /// Someone must be about to lead.
    pub fn forecast(&self, state: &PlayoutState) -> Forecast {
        dispatch!(self.instructions, simd => self.forecast_with(simd, state, |_, _| ()))
    }

    /// Like `forecast`, but also calls `on_player` with the rows and sums of each player, starting with the leader.
    #[inline(always)]
    pub fn forecast_with<S: Simd>(
        &self,
        simd: S,
        state: &PlayoutState,
        mut on_player: impl FnMut(&ValueRows, &Sums<S, { Value::BLOCKS }>),
    ) -> Forecast {
        let board = &state.position.board;
        let players: SeatList = board.still_to_play().collect();
        let count = players.len();

        let mut rows = ValueRows::new();
        let mut outputs = [[0.0; MAX_SEATS]; Value::HEADS];
        for index in 0..count {
            value_features::encode(state, &players, index, &mut rows);
            let sums = self.network.add(simd, Sums::zero(simd), &rows);
            for (head, outputs) in outputs.iter_mut().enumerate() {
                outputs[index] = self.network.output(simd, &sums, Value::first_head_row(count) + head);
            }
            on_player(&rows, &sums);
        }

        let [mut loses, mut first_out, ahead] = outputs;
        softmax(&mut loses[..count], 1.0);
        if board.order.is_empty() {
            softmax(&mut first_out[..count], 1.0);
        } else {
            first_out.fill(0.0);
        }

        // The places add up to the same however the round goes, so the outputs are centred on their mean.
        let mean = ahead[..count].iter().sum::<f32>() / count as f32;
        let opponents = (count - 1) as f32;
        let mut forecast = Forecast::so_far(board);
        for (index, seat) in players.iter().enumerate() {
            let share = 0.5 + Value::PLACES_PER_POINT * (ahead[index] - mean);
            forecast.loses[seat.index()] = loses[index];
            forecast.first_out[seat.index()] = first_out[index];
            forecast.players_ahead[seat.index()] = board.order.len() as f32 + opponents * share;
        }
        forecast
    }
}
