//! Who is named in a community's weekly post.

use super::{LeaderboardEntry, SortOrder};

/// A week's champion, who heads its leaderboard, and its Bondi, who heads it sorted worst first. The Bondi must be
/// someone else, and must have lost a round.
pub fn week_honours(shown: &[LeaderboardEntry]) -> Option<(LeaderboardEntry, Option<LeaderboardEntry>)> {
    let champion = shown.iter().min_by(|one, other| one.compare_strictly(other, SortOrder::Par))?;

    let losers = shown.iter().filter(|entry| entry.person != champion.person && entry.totals.losses > 0);
    let bondi = losers.min_by(|one, other| one.compare_strictly(other, SortOrder::Worst));
    Some((*champion, bondi.copied()))
}
