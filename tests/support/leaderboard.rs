//! Reads the leaderboard from the text that `/bondi leaderboard` shows.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;
use standin::{Answer, UserId};

use super::{Scene, eventually};

/// Captures a row's place, name, losses, rounds and matches won.
static ROW: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"#(\d+) \*\*(.+)\*\* · .*\n-# (\d+) loss(?:es)? in (\d+) rounds? · (\d+) match").unwrap()
});

/// One person's row on the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardRow {
    pub name: String,
    pub rounds: usize,
    pub losses: usize,
    /// Matches won.
    pub wins: usize,
}

/// The rows on one page of the leaderboard.
pub fn board_rows(text: &str) -> Vec<BoardRow> {
    rows_with_places(text).into_iter().map(|(_, row)| row).collect()
}

fn rows_with_places(text: &str) -> Vec<(usize, BoardRow)> {
    let number = |digits: &str| digits.parse::<usize>().unwrap();
    let mut rows = Vec::new();
    for found in ROW.captures_iter(text) {
        let (_, [place, name, losses, rounds, wins]) = found.extract();
        let row = BoardRow { name: name.into(), rounds: number(rounds), losses: number(losses), wins: number(wins) };
        rows.push((number(place), row));
    }
    rows
}

impl Scene {
    /// The rows of every page of the leaderboard as this user sees it, from first place down.
    pub async fn leaderboard(&self, user: UserId) -> Vec<BoardRow> {
        let mut rows = Vec::new();
        for page in 1.. {
            let answer = self.leaderboard_page(user, page).await;
            let mut new_rows = rows_with_places(&answer.text());
            // The user's own row is on every page.
            new_rows.retain(|row| !rows.contains(row));
            rows.extend(new_rows);

            let is_last_page = answer.message().button("Next").is_none_or(|next| next.disabled);
            if is_last_page {
                break;
            }
        }

        rows.sort_by_key(|&(place, _)| place);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    async fn leaderboard_page(&self, user: UserId, page: u32) -> Answer {
        let options = if page == 1 { json!({}) } else { json!({ "page": page }) };
        let request = async || {
            let answer = self.discord.command(user, self.channel, "bondi leaderboard", options.clone()).await;
            let was_refused = self.wait_if_rate_limited(&answer).await;
            (!was_refused).then_some(answer)
        };
        eventually("the rate limit to lift", request).await
    }
}
