//! The entries of a match's append-only log.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};

use crate::rules::{Deal, Move, Seat};

/// One line of a match's log. It names seats, never people.
#[derive(Clone, PartialEq, Eq)]
pub enum Entry {
    Deal(Deal),
    Move(Move, Mover),
    Presence(Seat, Presence),
    /// The seat asked for a hint, so this round can earn it no rating points.
    Hint(Seat),
    /// The seat's person has hints and no timer from here on, so no round can earn them rating points.
    Help(Seat),
    /// The seat's person takes back their latest move in this round, and every move since. It counts as a hint.
    Undo(Seat),
    /// A late arrival takes over this seat, between two rounds.
    Join(Seat),
    /// The seat's person is removed from the match when the round in play ends, or at once between two rounds.
    Remove(Seat),
    /// The seat's person was removed at once, and lost the round in play with their seat. Only logs from before 0.5.0
    /// have this.
    Kick(Seat),
}

/// Who or what chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mover {
    Person,
    Computer,
    /// A computer, for a person whose time ran out.
    Timeout,
    /// The only legal card, for a person who prefers not to be asked.
    Forced,
    /// A computer, in a round with no person left to watch it.
    Playout,
    /// A draw from the waste.
    Chance,
}

/// Whether a seat's person is at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    Present,
    /// Away, with the seat still waiting for them.
    Idle,
    /// Away, with a computer holding the seat until they come back.
    Covered,
    /// Gone for the rest of the match.
    Left,
}
