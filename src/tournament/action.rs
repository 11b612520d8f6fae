//! What can happen to a tournament, and why it may say no.

use std::time::Duration;

use super::TableReport;
use crate::{
    calendar::Doubt,
    people::{Person, PersonId},
    table::{Actor, SetupError, TableId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    /// It also checks in, enters late, and comes back after dropping out.
    SignUp,
    /// From a table in play, it must be confirmed.
    Withdraw {
        confirmed: bool,
    },
    /// With no start time, an entrant's is a vote, so that an absent organiser holds nobody up. With one, it must be
    /// confirmed.
    Start {
        confirmed: bool,
    },
    Remove(PersonId),
    Pause,
    Resume,
    Cancel,
}

/// Each number is that of a table in the current stage, counted from 0.
#[derive(Clone)]
pub enum TournamentInput {
    Action(Actor, TournamentAction),
    /// Takes whatever is due, at this pause before a computer's card.
    Due(Duration),
    /// Gives back time in which its entrants could not act.
    Postpone(Duration),
    /// The key of a place for the table, which it keeps from stage to stage.
    Place(usize, String),
    /// Stored before the table is opened, so that it is never opened twice.
    Number(usize, TableId),
    Opened(usize),
    Closed(usize, TableReport),
    /// Ends a tournament that can no longer be shown.
    Abandon,
    /// Erases the person, even after the end. Their results stay, with nobody's name.
    Forget(PersonId),
    Rename(Person),
    /// The first person has become the second.
    Merge(PersonId, PersonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    Over,
    /// The place has one already.
    InUse,
    AlreadyIn,
    NotIn,
    Removed,
    Full,
    TooLate,
    Unconfirmed,
    /// The entrants expect it at the time that was announced.
    UnconfirmedStart,
    /// With how many could start.
    TooFew(usize),
    OnlyOrganiser,
    AlreadyStarted,
    NotStarted,
    NobodyToRemove,
    /// Removing someone at one's own table would take their result from them.
    OwnOpponent,
    BadName,
    BadStages,
    TooFarAhead,
    Doubt(Doubt),
    Setup(SetupError),
}
