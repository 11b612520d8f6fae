//! What a table tells the room that it belongs to, and whom it keeps out.

use super::{Fingerprint, Table, TableId, TablePhase};
use crate::people::PersonId;

/// A table's host and the people whom it has removed, which its room needs to know.
#[derive(Clone, Debug, PartialEq)]
pub struct TableNews {
    pub table: TableId,
    /// In a lobby, the first person who is not a guest.
    pub host: Option<PersonId>,
    /// People who were kicked before they had cards.
    pub kicked: Vec<PersonId>,
    /// People who were removed from the match, by a vote or by a moderator.
    pub voted_out: Vec<PersonId>,
    /// People who will be among `voted_out` once the round in play has ended.
    pub leaving: Vec<PersonId>,
}

impl TableNews {
    pub fn has_removed(&self, person: PersonId) -> bool {
        [&self.kicked, &self.voted_out, &self.leaving].iter().any(|people| people.contains(&person))
    }
}

impl Table {
    pub fn news(&self) -> TableNews {
        let mut news =
            TableNews { table: self.id, host: None, kicked: Vec::new(), voted_out: Vec::new(), leaving: Vec::new() };

        if let Some(lobby) = self.phase.lobby() {
            news.host = lobby.people.iter().find(|person| !person.is_guest).map(|host| host.id);
            news.kicked.clone_from(&lobby.kicked);
        }
        if let Some(seated) = self.phase.any_match() {
            news.kicked.clone_from(&seated.state.roster.kicked);
            for &person in &seated.state.roster.voted_out {
                let still_plays = self.is_open() && seated.seat_of(person).is_ok();
                if still_plays { news.leaving.push(person) } else { news.voted_out.push(person) }
            }
        }
        news
    }

    /// Lets the person join a lobby or wait for a seat again. A seat that they lost in this match stays lost.
    pub(super) fn readmit(&mut self, person: PersonId) {
        if let TablePhase::Lobby(lobby) = &mut self.phase {
            lobby.kicked.retain(|&kicked| kicked != person);
        }
        if let Some(seated) = self.phase.any_match_mut() {
            seated.state.roster.readmit(person);
        }
    }

    /// Keeps a removed person out by their fingerprint, since the table is about to forget their id.
    pub(super) fn keep_out_by_fingerprint(&mut self, person: PersonId, fingerprint: Fingerprint) {
        if self.is_open() && self.news().has_removed(person) {
            self.kept_out.push(fingerprint);
        }
    }
}
