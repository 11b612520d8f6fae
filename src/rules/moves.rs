//! Moves, the reasons for refusing them, and the events that they cause.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{Seat, SeatList, Trick};
use crate::cards::{Card, ParseCardError, Suit};

/// One step of a round. It prints and parses as in a round record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Play(Card),
    /// This seat takes the hand of the next player still in.
    Take(Seat),
    /// Chance's move: the card that came out of the waste, which is thereby led.
    Draw(Card),
}

impl Move {
    /// The card, if the move plays one from a hand.
    pub const fn card(self) -> Option<Card> {
        if let Move::Play(card) = self { Some(card) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Play(card) => f.write_str(&card.code()),
            Move::Take(seat) => write!(f, "take {seat}"),
            Move::Draw(card) => write!(f, "draw {}", card.code()),
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseMoveError {
    #[error(transparent)]
    Card(#[from] ParseCardError),
    #[error("a take needs the taker's seat number, such as \"take 0\"")]
    Seat,
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if verb.eq_ignore_ascii_case("take") {
            let seat = rest.trim().parse().map_err(|_| ParseMoveError::Seat)?;
            Ok(Move::Take(Seat(seat)))
        } else if verb.eq_ignore_ascii_case("draw") {
            Ok(Move::Draw(rest.parse()?))
        } else {
            Ok(Move::Play(text.parse()?))
        }
    }
}

/// Why a move is refused. The reason can reveal a hand, so it is for the mover alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the round is already over")]
    RoundOver,
    #[error("seat {0} is to play and does not hold that card")]
    NotHeld(Seat),
    #[error("seat {seat} must follow suit ({})", .suit.symbol())]
    MustFollow { seat: Seat, suit: Suit },
    #[error("seat {seat} can't follow suit, so must trump ({})", .suit.symbol())]
    MustTrump { seat: Seat, suit: Suit },
    #[error("the round must open with the ace of spades")]
    MustOpenWithAce,
    #[error("seat {0} must draw from the waste")]
    MustDraw(Seat),
    #[error("no draw is due")]
    NoDrawDue,
    #[error("that card was not in the waste before the last trick")]
    NotInWaste,
    #[error("these rules do not allow taking a hand")]
    TakingIsOff,
    #[error("a hand can be taken only between two tricks, while at least three players are in")]
    NoMomentToTake,
    #[error("seat {0} may not take a hand now")]
    NotTheTaker(Seat),
}

/// Something that everyone at the table saw happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Trick(TrickResult),
    Take { taker: Seat, from: Seat, cards: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TrickResult {
    /// The trick's number, counted from 1 in each round.
    pub number: u32,
    pub trick: Trick,
    /// The player of the best card, who either wins the trick or picks it up.
    pub winner: Seat,
    pub picked_up: bool,
    /// Who ran out of cards with this trick and is safe, in order.
    pub went_out: SeatList,
    /// The suit that this trick made trump.
    pub new_trump: Option<Suit>,
    /// `None` when the trick ended the round.
    pub next_leader: Option<Seat>,
}

impl TrickResult {
    /// Whether the same seats played in the same order, the same one picked up, and nothing else happened either time.
    pub fn repeats(&self, earlier: &TrickResult) -> bool {
        let is_plain = |result: &TrickResult| {
            result.picked_up && result.went_out.is_empty() && result.new_trump.is_none() && !result.trick.was_drawn()
        };
        let seat = |&(seat, _): &(Seat, Card)| seat;
        is_plain(self)
            && is_plain(earlier)
            && self.winner == earlier.winner
            && self.trick.plays().iter().map(seat).eq(earlier.trick.plays().iter().map(seat))
    }
}
