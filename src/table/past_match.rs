//! What is kept of a match once its table is gone.

use super::{CloseReason, Daily, Lineup, TableId};
use crate::{
    game::Time,
    people::PersonId,
    ranking::MatchOutcome,
    rules::{Preset, Ruleset},
};

/// A match that is over, and has rounds on the leaderboard or was voided in mid-round.
pub struct PastMatch {
    pub id: TableId,
    pub started_at: Time,
    pub preset: Preset,
    pub rounds: u32,
    /// The players' names, as they wrote them.
    pub names: Vec<String>,
    pub losers: Vec<PersonId>,
}

/// How a match ended, once its table is gone.
pub struct MatchResult {
    pub id: TableId,
    pub rules: Ruleset,
    pub lineup: Lineup,
    /// `None` for a match that a release before 0.4.0 closed.
    pub ending: Option<CloseReason>,
    pub outcome: MatchOutcome,
    pub daily: Option<Daily>,
}
