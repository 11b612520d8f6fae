//! A room: a lasting link to a table and to those that follow it, and who may use that link.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::TableId;
use crate::{
    game::Time,
    people::{OutsideId, Person, PersonId},
    rules::Preset,
};

/// Room for the largest tournament.
const MOST_MEMBERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoomKind {
    /// A community of its own, with its own leaderboard.
    Friends,
    /// One person's game against computers.
    Solo,
    /// A way in to another front end's table, and to its rematches.
    Channel,
    /// A table of a tournament in a room of friends, stage after stage.
    Tournament,
}

/// There is no free text, so there is nothing to moderate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Laugh,
    Clap,
    Shock,
    Cry,
    Devil,
    Hurry,
}

/// It has no `Debug`, so that its code can't reach a log.
#[derive(Clone)]
pub struct Room {
    pub id: RoomId,
    pub code: String,
    pub kind: RoomKind,
    pub community: OutsideId,
    pub place: OutsideId,
    /// Its latest, which may be gone.
    pub table: Option<TableId>,
    pub is_locked: bool,
    /// Those who have had a seat here, earliest first.
    pub members: Vec<Person>,
    /// One is open in it.
    pub has_tournament: bool,
    pub used_at: Time,
}

/// One line of a person's list of rooms.
pub struct RoomSummary {
    pub code: String,
    pub kind: RoomKind,
    pub names: Vec<String>,
    /// Of the match that they are in there, if they are.
    pub playing: Option<Preset>,
    pub used_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomError {
    WrongLink,
    OldLink,
    Locked,
    Private,
    Full,
    NotAMember,
    NotTheOwner,
    StillPlaying,
    /// Only the front end that the table belongs to can open the next one.
    StartsElsewhere,
    GuestsForbidden,
    BadName,
    WrongPass,
    /// The front end that keeps the accounts refused the grant, or the login began in another browser.
    LoginFailed,
    AccountsUnreachable,
    NotInActivity,
    PlaysAsGuest,
}

impl Room {
    pub fn member(&self, person: PersonId) -> Option<&Person> {
        self.members.iter().find(|member| member.id == person)
    }

    /// The earliest member, so a room is never left without one.
    pub fn owner(&self) -> Option<PersonId> {
        self.members.first().filter(|_| self.kind == RoomKind::Friends).map(|member| member.id)
    }

    /// `code` is the one that they came by. Neither a lock nor a new link keeps a member out.
    pub fn check_entry(&self, person: PersonId, code: &str) -> Result<(), RoomError> {
        match self.kind {
            _ if self.member(person).is_some() => Ok(()),
            RoomKind::Solo => Err(RoomError::Private),
            _ if code != self.code => Err(RoomError::OldLink),
            _ if self.is_locked => Err(RoomError::Locked),
            _ => Ok(()),
        }
    }

    pub fn check_space_for(&self, person: PersonId) -> Result<(), RoomError> {
        if self.member(person).is_some() || self.members.len() < MOST_MEMBERS { Ok(()) } else { Err(RoomError::Full) }
    }
}
