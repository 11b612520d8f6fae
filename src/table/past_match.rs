use super::TableId;
use crate::{game::Time, people::PersonId, rules::Preset};

/// A match that is over, and has rounds on the leaderboard.
pub struct PastMatch {
    pub id: TableId,
    pub started_at: Time,
    pub preset: Preset,
    pub rounds: u32,
    /// As they wrote them.
    pub names: Vec<String>,
    pub losers: Vec<PersonId>,
}
