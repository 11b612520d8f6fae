//! The two random steps of a round: the deal and a draw. Their outcomes are recorded, never their seeds.

use rand::{
    Rng,
    seq::{IteratorRandom, SliceRandom},
};

use crate::{
    cards::Hand,
    rules::{Deal, Handicap, Move, Ruleset},
};

pub fn deal(rules: &Ruleset, seats: usize, handicap: Option<Handicap>, rng: &mut impl Rng) -> Deal {
    Deal::shuffled(rules.decks, seats, handicap, |pack| pack.shuffle(rng))
}

/// Draws from the pool of a `Phase::Draw`. A card that is there twice is twice as likely.
pub fn draw(pool: Hand, rng: &mut impl Rng) -> Move {
    Move::Draw(pool.iter().choose(rng).expect("a draw is due only from a waste with cards"))
}
