//! Ultra's card, with a reason that a person can check.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort,
    memory::Memory,
    observation::Observation,
    opponent_hand::OpponentHand,
    search::{self, SearchResult},
};
use crate::{
    cards::{Card, Suit},
    rules::{Seat, SeatView},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub card: Card,
    pub reason: Reason,
}

/// A fact about the hinted card. Each is certain from what the seat has seen, never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// No other card may be played.
    OnlyCard,
    /// Two players are left, and after this card the seat can avoid losing whatever the other does.
    ForcedWin,
    /// The card ends the trick, and `victim` picks it up.
    Cuts { victim: Seat },
    /// This is a safe first trick, which nobody picks up.
    SafeTrick,
    /// The seat plays last and the card is no cut, so the trick goes to the waste.
    LastToPlay,
    /// The card does not beat `under`, so the seat can't pick this trick up; and `seat`, who is still to play,
    /// has no cards of the led `suit`.
    DucksBeforeVoid { under: Card, seat: Seat, suit: Suit },
    /// The card does not beat `under`, the best card so far, so the seat can't pick this trick up.
    Ducks { under: Card },
    /// `seat` holds the card's suit, but only higher cards, and nobody can cut before they play. So the hinted
    /// seat can't pick this trick up.
    MustBeBeaten { seat: Seat },
    /// Everyone still to play holds the led `suit`, so the trick goes to the waste.
    AllCanFollow { suit: Suit },
    /// The card is a lead. `seat` has no cards of `suit`, which is another suit in the hand; and nobody is known
    /// to lack the card's own suit.
    AvoidsVoid { seat: Seat, suit: Suit },
    /// Other players hold cards of the card's suit, and all of those are higher.
    LowestLeft,
    /// It is the hand's only card of `suit`, and not its last card.
    LastOfSuit { suit: Suit },
    /// It is the hand's highest card of `suit`, which is led; it is higher than most of the cards that others hold
    /// in that suit; and nobody still to play is known to lack the suit.
    ShedsHigh { suit: Suit },
    /// It beats the best card so far, as does every other card of the led suit in the hand, and is the highest of them.
    CannotDuck,
    /// It is the hand's lowest card of `suit`, which is led, and others hold higher ones.
    LowestOwn { suit: Suit },
    /// It is of the led suit, and the hand keeps `low`, its lowest card of that suit.
    KeepsLow { low: Card },
    /// It is a trump that beats the best card so far, played for want of the led suit.
    Trumps,
    /// None of the above: Ultra's search rated it best.
    BestInSearch,
}

/// The card that Ultra would play. It must be the seat's turn.
///
/// It depends only on the view and the number of playouts, so a review can tell what the hint was.
pub fn hint(view: &SeatView, effort: Effort) -> Hint {
    let SearchResult { best: card, is_forced_win } = search::best_card(view, effort.untimed(), &mut rng_for(view));
    let reason = if view.playable().len() == 1 {
        Reason::OnlyCard
    } else if is_forced_win {
        Reason::ForcedWin
    } else {
        explain(&Observation::new(view, &Memory::of(&view.public)), card)
    };
    Hint { card, reason }
}

/// A random generator that is the same whenever a seat is in the same position.
pub(super) fn rng_for(view: &SeatView) -> Xoshiro256PlusPlus {
    let board = &view.public.board;
    let seed = view.hand.bits() ^ board.trick.cards().bits().rotate_left(7) ^ u64::from(board.tricks_played);
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub(super) fn explain(observation: &Observation, card: Card) -> Reason {
    let opponents = observation.opponents();
    let behind = &opponents[..observation.players_behind()];
    reason_for_safe_card(observation, card, behind)
        .or_else(|| reason_for_risky_card(observation, card, behind))
        .unwrap_or(Reason::BestInSearch)
}

/// Why the seat is sure not to pick this trick up, if it is. `behind` is the opponents who are still to play.
fn reason_for_safe_card(observation: &Observation, card: Card, behind: &[OpponentHand]) -> Option<Reason> {
    let board = observation.board;
    let suit = board.trick.led_suit().unwrap_or(card.suit());
    if board.is_safe_trick() {
        return Some(Reason::SafeTrick);
    }
    if let Some((victim, _)) = board.trick.best()
        && board.is_cut(card)
    {
        return Some(Reason::Cuts { victim });
    }
    if behind.is_empty() {
        return Some(Reason::LastToPlay);
    }
    if let Some((_, under)) = board.trick.best()
        && !board.would_be_best(card)
    {
        return Some(match behind.iter().find(|opponent| opponent.is_void(suit)) {
            Some(opponent) => Reason::DucksBeforeVoid { under, seat: opponent.seat, suit },
            None => Reason::Ducks { under },
        });
    }

    let mut sure_to_follow = behind.iter().take_while(|opponent| opponent.has(suit));
    if let Some(opponent) = sure_to_follow.find(|opponent| card.suit() == suit && opponent.cannot_duck(card)) {
        return Some(Reason::MustBeBeaten { seat: opponent.seat });
    }
    behind.iter().all(|opponent| opponent.has(suit)).then_some(Reason::AllCanFollow { suit })
}

/// What a card that carries some risk is good for.
fn reason_for_risky_card(observation: &Observation, card: Card, behind: &[OpponentHand]) -> Option<Reason> {
    let hand = observation.hand;
    let suit = card.suit();
    let led = observation.board.trick.led_suit();
    let outstanding = observation.outstanding().of_suit(suit);

    let void_in = |suit| behind.iter().find(|opponent| opponent.is_void(suit)).map(|opponent| (opponent.seat, suit));
    let looks_safe = void_in(suit).is_none() && led.is_none_or(|led| led == suit);
    let avoided_void = hand.iter().find_map(|held| void_in(held.suit())).filter(|_| looks_safe && led.is_none());
    let is_high = hand.above(card).is_empty() && 2 * outstanding.below(card).len() > outstanding.len();
    let lowest = hand.of_suit(suit).iter().next().unwrap_or(card);

    if led.is_some_and(|led| led != suit) {
        Some(Reason::Trumps)
    } else if let Some((seat, suit)) = avoided_void {
        Some(Reason::AvoidsVoid { seat, suit })
    } else if !outstanding.is_empty() && outstanding.above(card) == outstanding {
        Some(Reason::LowestLeft)
    } else if hand.suit_len(suit) == 1 && hand.len() > 1 {
        Some(Reason::LastOfSuit { suit })
    } else if led.is_some() && hand.above(card).is_empty() && observation.board.would_be_best(lowest) {
        Some(Reason::CannotDuck)
    } else if looks_safe && is_high {
        Some(Reason::ShedsHigh { suit })
    } else if card != lowest {
        Some(Reason::KeepsLow { low: lowest })
    } else {
        (!outstanding.above(card).is_empty()).then_some(Reason::LowestOwn { suit })
    }
}
