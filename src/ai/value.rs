//! The value network, which forecasts how an imagined round ends from the start of a trick.

use std::sync::LazyLock;

use fearless_simd::{Level as Instructions, Simd, dispatch};

use super::{
    forecast::Forecast,
    network::{Network, Sums, softmax},
    prospects::{self, CROWDS, ProspectRows},
    world::World,
};
use crate::rules::{MAX_SEATS, SeatList};

pub static VALUE: LazyLock<Value> = LazyLock::new(|| Value::new(include_bytes!("../../assets/value.bin")));

#[derive(Clone)]
pub struct Value {
    pub network: Network<{ Value::BLOCKS }>,
    pub instructions: Instructions,
}

impl Value {
    pub const BLOCKS: usize = 1;
    /// One for each part of a `Forecast`.
    pub const HEADS: usize = 3;
    pub const OUTPUTS: usize = prospects::ROWS;
    pub const ROWS: usize = Value::OUTPUTS + CROWDS * Value::HEADS;
    /// The places that a point of the third head stands for, for each opponent still in.
    pub const PLACES: f32 = 0.15;

    pub fn new(weights: &[u8]) -> Value {
        Value { network: Network::new(weights, Value::ROWS), instructions: Instructions::new() }
    }

    /// The row of output weights of the first head, with this many players still in.
    pub fn heads(players: usize) -> usize {
        Value::OUTPUTS + prospects::crowd(players) * Value::HEADS
    }

    /// Someone must be about to lead.
    pub fn forecast(&self, world: &World) -> Forecast {
        dispatch!(self.instructions, simd => self.forecast_with(simd, world, |_, _| ()))
    }

    /// Also shows `watch` the rows and sums of each player, starting with the leader.
    #[inline(always)]
    pub fn forecast_with<S: Simd>(
        &self,
        simd: S,
        world: &World,
        mut watch: impl FnMut(&ProspectRows, &Sums<S, { Value::BLOCKS }>),
    ) -> Forecast {
        let board = &world.position.board;
        let players: SeatList = board.still_to_play().collect();
        let (count, mut rows) = (players.len(), ProspectRows::new());
        let mut outputs = [[0.0; MAX_SEATS]; Value::HEADS];
        for index in 0..count {
            prospects::describe(world, &players, index, &mut rows);
            let sums = self.network.add(simd, Sums::zero(simd), &rows);
            for (head, outputs) in outputs.iter_mut().enumerate() {
                outputs[index] = self.network.output(simd, &sums, Value::heads(count) + head);
            }
            watch(&rows, &sums);
        }
        let [mut last, mut first, ahead] = outputs;
        softmax(&mut last[..count], 1.0);
        if board.order.is_empty() {
            softmax(&mut first[..count], 1.0);
        } else {
            first.fill(0.0);
        }
        // The places add up to the same, however the round goes.
        let (opponents, mean) = ((count - 1) as f32, ahead[..count].iter().sum::<f32>() / count as f32);
        let mut forecast = Forecast::so_far(board);
        for (index, seat) in players.iter().enumerate() {
            let share = 0.5 + Value::PLACES * (ahead[index] - mean);
            forecast.last[seat.index()] = last[index];
            forecast.first[seat.index()] = first[index];
            forecast.ahead[seat.index()] = board.order.len() as f32 + opponents * share;
        }
        forecast
    }
}
