//! A table's phases, and the reasons for which it closes.

use serde::{Deserialize, Serialize};

/// Where a table is in its life, with that phase's data. The table, its saved form and its views share this shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TablePhase<L, M> {
    Lobby(L),
    Match(M),
    /// A closed table keeps its match, if it got as far as one.
    Closed(CloseReason, Option<M>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CloseReason {
    Finished,
    Stopped,
    /// A moderator with no seat stopped the match, and the round in play counts for nobody.
    Voided,
    /// Every person left.
    Deserted,
    /// Everyone was away, and a new table was opened in its location.
    Replaced,
    Expired,
    /// The table's front end can no longer show it.
    Unreachable,
}

impl<L, M> TablePhase<L, M> {
    pub const fn lobby(&self) -> Option<&L> {
        match self {
            TablePhase::Lobby(lobby) => Some(lobby),
            _ => None,
        }
    }

    pub const fn open_match(&self) -> Option<&M> {
        match self {
            TablePhase::Match(open) => Some(open),
            _ => None,
        }
    }

    /// The match, open or closed.
    pub const fn any_match(&self) -> Option<&M> {
        match self {
            TablePhase::Match(game) | TablePhase::Closed(_, Some(game)) => Some(game),
            _ => None,
        }
    }

    pub(super) const fn any_match_mut(&mut self) -> Option<&mut M> {
        match self {
            TablePhase::Match(game) | TablePhase::Closed(_, Some(game)) => Some(game),
            _ => None,
        }
    }

    pub const fn close_reason(&self) -> Option<CloseReason> {
        match self {
            TablePhase::Closed(reason, _) => Some(*reason),
            _ => None,
        }
    }

    pub(super) fn map<A, B>(&self, of_lobby: impl FnOnce(&L) -> A, of_match: impl FnOnce(&M) -> B) -> TablePhase<A, B> {
        match self {
            TablePhase::Lobby(lobby) => TablePhase::Lobby(of_lobby(lobby)),
            TablePhase::Match(open) => TablePhase::Match(of_match(open)),
            TablePhase::Closed(reason, closed) => TablePhase::Closed(*reason, closed.as_ref().map(of_match)),
        }
    }
}
