//! What people can ask of a table, and why it may say no.

use serde::{Deserialize, Serialize};

use super::{Setting, SetupError};
use crate::{
    cards::Card,
    people::{Person, PersonId},
    rules::{IllegalMove, Preset, Seat},
};

/// Who asks. The server adds this to an action, and never takes it from the one who sent that.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub is_moderator: bool,
    /// The keys of the community's groups that they belong to.
    pub groups: Vec<String>,
    /// Needed only to join.
    pub fingerprint: Option<Fingerprint>,
}

/// A hash of one table's id and a person's identity. It lets that table recognise someone who has erased their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Actor {
    /// For a removal that was decided elsewhere, such as in a room or a tournament.
    pub fn authority() -> Actor {
        Actor { is_moderator: true, ..Person::nobody().into() }
    }
}

impl From<Person> for Actor {
    fn from(person: Person) -> Actor {
        Actor { person, is_moderator: false, groups: Vec::new(), fingerprint: None }
    }
}

/// Something that a person asks of a table. `turn` is the moment that their button was made for.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// In a match, it asks for a seat from the next round.
    Join,
    /// Leaving a match must be confirmed, and leaving a lobby need not be.
    Leave {
        confirmed: bool,
    },
    AddBot,
    RemoveBot,
    /// Asks to edit the house rules, which only the host may.
    OpenRules,
    Change(Setting, String),
    Deal,
    /// Any press that asks for nothing but shows that the person is here.
    Look,
    Play {
        turn: u32,
        card: Card,
    },
    /// Checks a card that the person has yet to confirm.
    ConsiderCard {
        turn: u32,
        card: Card,
    },
    /// Opens the confirmation for a take, which holds a computer leader back for a moment.
    ConsiderTake {
        turn: u32,
    },
    Take {
        turn: u32,
    },
    Hint {
        turn: u32,
    },
    /// Gives an idle person's seat to a computer.
    HandOver(Seat),
    /// Stops at once. Computers finish the round, and it counts, if a person has played in it. It is a vote, unless it
    /// comes from a moderator. It must be confirmed then, and whenever the round would count.
    Stop {
        confirmed: bool,
    },
    /// Makes the round in play the last. It is a vote, unless it comes from a moderator.
    StopAfterRound,
    /// Stops at once, and the round in play counts for nobody. Only a moderator who has had no seat may.
    Void,
    /// A vote to stop all timers for a while.
    Pause,
    /// A vote to end a pause early.
    Resume,
    /// Removes someone for good. In a match it takes effect when the round ends, and it is a vote unless it comes from a
    /// moderator who has had no seat.
    Kick(PersonId),
    WithdrawVotes,
    /// Adds someone to the list of invitees. In a lobby only the host may.
    Invite(PersonId),
}

/// Why nothing happened. It holds all that is needed to explain it.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Closed,
    NotDealtYet,
    AlreadyDealt,
    AlreadySeated,
    NotSeated(WayIn),
    /// They get a seat at the next deal.
    NotSeatedYet,
    HasLeft,
    LastRound,
    NoSpareSeat,
    Unconfirmed,
    /// Leaving would also cost them their place in the tournament.
    UnconfirmedWithdrawal,
    UnconfirmedStop {
        counts_the_round: bool,
    },
    OnPause,
    NotOnPause,
    NoPausesLeft,
    OnlyHostKicks,
    KicksSelf,
    NobodyToKick,
    /// Removing a player takes at least two votes, and there are not two others to cast them.
    TooFewToRemove,
    /// They are removed when this round ends, and have no vote until then.
    BeingRemoved,
    /// No round is in play that a later one would follow, or that anyone has played in.
    NoRoundToFinish,
    OnlyOutsidersVoid,
    /// They were removed from the lobby or the match.
    Kicked,
    NotInvited,
    /// The table has no list of invitees.
    OpenToAll,
    TooManyInvitees,
    Full(Preset),
    NoBotToRemove(Preset),
    NotHost(Person),
    Setup(SetupError),
    NotYourTurn,
    /// The button was made for an earlier turn.
    Outdated,
    /// The person's time ran out, and this card was played for them.
    TooLate(Card),
    Illegal(IllegalMove),
    HintsOff,
    NotIdle,
    /// Only a paused match makes room for a new table.
    InUse,
    /// A tournament seats, pauses and stops this table.
    InTournament,
    TournamentPaused,
}

/// How someone with no seat could come to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    JoinLobby,
    JoinNextRound,
    ReplacePaused,
    NextMatch,
    /// This is someone's solo game, which keeps nobody from opening a table.
    OwnTable,
}
