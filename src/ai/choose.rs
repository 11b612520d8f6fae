//! Chooses a computer player's move, at any level.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Effort, Level, easy, hard, memory::Memory, normal, observation::Observation, random_card, search};
use crate::{
    cards::Card,
    rules::{Move, SeatView},
};

/// The seat's move, which may be to take a hand. It must be the seat's turn to play a card.
pub fn choose(level: Level, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    if level == Level::Ultra {
        search::choose(view, effort, rng)
    } else if wants_take(level, view, effort, rng) {
        Move::Take(view.seat)
    } else {
        Move::Play(card_without_search(level, view, rng))
    }
}

/// Whether the seat takes its neighbour's hand now. Under `take: anyone`, ask each seat that is not about to lead.
pub fn wants_take(level: Level, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
    if !view.may_take() {
        return false;
    }
    match level {
        Level::Easy | Level::Normal => false,
        Level::Hard => hard::wants_take(&Observation::new(view, &Memory::of(&view.public))),
        Level::Ultra => search::wants_take(view, effort, rng),
    }
}

/// Hard's card, for a person who ran out of time and for the daily deal. The same view always gives the same card.
pub fn sensible_card(view: &SeatView) -> Card {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(view.public.board.tricks_played.into());
    card_without_search(Level::Hard, view, &mut rng)
}

fn card_without_search(level: Level, view: &SeatView, rng: &mut impl Rng) -> Card {
    let memory = Memory::of(&view.public);
    heuristic_card(level, &Observation::new(view, &memory), rng)
}

/// The level's card by its rules of thumb. Ultra has none, and plays as Hard.
pub(super) fn heuristic_card(level: Level, observation: &Observation, rng: &mut impl Rng) -> Card {
    if normal::should_break_loop(observation.board, rng) {
        return random_card(normal::avoiding_suits_just_cut(observation), rng);
    }

    match level {
        Level::Easy => easy::choose(observation, rng),
        Level::Normal => normal::choose(observation),
        Level::Hard | Level::Ultra => hard::choose(observation),
    }
}
