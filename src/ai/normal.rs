//! Normal: a regular player, who has a feel for how far a suit has run and remembers who cut them.

use rand::{Rng, RngExt};

use super::observation::Observation;
use crate::{
    cards::{Card, Hand, Suit},
    rules::Board,
};

/// Sheds high cards while that is safe, ducks otherwise, and throws the highest card when void.
pub fn choose(observation: &Observation) -> Card {
    let Observation { board, hand, .. } = *observation;
    let candidates = avoiding_known_voids(observation);
    let outstanding = board.held().minus(hand);
    let players_behind = board.still_to_play().count() - 1;

    let is_safe = |card: &Card| {
        let suit_is_fresh = board.waste.suit_len(card.suit()) < board.still_in.len()
            && outstanding.suit_len(card.suit()) >= 2 * players_behind
            && board.pick_ups_in_a_row == 0;
        players_behind == 0 || board.is_safe_trick() || !board.would_be_best(*card) || suit_is_fresh
    };
    if let Some(highest_safe) = candidates.iter().filter(is_safe).max_by_key(|card| card.rank()) {
        return highest_safe;
    }

    // A suit that nobody else holds is the worst choice, because it is sure to be cut.
    let risk = |card: &Card| (outstanding.ranks(card.suit()).is_empty(), card.rank());
    candidates.iter().min_by_key(risk).expect("the seat to move has a card")
}

/// `avoiding_suits_just_cut`, less leads of a suit that the seat has picked up and that someone still in lacks.
fn avoiding_known_voids(observation: &Observation) -> Hand {
    let cards = avoiding_suits_just_cut(observation);
    let memory = observation.memory;

    let someone_lacks = |&suit: &Suit| observation.others().any(|seat| memory.is_void(seat, suit));
    let lacked_suits: u8 = Suit::ALL.into_iter().filter(someone_lacks).map(|suit| 1 << suit as u8).sum();
    let risky_suits = memory.suits_picked_up(observation.seat) & lacked_suits;
    let safer_cards = cards.of_suits(!risky_suits);

    let is_leading = observation.board.trick.plays().is_empty();
    if is_leading && !safer_cards.is_empty() { safer_cards } else { cards }
}

/// The playable cards, less leads of a suit that was cut in the present run of pick-ups.
///
/// If that leaves no card, only the suit that was cut last is avoided, and failing that none.
pub fn avoiding_suits_just_cut(observation: &Observation) -> Hand {
    let playable = observation.playable();
    let is_leading = observation.board.trick.plays().is_empty();
    let cut_suits = if is_leading { observation.memory.suits_just_cut() } else { 0 };
    let last_cut_suit = observation.memory.cut_streak().map_or(0, |streak| 1 << streak.suit as u8) & cut_suits;

    let preferences = [playable.of_suits(!cut_suits), playable.of_suits(!last_cut_suit)];
    preferences.into_iter().find(|cards| !cards.is_empty()).unwrap_or(playable)
}

/// Whether to play a random card. Fixed rules can pass the same cards round for ever, so this is sometimes true in a
/// long run of pick-ups.
pub fn should_break_loop(board: &Board, rng: &mut impl Rng) -> bool {
    let tolerated_pick_ups = 8 + 2 * board.still_in.len();
    usize::from(board.pick_ups_in_a_row) > tolerated_pick_ups && rng.random_ratio(1, 3)
}
