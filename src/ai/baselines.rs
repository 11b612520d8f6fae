//! Baselines: fixed players to measure the levels against. Changing one would make old figures meaningless.

use std::cmp::Reverse;

use rand::Rng;

use super::{memory::Memory, observation::Observation, sampler::Sampler};
use crate::{
    cards::{Card, Hand, Suit},
    rules::{Move, SeatView},
};

const FLAT_DEALS: usize = 100;

/// Leads high in an untouched suit and otherwise low, follows high, and throws its highest card. It keeps out of
/// suits in which a later player has shown a void, and ducks in them when it must follow.
pub fn simple(observation: &Observation) -> Card {
    let Observation { board, memory, .. } = *observation;
    let playable = observation.playable();
    let mut safe = playable;
    for seat in observation.others().take(observation.players_behind()) {
        safe = memory.hideable(seat, safe).union(safe.of_suits(memory.shown(seat).suits()));
    }

    let card = match board.trick.best() {
        None => highest(safe.of_suits(!board.waste.suits())).or_else(|| lowest(safe)),
        Some(_) if playable.ranks(board.trick.plays()[0].1.suit()).is_empty() => highest(playable),
        Some(_) if !safe.is_empty() => highest(safe),
        Some(_) => playable.iter().filter(|&card| !board.would_be_best(card)).last(),
    };
    card.or_else(|| lowest(playable)).expect("the seat has a card")
}

fn suits_held(cards: Hand) -> impl Iterator<Item = Suit> {
    Suit::ALL.into_iter().filter(move |&suit| !cards.ranks(suit).is_empty())
}

fn lowest(cards: Hand) -> Option<Card> {
    suits_held(cards).map(|suit| Card::new(cards.ranks(suit).lowest(), suit)).min_by_key(|card| card.rank())
}

fn highest(cards: Hand) -> Option<Card> {
    suits_held(cards).map(|suit| Card::new(cards.ranks(suit).highest(), suit)).max_by_key(|card| card.rank())
}

/// Flat Monte Carlo: plays each card out over the same uniform deals, with `simple` in every seat.
pub fn flat(view: &SeatView, rng: &mut impl Rng) -> Card {
    let mut losses: Vec<(u32, Card)> = view.playable().iter().map(|card| (0, card)).collect();
    if losses.len() > 1 {
        let mut sampler = Sampler::uniform(view, &Memory::of(&view.public), rng);
        for _ in 0..FLAT_DEALS {
            let deal = sampler.deal(rng);
            for (lost, card) in &mut losses {
                let mut state = deal;
                state.apply(Move::Play(*card));
                while state.position.board.still_in.contains(view.seat) {
                    state.advance(rng, |observation, _| simple(observation));
                }
                *lost += u32::from(state.position.board.loser() == Some(view.seat));
            }
        }
    }

    let best = losses.into_iter().min_by_key(|&(lost, card)| (lost, Reverse(card.rank())));
    let (_, card) = best.expect("the seat has a card");
    card
}

/// Never takes a risk: ducks as high as it can, else plays its lowest, and throws its highest.
pub fn timid(view: &SeatView) -> Card {
    let board = &view.public.board;
    let ducks = view.playable().iter().filter(|&card| !board.would_be_best(card));
    highest(ducks.collect()).or_else(|| lowest(view.playable())).expect("the seat has a card")
}

/// Races to empty its shortest suit, from the top, and is `simple` once it has a void to cut with.
pub fn voider(observation: &Observation) -> Card {
    let length = |card: Card| observation.hand.suit_len(card.suit());
    let has_void = Suit::ALL.into_iter().any(|suit| observation.hand.ranks(suit).is_empty());
    let shortest = observation.playable().iter().min_by_key(|&card| (length(card), Reverse(card.rank())));
    match shortest {
        Some(card) if !has_void || observation.board.is_cut(card) => card,
        _ => simple(observation),
    }
}
