use serde::{Deserialize, Serialize};

use crate::people::PersonId;

/// Those who have voted for something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ballot(Vec<PersonId>);

/// How a vote stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Votes {
    pub cast: usize,
    pub needed: usize,
}

impl Ballot {
    pub fn add(&mut self, voter: PersonId) {
        if !self.0.contains(&voter) {
            self.0.push(voter);
        }
    }

    pub fn remove(&mut self, voter: PersonId) {
        self.0.retain(|&other| other != voter);
    }

    /// It needs most of the `voters`, and nobody else's vote counts.
    pub fn count(&self, voters: impl Iterator<Item = PersonId>) -> Votes {
        let (cast, all) = voters.fold((0, 0), |(cast, all), it| (cast + usize::from(self.0.contains(&it)), all + 1));
        Votes { cast, needed: all / 2 + 1 }
    }
}

impl Votes {
    pub(super) const fn carry(self) -> bool {
        self.cast >= self.needed
    }
}
