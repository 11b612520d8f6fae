//! Ultra's card, and why it is better than one that a person might play.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort, Reason,
    explain::Contrast,
    memory::Memory,
    normal,
    observation::Observation,
    search::{self, SearchResult, rng_for},
};
use crate::{
    cards::Card,
    rules::{Move, SeatView},
};

/// A hint is compared with this many other cards at most, which together take as long as finding it.
const MOST_ALTERNATIVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub card: Card,
    /// `None` if the likely alternatives are nearly as good, or no one effect sets them apart.
    pub reason: Option<Reason>,
}

/// The card that Ultra would play, with a reason. It must be the seat's turn.
pub fn hint(view: &SeatView, effort: Effort) -> Hint {
    let SearchResult { best: card, is_forced_win } = hinted_card(view, effort);
    if view.playable().len() == 1 {
        return Hint { card, reason: Some(Reason::OnlyCard) };
    }

    let rng = &mut Xoshiro256PlusPlus::from_rng(&mut rng_for(view));
    let effort = effort.share(1, MOST_ALTERNATIVES);
    let cause = likely_alternatives(view, card).into_iter().find_map(|other| {
        let contrast = Contrast::of(view, other, Move::Play(card), effort, rng);
        contrast.cause(view).filter(|_| contrast.gap() > 0.0)
    });
    let forced_win = is_forced_win.then_some(Reason::ForcedWin);
    Hint { card, reason: cause.map(Reason::Cause).or(forced_win).or_else(|| highest_safe(view, card)) }
}

/// The reason for shedding a high card at no risk, which gains too little at a time to show in playouts.
fn highest_safe(view: &SeatView, card: Card) -> Option<Reason> {
    let board = &view.public.board;
    let is_last_to_play = board.still_to_play().count() == 1;
    let is_safe = board.is_safe_trick() || is_last_to_play || !board.would_be_best(card);

    let lower = view.playable().of_suit(card.suit()).iter().next().filter(|&lowest| lowest < card)?;
    is_safe.then_some(Reason::HighestSafe { lower })
}

/// It depends only on the view and the number of playouts, so a review can tell what the hint was.
pub(super) fn hinted_card(view: &SeatView, effort: Effort) -> SearchResult<Card> {
    search::best_card(view, effort.untimed(), &mut rng_for(view))
}

/// The other cards that a person is likeliest to have in mind: a regular player's, the highest and the lowest.
fn likely_alternatives(view: &SeatView, best: Card) -> Vec<Card> {
    let memory = Memory::of(&view.public);
    let regular = normal::choose(&Observation::new(view, &memory));
    let highest = view.playable().iter().max_by_key(|card| card.rank());
    let lowest = view.playable().iter().min_by_key(|card| card.rank());

    let mut alternatives = Vec::new();
    for card in [Some(regular), highest, lowest].into_iter().flatten() {
        if card != best && !alternatives.contains(&card) {
            alternatives.push(card);
        }
    }
    alternatives.truncate(MOST_ALTERNATIVES);
    alternatives
}
