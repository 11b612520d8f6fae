//! The mix of rules and opponents that training meets.

use bondi::internals::{
    ai::learning::{Memory, PlayoutState, Style},
    game,
    rules::{Draw, FirstTrick, Handicap, Preset, Round, Scoring, Seat, Take, Trump},
};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// A random style, which is the network twice as often as each other style.
pub fn style(rng: &mut impl Rng) -> Style {
    let league = [Style::Network, Style::Network, Style::Erratic, Style::Hard, Style::Normal, Style::Simple];
    *league.choose(rng).expect("not empty")
}

/// A random round: mostly the presets at common sizes, with every option now and then.
pub fn round(rng: &mut impl Rng) -> Round {
    let preset = match rng.random_range(0..20) {
        0..11 => Preset::Bondi,
        11..13 => Preset::Getaway,
        13 => Preset::Kazhutha,
        14..18 => Preset::Donkey,
        _ => Preset::Punjab,
    };
    let seats = match rng.random_range(0..20) {
        0 => rng.random_range(preset.seats()),
        1 => 2,
        2..5 => 3,
        5..17 => 4,
        _ => rng.random_range(5..=7),
    };

    let mut rules = preset.ruleset(seats);
    if rng.random_ratio(1, 10) {
        rules.decks = rng.random_range(preset.decks(seats));
        rules.draw = *[Draw::Never, Draw::Duel, Draw::Always].choose(rng).expect("not empty");
        rules.first_trick = if rng.random() { FirstTrick::Safe } else { FirstTrick::Ordinary };
        rules.trump = *[Trump::Off, Trump::Forced, Trump::Optional].choose(rng).expect("not empty");
        rules.take = if rng.random() { Take::Off } else { Take::Leader };
        rules.scoring = if rng.random() { Scoring::LOSSES } else { Scoring::PENALTY };
    }

    let handicap = Handicap { seat: Seat(rng.random_range(0..seats as u8)), count: rng.random_range(2..=4) };
    let handicap = (rules.handicap && rng.random_ratio(1, 3)).then_some(handicap);
    let deal = game::deal(&rules, seats, handicap, rng);
    Round::new(rules, deal).expect("a shuffled deal is valid")
}

pub fn state_of(round: &Round) -> PlayoutState {
    PlayoutState { position: *round.position(), memory: Memory::of(&round.public_view()) }
}
