//! What an operator can do to the database, whether or not the application is running on it.

use std::{
    io::Read,
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{DatabaseOptions, backups::stamp};
use crate::{
    game::Time,
    store::{self, DatabaseStatus, DatabaseSummary},
};

/// Checks that the application could start on it, and says what it holds.
pub async fn describe_database(url: &str) -> anyhow::Result<String> {
    Ok(match store::check_database(url).await? {
        DatabaseStatus::Missing => format!("{url} will be created at the first start"),
        DatabaseStatus::Healthy { in_use, open_tables, rounds } => {
            let running = if in_use { "bondi is running on it" } else { "bondi is not running on it" };
            format!("{url} is sound, with {open_tables} open table(s) and {rounds} finished round(s); {running}")
        }
    })
}

/// Where the process that is running on the database listens for browsers, if there is one and it does.
pub async fn running_site(url: &str) -> anyhow::Result<Option<SocketAddr>> {
    if !store::is_in_use(url)? {
        return Ok(None);
    }
    Ok(store::summarise(url).await?.and_then(|summary| summary.site_address))
}

pub async fn back_up(url: &str, target: &Path) -> anyhow::Result<()> {
    Ok(store::back_up(url, target).await?)
}

/// Returns where the database that it replaced is now.
pub async fn restore(url: &str, backup: impl Read, now: Time) -> anyhow::Result<Option<PathBuf>> {
    Ok(store::restore(url, backup, &stamp(now)).await?)
}

/// How the installation is doing, as subjects and their states.
pub async fn status(database: &DatabaseOptions, now: Time) -> anyhow::Result<Vec<(&'static str, String)>> {
    let Some(summary) = store::summarise(&database.url).await? else {
        anyhow::bail!("this release has not run on it yet");
    };
    let DatabaseSummary { seen_at, servers, people, open_tables, set_aside, rounds, problems, .. } = summary;

    let ago =
        |time: Time| format!("{} ago", humantime::format_duration(Duration::from_secs(time.until(now).as_secs())));
    let running = if store::is_in_use(&database.url)? { "running" } else { "not running" };
    let backup = match database.scheduled_backups().pop() {
        Some((made, file)) => format!("{}, {}", ago(made), file.display()),
        None if database.backup_every.is_none() => "none, since BONDI_BACKUP_EVERY is off".into(),
        None => "none yet".into(),
    };

    let mut lines = vec![
        ("bot", format!("{running}; it last wrote {}", ago(seen_at))),
        ("servers", servers.to_string()),
        ("people", people.to_string()),
        ("live tables", open_tables.to_string()),
        ("rounds", rounds.to_string()),
        ("last backup", backup),
    ];
    if set_aside > 0 {
        lines.push(("set aside", format!("{set_aside} unreadable table(s)")));
    }
    if problems.is_empty() {
        lines.push(("errors", "none".into()));
    }
    lines.extend(problems.into_iter().map(|line| ("errors", line)));
    Ok(lines)
}
