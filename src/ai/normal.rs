//! The habits of a regular player, who has a feel for how far a suit has run and remembers who cut them.

use rand::{Rng, RngExt};

use super::outlook::Outlook;
use crate::{
    cards::{Card, Hand, Suit},
    rules::Board,
};

/// Sheds high cards while that is safe, ducks otherwise, and throws the highest card when void.
pub fn habit(outlook: &Outlook) -> Card {
    let (Outlook { board, hand, .. }, playable) = (*outlook, wary_cards(outlook));
    let outstanding = board.held().minus(hand);
    let behind = board.still_to_play().count() - 1;
    let is_safe = |card: &Card| {
        let suit_is_fresh = board.waste.suit_len(card.suit()) < board.still_in.len()
            && outstanding.suit_len(card.suit()) >= 2 * behind
            && board.pick_ups_in_a_row == 0;
        behind == 0 || board.is_safe_trick() || !board.would_be_best(*card) || suit_is_fresh
    };
    // A suit that nobody else holds is sure to come straight back.
    let risk = |card: &Card| (outstanding.ranks(card.suit()).is_empty(), card.rank());
    let highest_safe = playable.iter().filter(is_safe).max_by_key(|card| card.rank());
    highest_safe.or_else(|| playable.iter().min_by_key(risk)).expect("the seat to move has a card")
}

/// Also leaves out leads of a suit that the seat has had to pick up, while someone who lacks it is still in.
fn wary_cards(outlook: &Outlook) -> Hand {
    let (cards, memory) = (not_just_cut(outlook), outlook.memory);
    let lacked = Suit::ALL.into_iter().filter(|&suit| outlook.others().any(|seat| memory.is_void(seat, suit)));
    let sore = memory.suits_picked_up(outlook.seat) & lacked.map(|suit| 1 << suit as u8).sum::<u8>();
    let wary = cards.of_suits(!sore);
    if outlook.board.trick.plays().is_empty() && !wary.is_empty() { wary } else { cards }
}

/// The playable cards, less leads of a suit that was cut in the present run of pick-ups, unless that leaves none.
pub fn not_just_cut(outlook: &Outlook) -> Hand {
    let playable = outlook.playable();
    let cut_suits = if outlook.board.trick.plays().is_empty() { outlook.memory.suits_just_cut() } else { 0 };
    let last_cut = outlook.memory.rut().map_or(0, |rut| 1 << rut.suit as u8) & cut_suits;
    let choices = [playable.of_suits(!cut_suits), playable.of_suits(!last_cut)];
    choices.into_iter().find(|cards| !cards.is_empty()).unwrap_or(playable)
}

/// Fixed habits can pass the same cards round for ever, so a long run of pick-ups calls for something different.
pub fn breaks_habit(board: &Board, rng: &mut impl Rng) -> bool {
    let patience = 8 + 2 * board.still_in.len();
    usize::from(board.pick_ups_in_a_row) > patience && rng.random_ratio(1, 3)
}
