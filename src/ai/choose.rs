//! Each level's decision.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Effort, Level, easy, hard, memory::Memory, normal, outlook::Outlook, random_card, search};
use crate::{
    cards::Card,
    rules::{Move, SeatView},
};

/// The seat's move, which may be to take a hand. It must be the seat's turn to play a card.
pub fn choose(level: Level, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> Move {
    match level {
        Level::Ultra => search::choose(view, effort, rng),
        _ if wants_take(level, view, effort, rng) => Move::Take(view.seat),
        _ => Move::Play(card_without_search(level, view, rng)),
    }
}

/// Whether the seat takes its neighbour's hand now. Under `take: anyone`, ask each seat that is not about to lead.
pub fn wants_take(level: Level, view: &SeatView, effort: Effort, rng: &mut impl Rng) -> bool {
    view.may_take()
        && match level {
            Level::Easy | Level::Normal => false,
            Level::Hard => hard::wants_take(&Outlook::new(view, &Memory::of(&view.public))),
            Level::Ultra => search::wants_take(view, effort, rng),
        }
}

/// Hard's card, for a person who ran out of time. The same view always gives the same card.
pub fn sensible_card(view: &SeatView) -> Card {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(view.public.board.tricks_played.into());
    card_without_search(Level::Hard, view, &mut rng)
}

fn card_without_search(level: Level, view: &SeatView, rng: &mut impl Rng) -> Card {
    let memory = Memory::of(&view.public);
    let outlook = Outlook::new(view, &memory);
    match level {
        _ if normal::breaks_habit(outlook.board, rng) => random_card(normal::not_just_cut(&outlook), rng),
        Level::Easy => easy::choose(&outlook, rng),
        Level::Normal => normal::habit(&outlook),
        Level::Hard | Level::Ultra => hard::choose(&outlook),
    }
}
