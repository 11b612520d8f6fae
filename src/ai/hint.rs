//! Ultra's card, with a reason that a person can check.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Effort, memory::Memory, outlook::Outlook, rival::Rival, search};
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
    let (card, is_forced_win) = search::best_card(view, effort.untimed(), &mut luck_of(view));
    let reason = match view.playable().len() {
        1 => Reason::OnlyCard,
        _ if is_forced_win => Reason::ForcedWin,
        _ => explain(&Outlook::new(view, &Memory::of(&view.public)), card),
    };
    Hint { card, reason }
}

/// The same generator whenever a seat is in the same position.
pub(super) fn luck_of(view: &SeatView) -> Xoshiro256PlusPlus {
    let board = &view.public.board;
    Xoshiro256PlusPlus::seed_from_u64(
        view.hand.bits() ^ board.trick.cards().bits().rotate_left(7) ^ u64::from(board.tricks_played),
    )
}

pub(super) fn explain(outlook: &Outlook, card: Card) -> Reason {
    let rivals = outlook.rivals();
    let behind = &rivals[..outlook.players_behind()];
    safety(outlook, card, behind).or_else(|| purpose(outlook, card, behind)).unwrap_or(Reason::BestInSearch)
}

/// Why the seat is sure not to pick this trick up.
fn safety(outlook: &Outlook, card: Card, behind: &[Rival]) -> Option<Reason> {
    let board = outlook.board;
    let suit = board.trick.led_suit().unwrap_or(card.suit());
    match board.trick.best() {
        _ if board.is_safe_trick() => Some(Reason::SafeTrick),
        Some((victim, _)) if board.is_cut(card) => Some(Reason::Cuts { victim }),
        _ if behind.is_empty() => Some(Reason::LastToPlay),
        Some((_, under)) if !board.would_be_best(card) => {
            let void = behind.iter().find(|rival| rival.is_void(suit));
            Some(void.map_or(Reason::Ducks { under }, |rival| Reason::DucksBeforeVoid {
                under,
                seat: rival.seat,
                suit,
            }))
        }
        _ => {
            let must_beat = |rival: &&Rival| card.suit() == suit && rival.cannot_duck(card);
            let beater = behind.iter().take_while(|rival| rival.has(suit)).find(must_beat);
            let all_follow = behind.iter().all(|rival| rival.has(suit)).then_some(Reason::AllCanFollow { suit });
            beater.map(|rival| Reason::MustBeBeaten { seat: rival.seat }).or(all_follow)
        }
    }
}

/// What a card that carries some risk is good for.
fn purpose(outlook: &Outlook, card: Card, behind: &[Rival]) -> Option<Reason> {
    let (hand, suit, led) = (outlook.hand, card.suit(), outlook.board.trick.led_suit());
    let outstanding = outlook.outstanding().of_suit(suit);
    let void_in = |suit| behind.iter().find(|rival| rival.is_void(suit)).map(|rival| (rival.seat, suit));
    let looks_safe = void_in(suit).is_none() && led.is_none_or(|led| led == suit);
    let avoided = hand.iter().find_map(|held| void_in(held.suit())).filter(|_| looks_safe && led.is_none());
    let is_high = hand.above(card).is_empty() && 2 * outstanding.below(card).len() > outstanding.len();
    let lowest = hand.of_suit(suit).iter().next().unwrap_or(card);
    if led.is_some_and(|led| led != suit) {
        Some(Reason::Trumps)
    } else if let Some((seat, suit)) = avoided {
        Some(Reason::AvoidsVoid { seat, suit })
    } else if !outstanding.is_empty() && outstanding.above(card) == outstanding {
        Some(Reason::LowestLeft)
    } else if hand.suit_len(suit) == 1 && hand.len() > 1 {
        Some(Reason::LastOfSuit { suit })
    } else if led.is_some() && hand.above(card).is_empty() && outlook.board.would_be_best(lowest) {
        Some(Reason::CannotDuck)
    } else if looks_safe && is_high {
        Some(Reason::ShedsHigh { suit })
    } else if card != lowest {
        Some(Reason::KeepsLow { low: lowest })
    } else {
        (!outstanding.above(card).is_empty()).then_some(Reason::LowestOwn { suit })
    }
}
