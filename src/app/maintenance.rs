//! What an operator can do to the database, whether or not the application is running on it.

use std::path::Path;

use crate::store::{self, Condition};

/// Checks that the application could start on it, and says what it holds.
pub async fn describe_database(url: &str) -> anyhow::Result<String> {
    Ok(match store::examine(url).await? {
        Condition::Missing => format!("{url} will be created at the first start"),
        Condition::Sound { in_use, open_tables, rounds } => {
            let running = if in_use { "a bot is running on it" } else { "no bot is running on it" };
            format!("{url} is sound, with {open_tables} open table(s) and {rounds} finished round(s); {running}")
        }
    })
}

pub async fn back_up(url: &str, target: &Path) -> anyhow::Result<()> {
    Ok(store::back_up(url, target).await?)
}
