//! The value network, which forecasts how a round ends from the start of a trick, given every hand.
//!
//! One layer reads each player's hand. A dense layer then joins it with those of the next and the previous player.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::{Level as Instructions, Simd, dispatch};

use super::{
    encoding::{SIZE_CLASSES, size_class},
    forecast::Forecast,
    network::{Activations, Network, Shape, Units, softmax},
    playout_state::PlayoutState,
    value_features::{self, ValueRows},
};
use crate::rules::{MAX_SEATS, SeatList};

pub static VALUE: LazyLock<Value> = LazyLock::new(|| Value::new(include_bytes!("../../assets/value.bin")));

#[derive(Clone)]
pub struct Value {
    pub network: Network,
    /// The SIMD instructions to run it with.
    pub instructions: Instructions,
}

/// What the network made of each player still in, starting with the leader.
#[derive(Default)]
pub struct ValuePass {
    pub rows: ArrayVec<ValueRows, MAX_SEATS>,
    pub first: ArrayVec<Activations, MAX_SEATS>,
    pub second: ArrayVec<Activations, MAX_SEATS>,
}

impl Value {
    /// The network has one output for each field of a `Forecast`.
    pub const HEADS: usize = 3;
    /// The dense layer reads the player, the next player and the previous one.
    const NEIGHBOURS: usize = 3;
    pub const SHAPE: Shape = Shape {
        embedding_rows: value_features::ROWS,
        dense_layers: SIZE_CLASSES * Value::NEIGHBOURS,
        outputs: SIZE_CLASSES * Value::HEADS,
    };
    /// The places that a point of the third head stands for, for each opponent still in.
    const PLACES_PER_POINT: f32 = 0.15;

    pub fn new(weights: &[u8]) -> Value {
        Value { network: Network::new(weights, Value::SHAPE), instructions: Instructions::new() }
    }

    /// The output of a `head`, with this many players still in.
    pub fn output_of(head: usize, players: usize) -> usize {
        size_class(players) * Value::HEADS + head
    }

    /// The inputs to the second layer of the player at `index`: for each, its dense layer and whose hand it reads.
    #[inline(always)]
    pub fn neighbours(index: usize, players: usize) -> [(usize, usize); Value::NEIGHBOURS] {
        let first_layer = size_class(players) * Value::NEIGHBOURS;
        let next = if index + 1 == players { 0 } else { index + 1 };
        let previous = index.checked_sub(1).unwrap_or(players - 1);
        [(first_layer, index), (first_layer + 1, next), (first_layer + 2, previous)]
    }

    /// Someone must be about to lead.
    pub fn forecast(&self, state: &PlayoutState) -> Forecast {
        dispatch!(self.instructions, simd => self.forecast_with(simd, state, &mut ValuePass::default()))
    }

    /// Like `forecast`, but leaves the network's work in `pass`.
    #[inline(always)]
    pub fn forecast_with<S: Simd>(&self, simd: S, state: &PlayoutState, pass: &mut ValuePass) -> Forecast {
        let board = &state.position.board;
        let players: SeatList = board.still_to_play().collect();
        let count = players.len();

        pass.rows.clear();
        pass.first.clear();
        for index in 0..count {
            pass.rows.push(ValueRows::new());
            value_features::encode(state, &players, index, &mut pass.rows[index]);
            pass.first.push(self.network.embed(simd, 0, &pass.rows[index]).relu());
        }

        pass.second.clear();
        let mut outputs = [[0.0; MAX_SEATS]; Value::HEADS];
        for index in 0..count {
            let mut sums = Units::load(simd, &pass.first[index].values);
            for (layer, neighbour) in Value::neighbours(index, count) {
                sums.add_layer(simd, &self.network.layers[layer], &pass.first[neighbour]);
            }
            pass.second.push(sums.relu());

            for (head, outputs) in outputs.iter_mut().enumerate() {
                outputs[index] = self.network.output(simd, Value::output_of(head, count), &pass.second[index]);
            }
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
