//! Fixed players to measure the levels against. Changing one would make old figures meaningless.

use std::cmp::Reverse;

use rand::Rng;

use super::{memory::Memory, outlook::Outlook, sampler::Sampler};
use crate::{
    cards::{Card, Hand, Suit},
    rules::{Move, SeatView},
};

const FLAT_DEALS: usize = 100;

/// Leads high in an untouched suit and otherwise low, follows high, and throws its highest card. It keeps out of
/// suits in which a later player has shown a void, and ducks in them when it must follow.
pub fn simple(outlook: &Outlook) -> Card {
    let Outlook { board, memory, .. } = *outlook;
    let playable = outlook.playable();
    let mut safe = playable;
    for seat in outlook.others().take(outlook.players_behind()) {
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

fn ends(cards: Hand) -> impl Iterator<Item = (Card, Card)> {
    Suit::ALL.into_iter().filter(move |&suit| !cards.ranks(suit).is_empty()).map(move |suit| {
        let (lowest, highest) = cards.ranks(suit).ends();
        (Card::new(lowest, suit), Card::new(highest, suit))
    })
}

fn lowest(cards: Hand) -> Option<Card> {
    ends(cards).map(|(lowest, _)| lowest).min_by_key(|card| card.rank())
}

fn highest(cards: Hand) -> Option<Card> {
    ends(cards).map(|(_, highest)| highest).max_by_key(|card| card.rank())
}

/// Flat Monte Carlo: plays each card out over the same uniform deals, with `simple` in every seat.
pub fn flat(view: &SeatView, rng: &mut impl Rng) -> Card {
    let mut losses: Vec<(u32, Card)> = view.playable().iter().map(|card| (0, card)).collect();
    if losses.len() > 1 {
        let mut sampler = Sampler::uniform(view, &Memory::of(&view.public), rng);
        for _ in 0..FLAT_DEALS {
            let deal = sampler.deal(rng);
            for (lost, card) in &mut losses {
                let mut world = deal;
                world.apply(Move::Play(*card));
                while world.position.board.still_in.contains(view.seat) {
                    world.advance(rng, |outlook, _| simple(outlook));
                }
                *lost += u32::from(world.position.board.loser() == Some(view.seat));
            }
        }
    }
    losses.into_iter().min_by_key(|&(lost, card)| (lost, Reverse(card.rank()))).expect("the seat has a card").1
}

/// Never takes a risk: ducks as high as it can, else plays its lowest, and throws its highest.
pub fn timid(view: &SeatView) -> Card {
    let board = &view.public.board;
    let ducks = view.playable().iter().filter(|&card| !board.would_be_best(card));
    highest(ducks.collect()).or_else(|| lowest(view.playable())).expect("the seat has a card")
}

/// Races to empty its shortest suit, from the top, and is `simple` once it has a void to cut with.
pub fn voider(outlook: &Outlook) -> Card {
    let length = |hand: Hand, card: Card| hand.suit_len(card.suit());
    let has_void = Suit::ALL.into_iter().any(|suit| outlook.hand.ranks(suit).is_empty());
    let shortest = outlook.playable().iter().min_by_key(|&card| (length(outlook.hand, card), Reverse(card.rank())));
    match shortest {
        Some(card) if !has_void || outlook.board.is_cut(card) => card,
        _ => simple(outlook),
    }
}
