//! The list of people who may join a table that is by invitation.

use serde::{Deserialize, Serialize};

use super::{Actor, Refusal};
use crate::people::PersonId;

pub const MAX_INVITEES: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Invitees {
    pub people: Vec<PersonId>,
    /// The key of a group in the community, all of whom may join.
    pub group: Option<String>,
}

impl Invitees {
    pub(super) fn check_join(&self, actor: &Actor) -> Result<(), Refusal> {
        let is_in_group = self.group.as_ref().is_some_and(|group| actor.groups.contains(group));
        // A guest's link is an invitation in itself.
        if is_in_group || actor.person.is_guest || self.people.contains(&actor.person.id) {
            Ok(())
        } else {
            Err(Refusal::NotInvited)
        }
    }

    pub(super) const fn check_not_full(&self) -> Result<(), Refusal> {
        if self.people.len() < MAX_INVITEES { Ok(()) } else { Err(Refusal::TooManyInvitees) }
    }

    pub fn add(&mut self, person: PersonId) {
        if !self.people.contains(&person) {
            self.people.push(person);
        }
    }
}
