//! Rounds of every kind for the property tests.

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    ai::random_card,
    game,
    rules::{
        CutDraw, Direction, Draw, FirstTrick, Handicap, MAX_SEATS, MIN_SEATS, Move, Opening, Phase, Preset, Round,
        Ruleset, Seat, Take, Trump,
    },
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}

pub fn seeded_rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

#[derive(Clone, Debug)]
pub struct Table {
    pub rules: Ruleset,
    pub seats: usize,
    pub handicap: Option<Handicap>,
    pub seed: u64,
}

prop_compose! {
    pub fn any_rules()(
        decks in select(&[1, 1, 2]),
        opening in select(&[Opening::Any, Opening::Ace]),
        first_trick in select(&[FirstTrick::Ordinary, FirstTrick::Safe]),
        draw in select(&[Draw::Never, Draw::Duel, Draw::Always]),
        cut_draw in select(&[CutDraw::Loses, CutDraw::PicksUp]),
        take in select(&[Take::Off, Take::Off, Take::Leader, Take::Anyone]),
        direction in select(&[Direction::Clockwise, Direction::Anticlockwise]),
        trump in select(&[Trump::Off, Trump::Forced, Trump::Optional]),
    ) -> Ruleset {
        Ruleset { decks, opening, first_trick, draw, cut_draw, take, direction, trump, ..Preset::Bondi.ruleset(4) }
    }
}

prop_compose! {
    pub fn any_table()(
        rules in any_rules(),
        seats in prop_oneof![3..=5_usize, MIN_SEATS..=MAX_SEATS],
        handicap in prop::option::of(Handicap::COUNTS),
        seed: u64,
    ) -> Table {
        Table { rules, seats, handicap: handicap.map(|count| Handicap { seat: Seat(1), count }), seed }
    }
}

impl Table {
    /// Plays a round at random, and returns it as it stood at `count` of its turns.
    pub fn sample_turns(&self, count: usize) -> Vec<Round> {
        let rng = &mut seeded_rng(self.seed);
        let mut round = Round::new(self.rules, game::deal(&self.rules, self.seats, self.handicap, rng)).unwrap();
        let mut turns = Vec::new();
        loop {
            let position = round.position();
            let step = match (position.board.phase, position.board.takers().last()) {
                (Phase::Over, _) => break,
                (Phase::Draw(pool), _) => game::draw(pool, rng),
                (_, Some(taker)) if rng.random_ratio(1, 15) => Move::Take(taker),
                _ => Move::Play(random_card(position.board.playable(position.hand(position.board.turn)), rng)),
            };
            if position.board.phase == Phase::Play {
                turns.push(round.moves().len());
            }
            round.play(step).unwrap();
        }

        let replay_until = |&turn: &usize| {
            let mut earlier = Round::new(self.rules, round.deal().clone()).unwrap();
            for &step in &round.moves()[..turn] {
                earlier.play(step).unwrap();
            }
            earlier
        };
        turns.sample(rng, count).map(replay_until).collect()
    }
}

/// A round from a record's `hands`, `leader` and so on, given without the braces.
pub fn round(fields: &str) -> Round {
    let json = format!(r#"{{"format": 1, {fields}}}"#);
    let record: game::Record = serde_json::from_str(&json).unwrap();
    record.replay().unwrap()
}
