//! Who is connected to a room, and who is looking at it.

use super::{Attention, Connection, Room, RoomKind};
use crate::people::{Person, PersonId};

/// The people whom a deal would leave behind.
#[derive(Clone, Default, PartialEq)]
pub struct LeftBehind {
    /// People who have a seat, and are not looking.
    pub absent: Vec<Person>,
    /// Members who are looking, and have no seat.
    pub unseated: Vec<Person>,
    /// Whether someone who has not joined the room is looking at it.
    pub has_newcomer: bool,
}

impl Room {
    /// Whether the person is a member with a socket open.
    pub fn is_connected(&self, person: PersonId) -> bool {
        self.attention_of(person).next().is_some() && self.member(person).is_some()
    }

    /// Whether the person has a socket that still answers.
    pub fn is_reachable(&self, person: PersonId) -> bool {
        self.attention_of(person).any(|attention| attention != Attention::Silent)
    }

    pub fn is_looking(&self, person: PersonId) -> bool {
        self.attention_of(person).any(|attention| attention == Attention::Looking)
    }

    /// Whether the person can play only in a browser, and is not looking at one.
    pub fn is_absent(&self, person: &Person) -> bool {
        !self.is_in_the_channel(person) && !self.is_looking(person.id)
    }

    /// Whether the person can also play with the buttons in a Discord channel.
    pub fn is_in_the_channel(&self, person: &Person) -> bool {
        self.kind == RoomKind::Channel && !person.is_guest
    }

    /// `seated` are the people in the lobby.
    pub fn left_behind(&self, seated: &[Person]) -> LeftBehind {
        let is_seated = |person: &Person| seated.iter().any(|other| other.id == person.id);
        let members = self.saved.members.iter().map(|member| &member.person);
        let unseated = members.filter(|member| self.is_looking(member.id) && !is_seated(member));
        let mut looking = self.connections.iter().filter(|connection| connection.attention == Attention::Looking);

        LeftBehind {
            absent: seated.iter().filter(|person| self.is_absent(person)).cloned().collect(),
            unseated: unseated.cloned().collect(),
            has_newcomer: looking.any(|connection| self.member(connection.person).is_none()),
        }
    }

    pub(super) fn disconnect(&mut self, closed: Connection) {
        if let Some(index) = self.connections.iter().position(|&connection| connection == closed) {
            self.connections.swap_remove(index);
        }
    }

    pub(super) fn set_attention(&mut self, changed: Connection, attention: Attention) {
        if let Some(connection) = self.connections.iter_mut().find(|connection| **connection == changed) {
            connection.attention = attention;
        }
    }

    fn attention_of(&self, person: PersonId) -> impl Iterator<Item = Attention> {
        let theirs = self.connections.iter().filter(move |connection| connection.person == person);
        theirs.map(|connection| connection.attention)
    }
}
