//! What can happen to a room, and why it may say no.

use std::sync::Arc;

use super::{Attention, Connection, NextGame, ScreenKey};
use crate::{
    people::{Person, PersonId},
    table::{Actor, TableNews, TournamentId},
};

/// Someone who comes to a room in a browser.
#[derive(Clone)]
pub struct Visitor {
    /// Whom the browser acts as. [`PersonId::UNKNOWN`] if it has not signed in.
    pub person: PersonId,
    /// The browser's own person, if it acts as a member whose seat it has claimed.
    pub alias: Option<PersonId>,
    /// The code in the link that they opened, which may have been replaced since.
    pub code: Arc<str>,
    /// Why the room's parent keeps them out, if it does. The parent of a tournament's table is the room that holds
    /// the tournament, and the parent of a channel's room is the Discord server.
    pub parent_refusal: Option<Refusal>,
    /// Set if the visitor is a television, which has this secret in place of a link.
    pub screen: Option<ScreenKey>,
}

/// Something that a visitor asks to do. Some actions change the room, and the rest only need its permission.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub enum Action {
    /// Sees the room and its table.
    Look,
    /// Opens a socket.
    Connect,
    /// Reads the leaderboard, statistics, reviews and past matches.
    ReadRecords,
    /// Reads the room's tournaments and seasons.
    ReadCompetitions,
    /// Acts at the room's table, or reacts.
    Play,
    /// Opens a tournament, or acts in one.
    Compete,
    /// Uses a moderator's powers, or changes the room's house rules and seasons.
    Moderate,
    /// Becomes a member under this name.
    Join(Arc<str>),
    Leave,
    Lock,
    Unlock,
    /// Replaces the link with one that has this code.
    NewLink(String),
    /// Takes a member out, and bans them.
    Remove(PersonId),
    /// Makes someone who was banned a member again.
    Readmit(PersonId),
    /// Asks to act as this member. `number` is random, and identifies the claim to whoever approves it.
    Claim {
        member: PersonId,
        number: u8,
    },
    /// `seated` are the people at the table where the visitor answers.
    AnswerClaim {
        claimant: PersonId,
        verdict: Verdict,
        seated: Vec<PersonId>,
    },
    /// A member takes their seat away from every other browser that has claimed it.
    DropAliases,
    /// Gives the room a name, or takes it away.
    SetName(Option<Arc<str>>),
    SetNextGame(Option<NextGame>),
    /// Lets the screen on which this code is typed watch the room. It replaces the member's earlier screen.
    OfferScreen(ScreenKey),
    StopScreen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Approve,
    Decline,
}

/// Anything that can change a room.
#[derive(Clone)]
pub enum Input {
    Action(Visitor, Action),
    /// A socket has closed.
    Disconnect(Connection),
    SetAttention(Connection, Attention),
    /// Makes a member with no link: the person who opens the room, a tournament's player, or someone in the channel.
    Admit(Person),
    /// From the channel: the host opens the link to guests.
    OpenGuestLink(PersonId),
    /// From the channel: the link gets this new code and is locked, and its guests are members no longer.
    WithdrawGuestLink(Actor, String),
    /// From the channel: a banned guest is a member again.
    ReadmitGuest(Actor, PersonId),
    /// Someone has typed a screen's code, and that screen is given this secret.
    PairScreen {
        code: ScreenKey,
        secret: ScreenKey,
    },
    /// The next game's reminder or its end may be due.
    NextGameDue,
    /// What has happened at one of the room's tables. Hearing the same news twice changes nothing.
    Table(TableNews),
    TournamentOpened(TournamentId),
    /// The operator puts everyone out, for good.
    Close,
    /// Someone in the room has a new name or face, or was hidden or erased, so open pages must be drawn again.
    NamesChanged,
    Rename(PersonId, Arc<str>),
    /// Erases the person. If they were banned, the link gets this new code, since no ban is left to keep them out.
    Forget(PersonId, String),
    /// An anonymous person has logged in, and is now the person with that account.
    Merge {
        anonymous: PersonId,
        account: PersonId,
    },
}

/// Why a room refused a visitor or an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongLink,
    OldLink,
    Locked,
    /// The room is locked, and nobody is left who could open it.
    Closed,
    Private,
    Full,
    /// The visitor is banned from the room.
    Removed,
    /// The visitor is barred from games in the Discord server.
    Barred,
    /// The access that the channel gave has run out.
    Expired,
    NotAMember,
    NotTheOwner,
    /// Only the table's host or a moderator manages a channel's guest link.
    NotTheHost,
    /// The person to remove is no member, or the person to let back is not banned.
    NoSuchPerson,
    StillPlaying,
    /// Only the channel can open the next table of a channel's room.
    StartsElsewhere,
    GuestsForbidden,
    BadName,
    /// The browser has been given a member's seat, or has lost it again, and must come to the room afresh.
    SeatChanged,
    /// The seat that is claimed has a browser connected.
    SeatInUse,
    /// A member can't claim a second seat.
    AlreadyAMember,
    /// The room has too many claims waiting, or the visitor's last one was declined only just now.
    TooManyClaims,
    /// Only the owner, or someone who is seated, answers a claim.
    MayNotApprove,
    /// The next game is in the past, or more than a year away.
    BadTime,
    /// No next game is planned, so there is nothing to put in a calendar.
    NoNextGame,
    WrongScreenCode,
    /// The screen was stopped, or its time has run out.
    ScreenEnded,
}

pub(super) const fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
