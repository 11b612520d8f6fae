//! The ids of tables and tournaments.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::Time;

/// Ids grow with the time, so that a restored backup can't give a lost table's id, and so its buttons, to a new one.
pub const IDS_PER_MILLISECOND: u64 = 1 << 20;

/// Identifies a lobby, and the match that it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u64);

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub u64);

impl TournamentId {
    pub const fn made_at(self) -> Time {
        Time((self.0 / IDS_PER_MILLISECOND).cast_signed())
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Says which table of which stage of a tournament this is. Stages and tables are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTable {
    pub tournament: TournamentId,
    pub stage: u8,
    /// How many stages the tournament has. The last is the final.
    pub stages: u8,
    pub table: u8,
}
