//! The ids of people and communities: our own, and those that front ends use.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Our own number for a person, whichever front end they come through. None is ever used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub i64);

impl PersonId {
    /// Stands for anyone of whom nothing is stored. They have no seat, no results and the default preferences.
    pub const UNKNOWN: PersonId = PersonId(0);
}

/// Our own number for whatever has settings, a leaderboard and tables: a server, or a direct conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommunityId(pub i64);

/// What a front end calls a person, a community or a location. Only that front end knows what the key means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExternalId {
    pub front_end: String,
    pub key: String,
}

impl ExternalId {
    pub fn new(front_end: &str, key: impl ToString) -> ExternalId {
        ExternalId { front_end: front_end.into(), key: key.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// The name as the person wrote it. It must be escaped wherever it is shown.
    pub name: Arc<str>,
    /// Whether they came to a Discord channel's table by its link. A guest is on none of that community's records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guest: bool,
}

impl Person {
    pub fn new(id: PersonId, name: impl Into<Arc<str>>) -> Person {
        Person { id, name: name.into(), is_guest: false }
    }

    /// The actor of something that no person did.
    pub fn nobody() -> Person {
        Person::new(PersonId::UNKNOWN, "")
    }

    /// Copies the name if `person` is the same person. It leaves `is_guest` as it was when they sat down, so that
    /// nobody can become a guest to dodge a loss.
    pub fn take_name_of(&mut self, person: &Person) {
        if self.id == person.id {
            self.name = person.name.clone();
        }
    }
}
