//! Finds deals on which skill matters.
//!
//! It uses only the heuristic players, so that new network weights don't change which deals it picks.

use rand::{Rng, RngExt};

use super::{Level, choose::heuristic_card, memory::Memory, playout_state::PlayoutState, random_card};
use crate::rules::{Position, Seat};

/// Each kind of player plays a deal this many times.
const TRIES: u8 = 8;
/// A careful player must finish this high on average, and a careless one this low.
const CAREFUL_PLACE: f32 = 1.75;
const CARELESS_PLACE: f32 = 3.25;
/// One card in this many is a slip, so that a deal is not picked for one lucky line of play.
const CARDS_PER_SLIP: u32 = 20;

/// Whether, against three Hard players, the seat mostly goes out early with Hard's play and late with Easy's.
pub fn rewards_skill(start: &Position, seat: Seat, rng: &mut impl Rng) -> bool {
    let state = PlayoutState { position: *start, memory: Memory::at_deal(start, None) };
    mean_place(state, seat, Level::Hard, rng) <= CAREFUL_PLACE
        && mean_place(state, seat, Level::Easy, rng) >= CARELESS_PLACE
}

fn mean_place(state: PlayoutState, seat: Seat, level: Level, rng: &mut impl Rng) -> f32 {
    let total: u8 = (0..TRIES).map(|_| place(state, seat, level, rng)).sum();
    f32::from(total) / f32::from(TRIES)
}

/// Where the seat finishes in one round at this level.
fn place(mut state: PlayoutState, seat: Seat, level: Level, rng: &mut impl Rng) -> u8 {
    loop {
        if let Some(place) = state.position.board.place(seat) {
            return place;
        }
        state.advance(rng, |observation, rng| {
            if observation.seat != seat {
                heuristic_card(Level::Hard, observation, rng)
            } else if rng.random_ratio(1, CARDS_PER_SLIP) {
                random_card(observation.playable(), rng)
            } else {
                heuristic_card(level, observation, rng)
            }
        });
    }
}
