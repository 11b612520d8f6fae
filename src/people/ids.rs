use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Our own number for a person, whichever front end they come through. None is ever used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub i64);

impl PersonId {
    /// Anyone of whom nothing is stored. They have no seat, no results and the default preferences.
    pub const UNKNOWN: PersonId = PersonId(0);
}

/// Our own number for whatever has settings, a leaderboard and tables: a server, or a direct conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommunityId(pub i64);

/// What a front end calls a person, a community or a place. Only that front end knows what the key means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OutsideId {
    pub front_end: String,
    pub key: String,
}

impl OutsideId {
    pub fn new(front_end: &str, key: impl ToString) -> OutsideId {
        OutsideId { front_end: front_end.into(), key: key.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// As they wrote it. It must be escaped wherever it is shown.
    pub name: Arc<str>,
    /// They came by a link to a community that is not theirs, so they are on none of its records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guest: bool,
}

impl Person {
    pub fn new(id: PersonId, name: impl Into<Arc<str>>) -> Person {
        Person { id, name: name.into(), is_guest: false }
    }

    /// For an act that no person makes.
    pub fn nobody() -> Person {
        Person::new(PersonId::UNKNOWN, "")
    }

    /// Whether they are a guest is settled when they sit down, so that nobody can become one to dodge a loss.
    pub fn take_name_of(&mut self, person: &Person) {
        if self.id == person.id {
            self.name = person.name.clone();
        }
    }
}
