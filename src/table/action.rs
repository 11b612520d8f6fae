//! What people can ask of a table, and why it may say no.

use serde::{Deserialize, Serialize};

use super::{Pace, Setting, SetupError};
use crate::{
    cards::Card,
    people::{Person, PersonId},
    rules::{IllegalMove, Preset, Seat},
};

/// The person who asks for an action. The server fills this in, and never trusts the sender for it.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub is_moderator: bool,
    /// The keys of the community's groups that the person belongs to.
    pub groups: Vec<String>,
    /// Needed only to join.
    pub fingerprint: Option<Fingerprint>,
}

/// A hash of one table's id and a person's identity. It lets that table recognise someone who has erased their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Actor {
    /// A moderator who is no person. It carries out a removal that a room or a tournament has decided.
    pub fn system() -> Actor {
        Actor { is_moderator: true, ..Person::nobody().into() }
    }
}

impl From<Person> for Actor {
    fn from(person: Person) -> Actor {
        Actor { person, is_moderator: false, groups: Vec::new(), fingerprint: None }
    }
}

/// Whether a person acts with a moderator's powers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Player,
    Moderator,
}

impl Authority {
    pub const fn is_moderator(self) -> bool {
        matches!(self, Authority::Moderator)
    }
}

impl From<bool> for Authority {
    fn from(is_moderator: bool) -> Authority {
        if is_moderator { Authority::Moderator } else { Authority::Player }
    }
}

/// Something that a person asks of a table. `turn` is the turn number that their button was made for.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Takes a seat in a lobby. In a match, asks for a seat from the next round.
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
    /// Gives this person in a lobby hints and no timer, or gives them to nobody. They can also decline it themselves.
    Help(Option<PersonId>),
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
    /// Opens the confirmation for a take, which briefly delays a computer player's lead.
    ConsiderTake {
        turn: u32,
    },
    Take {
        turn: u32,
    },
    Hint {
        turn: u32,
    },
    /// Takes back the person's latest move, and every move since.
    Undo {
        turn: u32,
    },
    /// Has the computers play without waiting, up to the person's next turn.
    Skip {
        turn: u32,
    },
    /// Changes the pace of a match that has been dealt.
    SetPace(Pace),
    /// Asks the table to wait for this person's `NextRound` after each round of the match.
    HoldResults,
    NextRound {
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
    /// Removes someone for good. In a match it takes effect when the round ends, and it is a vote unless it comes from
    /// a moderator who has had no seat.
    Kick(PersonId),
    WithdrawVotes,
    /// Adds someone to the list of invitees. In a lobby only the host may.
    Invite(PersonId),
}

/// Why a table refused an input, with all that is needed to explain it.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Closed,
    NotDealtYet,
    AlreadyDealt,
    AlreadySeated,
    NotSeated(HowToJoin),
    /// The person gets a seat at the next deal.
    NotSeatedYet,
    HasLeft,
    LastRound,
    NoSpareSeat,
    Unconfirmed,
    /// Leaving would also withdraw the person from the tournament.
    UnconfirmedWithdrawal,
    UnconfirmedStop {
        counts_the_round: bool,
    },
    Paused,
    NotPaused,
    NoPausesLeft,
    OnlyHostKicks,
    KicksSelf,
    NobodyToKick,
    /// Removing a player takes at least two votes, and there are not two others to cast them.
    TooFewToRemove,
    /// The person is removed when this round ends, and has no vote until then.
    BeingRemoved,
    /// No round that anyone has played in is in play or, for `StopAfterRound`, it is already the last.
    NoRoundToFinish,
    /// Only a moderator who has had no seat may void a round.
    OnlyOutsidersVoid,
    /// The person was removed from the lobby or the match.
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
    OnlyInSolo,
    NothingToUndo,
    NotIdle,
    /// A new table can replace only a match that everyone is away from.
    InUse,
    /// A tournament seats, pauses and stops this table.
    InTournament,
    TournamentPaused,
    /// An open table has no host and no votes.
    AmongStrangers,
}

/// How someone with no seat could come to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HowToJoin {
    JoinLobby,
    JoinNextRound,
    /// Everyone is away from this match, so a new table may replace it.
    ReplaceAbandoned,
    NextMatch,
    /// This is someone's solo game, which keeps nobody from opening a table.
    OwnTable,
}
