//! A beginner, who knows that high cards are bad but often forgets to look at the table.

use rand::{Rng, RngExt};

use super::{normal, outlook::Outlook, random_card};
use crate::cards::Card;

const ATTENTION: f64 = 0.15;

pub fn choose(outlook: &Outlook, rng: &mut impl Rng) -> Card {
    // Nobody misses the chance to hand over a high card.
    let is_void = outlook.board.trick.led_suit().is_some_and(|led| outlook.hand.ranks(led).is_empty());
    if is_void || rng.random_bool(ATTENTION) {
        normal::habit(outlook)
    } else {
        random_card(normal::not_just_cut(outlook), rng)
    }
}
