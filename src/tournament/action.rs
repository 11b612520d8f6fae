//! What can happen to a tournament, and why it may say no.

use std::time::Duration;

use super::TableReport;
use crate::{
    calendar::Ambiguity,
    people::{Person, PersonId},
    table::{Actor, SetupError, TableId},
};

/// Something that a person asks of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    /// Signs up. The same action checks in, enters late, and comes back after dropping out.
    SignUp,
    /// Withdrawing from a table in play must be confirmed.
    Withdraw {
        confirmed: bool,
    },
    /// With no start time, an entrant's `Start` is a vote, so that an absent organiser holds nobody up. With a start
    /// time, it must be confirmed.
    Start {
        confirmed: bool,
    },
    Remove(PersonId),
    Pause,
    Resume,
    Cancel,
}

/// Anything that can change a tournament. Each `usize` is the index of a table in the current stage.
#[derive(Clone)]
pub enum TournamentInput {
    Action(Actor, TournamentAction),
    /// Takes whatever step is due. The duration is the pace: the delay before a computer's card.
    Due(Duration),
    /// Gives back time in which the entrants could not act.
    Postpone(Duration),
    /// Gives the table the key of a location, which it keeps from stage to stage.
    SetLocation(usize, String),
    /// Gives the table its id. The id is stored before the table is opened, so that it is never opened twice.
    SetTableId(usize, TableId),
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

/// Why a tournament refused an action or a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    Over,
    /// The location has a tournament already.
    InUse,
    AlreadyIn,
    NotIn,
    Removed,
    Full,
    TooLate,
    Unconfirmed,
    /// Starting early must be confirmed, since the entrants expect the time that was announced.
    UnconfirmedStart,
    /// Holds the number of entrants who could start.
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
    /// The start time or its zone could not be read with certainty.
    AmbiguousTime(Ambiguity),
    Setup(SetupError),
}
