//! Easy: a beginner, who knows that high cards are bad but often forgets to look at the table.

use rand::{Rng, RngExt};

use super::{normal, observation::Observation, random_card};
use crate::cards::Card;

/// How often Easy plays Normal's card instead of a random one.
const CHANCE_OF_NORMAL_PLAY: f64 = 0.15;

pub fn choose(observation: &Observation, rng: &mut impl Rng) -> Card {
    // Even a beginner sees the chance to hand over a high card when they can't follow suit.
    let is_void = observation.board.trick.led_suit().is_some_and(|led| observation.hand.ranks(led).is_empty());
    if is_void || rng.random_bool(CHANCE_OF_NORMAL_PLAY) {
        normal::choose(observation)
    } else {
        random_card(normal::avoiding_suits_just_cut(observation), rng)
    }
}
