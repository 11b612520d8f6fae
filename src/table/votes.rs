//! Ballots, their counts, and the state of a match's pauses.

use serde::{Deserialize, Serialize};

use crate::{game::Time, people::PersonId};

/// Those who have voted for something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ballot(Vec<PersonId>);

/// A match's agreed pauses.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pause {
    /// Votes to begin a pause, or to end the one that is on.
    pub votes: Ballot,
    /// When the pause ends, if one is on.
    pub until: Option<Time>,
    /// How many pauses the match has had.
    pub taken: u8,
}

impl Pause {
    pub fn is_unused(&self) -> bool {
        *self == Pause::default()
    }

    pub fn begin(&mut self, until: Time) {
        *self = Pause { votes: Ballot::default(), until: Some(until), taken: self.taken + 1 };
    }

    pub fn end(&mut self) {
        *self = Pause { taken: self.taken, ..Pause::default() };
    }
}

/// How a vote stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Votes {
    pub cast: usize,
    pub needed: usize,
}

impl Ballot {
    pub fn add(&mut self, voter: PersonId) {
        if !self.has(voter) {
            self.0.push(voter);
        }
    }

    pub fn has(&self, voter: PersonId) -> bool {
        self.0.contains(&voter)
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn remove(&mut self, voter: PersonId) {
        self.0.retain(|&other| other != voter);
    }

    /// Counts the votes of `voters`, and nobody else's. A majority of them is needed.
    pub fn count(&self, voters: impl Iterator<Item = PersonId>) -> Votes {
        let mut cast = 0;
        let mut eligible = 0;
        for voter in voters {
            cast += usize::from(self.has(voter));
            eligible += 1;
        }
        Votes { cast, needed: eligible / 2 + 1 }
    }
}

impl Votes {
    pub(super) const fn have_passed(self) -> bool {
        self.cast >= self.needed
    }
}
