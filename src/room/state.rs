//! A room as plain data. Nothing that holds a room's code has `Debug`, so that no code can reach a log.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{NextGame, Screen};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{Setup, TableId, TournamentId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomId(pub i64);

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoomKind {
    /// A community of its own, with an owner and a leaderboard.
    Friends,
    /// One person's game against computers.
    Solo,
    /// A browser's link to a table in a Discord channel, and to its rematches.
    Channel,
    /// One table of a tournament in a room of friends, stage after stage.
    Tournament,
    /// One match at an open table. Its members were seated by the server, under names that it gave them.
    Strangers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub person: Person,
    /// Orders the members by when they joined.
    pub seniority: i64,
    /// Set for someone whom the channel let in. Only the channel can renew their access.
    pub expires_at: Option<Time>,
    /// The member was voted out of the match, and stays only to finish its round.
    pub is_leaving: bool,
    /// The television that the member has set up, or has a code for.
    pub screen: Option<Screen>,
}

/// One open socket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Connection {
    /// [`PersonId::UNKNOWN`] for a visitor who has not signed in.
    pub person: PersonId,
    pub attention: Attention,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    /// The page is on the screen.
    Looking,
    /// The page is in a background tab, or behind another app.
    Hidden,
    /// The socket has stopped answering pings, as it does when a phone goes to sleep.
    Silent,
}

/// A visitor's request to act as a member. Claims are not stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub claimant: PersonId,
    pub member: PersonId,
    /// Both the claimant and the approver are shown this number, so that two claims to a seat can be told apart.
    pub number: u8,
    pub expires_at: Time,
    /// A declined claim stays until it expires, so that its claimant is told and can't ask again at once.
    pub is_declined: bool,
}

/// A person who acts as a member in this room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alias {
    pub person: PersonId,
    pub member: PersonId,
    /// `None` once the approver has left the room.
    pub approver: Option<PersonId>,
    pub approved_at: Time,
}

/// The part of a room that changes and is stored.
#[derive(Clone, PartialEq)]
pub struct SavedRoom {
    /// The secret part of the room's link.
    pub code: String,
    /// The name that the owner has given the room.
    pub name: Option<Arc<str>>,
    pub next_game: Option<NextGame>,
    /// Whether the link lets nobody new in.
    pub is_locked: bool,
    /// The members, in the order in which they joined.
    pub members: Vec<Member>,
    /// People who were removed or voted out.
    pub banned: Vec<Person>,
    /// The aliases of members and of banned people, oldest first.
    pub aliases: Vec<Alias>,
    /// The room's latest table, which may be gone.
    pub table: Option<TableId>,
    /// In a channel's room, who hosted the latest lobby.
    pub host: Option<PersonId>,
    /// In a channel's room, who last asked for the guest link.
    pub link_issuer: Option<PersonId>,
    /// When someone last opened the room, to within a day.
    pub used_at: Time,
}

/// A room: what is stored of it, and who is connected to it now.
#[derive(Clone, PartialEq)]
pub struct Room {
    pub(super) kind: RoomKind,
    /// Counts the changes to `saved`.
    pub(super) version: u32,
    pub(super) saved: SavedRoom,
    /// The room's latest tournament, open or not.
    pub(super) tournament: Option<TournamentId>,
    pub(super) connections: Vec<Connection>,
    pub(super) claims: Vec<Claim>,
    /// Counts the times that someone in the room's results was renamed, hidden or erased.
    pub(super) names_version: u32,
}

/// What a list needs to name a room and to lead to it.
#[derive(Clone)]
pub struct RoomLabel {
    pub kind: RoomKind,
    pub code: String,
    pub name: Option<String>,
    pub owner_name: String,
}

/// One line of a person's list of rooms.
pub struct RoomSummary {
    pub code: String,
    pub kind: RoomKind,
    pub name: Option<String>,
    /// The members' names, with the owner's first.
    pub names: Vec<String>,
    pub next_game_at: Option<Time>,
    /// The person's match there, if they are in one.
    pub playing: Option<MatchSummary>,
    /// The room's latest table.
    pub table: Option<TableId>,
    /// Whom the person plays as there: themselves, or the member whose alias they are.
    pub member: PersonId,
    pub used_at: Time,
}

/// What the operator is shown of a room.
pub struct RoomListing {
    pub id: RoomId,
    pub kind: RoomKind,
    pub name: Option<String>,
    pub members: Vec<(PersonId, String)>,
    pub used_at: Time,
    pub has_open_table: bool,
}

/// What tells one match in progress from another.
pub struct MatchSummary {
    pub setup: Setup,
    /// The number of the round that is being played, or is next.
    pub round: u8,
    pub started_at: Time,
}

impl Room {
    /// An empty room. A channel's room stays locked until its host asks for a guest link.
    pub fn open(kind: RoomKind, code: String, table: Option<TableId>, now: Time) -> Room {
        let saved = SavedRoom {
            code,
            name: None,
            next_game: None,
            is_locked: matches!(kind, RoomKind::Solo | RoomKind::Channel | RoomKind::Strangers),
            members: Vec::new(),
            banned: Vec::new(),
            aliases: Vec::new(),
            table,
            host: None,
            link_issuer: None,
            used_at: now,
        };
        Room::restore(kind, 0, saved, None)
    }

    /// A room as it was stored, with nobody connected.
    pub const fn restore(kind: RoomKind, version: u32, saved: SavedRoom, tournament: Option<TournamentId>) -> Room {
        Room { kind, version, saved, tournament, connections: Vec::new(), claims: Vec::new(), names_version: 0 }
    }

    /// Carries the open sockets and the claims over to a room that was reloaded from storage.
    pub fn with_connections_of(self, earlier: &Room) -> Room {
        Room {
            connections: earlier.connections.clone(),
            claims: earlier.claims.clone(),
            names_version: earlier.names_version + 1,
            ..self
        }
    }

    pub const fn latest_tournament(&self) -> Option<TournamentId> {
        self.tournament
    }

    pub const fn kind(&self) -> RoomKind {
        self.kind
    }

    pub const fn version(&self) -> u32 {
        self.version
    }

    pub const fn saved(&self) -> &SavedRoom {
        &self.saved
    }

    pub fn member(&self, person: PersonId) -> Option<&Member> {
        self.saved.members.iter().find(|member| member.person.id == person)
    }

    /// Only a room of friends has an owner. It is the earliest member, so a room with members always has one.
    pub fn owner(&self) -> Option<PersonId> {
        let earliest = self.saved.members.first()?;
        (self.kind == RoomKind::Friends).then_some(earliest.person.id)
    }

    pub fn is_banned(&self, person: PersonId) -> bool {
        self.saved.banned.iter().any(|banned| banned.id == person)
    }

    /// Whether this is a channel's room that guests can enter by its link.
    pub fn has_guest_link(&self) -> bool {
        self.kind == RoomKind::Channel && !self.saved.is_locked
    }

    /// The members who came to a channel's table by its guest link.
    pub fn guests(&self) -> impl Iterator<Item = &Person> {
        self.saved.members.iter().map(|member| &member.person).filter(|person| person.is_guest)
    }
}
