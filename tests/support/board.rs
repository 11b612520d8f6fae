//! Reading the leaderboard as people do.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;
use standin::UserId;

use super::{Scene, eventually};

static ROW: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"#(\d+) \*\*(.+)\*\* · .*\n-# (\d+) loss(?:es)? in (\d+) rounds? · (\d+) match").unwrap()
});

/// Each row as name, rounds, losses and matches won.
pub fn board_rows(text: &str) -> Vec<(String, usize, usize, usize)> {
    let rows = ROW.captures_iter(text).map(|found| found.extract().1).map(|[_, name, losses, rounds, wins]| {
        (name.to_owned(), rounds.parse().unwrap(), losses.parse().unwrap(), wins.parse().unwrap())
    });
    rows.collect()
}

impl Scene {
    /// The rows of all its pages.
    pub async fn leaderboard(&self, user: UserId) -> Vec<(String, usize, usize, usize)> {
        let mut rows = Vec::new();
        for page in 1.. {
            let options = if page == 1 { json!({}) } else { json!({ "page": page }) };
            let ask = async || {
                let answer = self.discord.command(user, self.channel, "bondi leaderboard", options.clone()).await;
                (!self.was_slowed(&answer).await).then_some(answer)
            };
            let answer = eventually("the flood limit to lift", ask).await;
            // The asker's own row is on every page.
            let text = answer.text();
            let places = ROW.captures_iter(&text).map(|found| found[1].parse::<usize>().unwrap());
            let fresh: Vec<_> = places.zip(board_rows(&text)).filter(|row| !rows.contains(row)).collect();
            rows.extend(fresh);
            if answer.message().button("Next").is_none_or(|next| next.disabled) {
                break;
            }
        }
        rows.sort_by_key(|&(place, _)| place);
        rows.into_iter().map(|(_, row)| row).collect()
    }
}
