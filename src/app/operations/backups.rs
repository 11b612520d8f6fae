//! Backups on a schedule. Their folder is the only record of them, so a restart changes nothing.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use crate::{
    app::runtime::Clock,
    game::Time,
    store::{self, StoreError},
};

/// The longest wait before the first backup, and before a retry.
const SHORT_WAIT: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct DatabaseOptions {
    pub url: String,
    /// Whether a move is answered only once it is on the disk.
    pub is_durable: bool,
    /// `None` for a folder beside the database.
    pub backup_folder: Option<PathBuf>,
    pub backup_every: Option<Duration>,
    pub backups_kept: usize,
}

impl DatabaseOptions {
    /// How long erased data can last in the scheduled backups. `None` if there are none.
    pub fn backups_last(&self) -> Option<Duration> {
        Some(self.backup_every?.saturating_mul(self.backups_kept.try_into().unwrap_or(u32::MAX)))
    }

    pub(in crate::app) fn folder(&self) -> Result<PathBuf, StoreError> {
        let beside = || Ok(store::database_file(&self.url)?.with_added_extension("backups"));
        self.backup_folder.clone().map_or_else(beside, Ok)
    }

    /// The scheduled backups, oldest first. No other file in the folder is ever touched.
    pub(super) fn scheduled_backups(&self) -> Vec<(Time, PathBuf)> {
        let Ok(folder) = self.folder() else { return Vec::new() };
        let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };

        let files = entries.flatten().map(|entry| entry.path());
        let mut backups = Vec::from_iter(files.filter_map(|file| Some((made_at(&file)?, file))));
        backups.sort();
        backups
    }

    pub(in crate::app) async fn keep_backed_up(self, clock: Clock) {
        let Some(every) = self.backup_every else { return };
        let newest = self.scheduled_backups().pop().map(|(made, _)| made.min(clock.now()));
        let mut due = newest.map_or(clock.now() + every.min(SHORT_WAIT), |made| made + every);

        loop {
            clock.sleep_until(Some(due)).await;
            let now = clock.now();
            due = match self.back_up(now).await {
                Ok(()) => now + every,
                Err(error) => {
                    tracing::error!(%error, "could not make the scheduled backup");
                    now + every.min(SHORT_WAIT)
                }
            };
        }
    }

    async fn back_up(&self, now: Time) -> Result<(), StoreError> {
        let folder = self.folder()?;
        fs::create_dir_all(&folder)?;

        let file = folder.join(format!("{}.db", stamp(now)));
        store::back_up(&self.url, &file).await?;
        tracing::info!(file = %file.display(), "backed up the database");

        let older = self.scheduled_backups().into_iter().rev().filter(|(_, other)| *other != file);
        for (_, old) in older.skip(self.backups_kept.saturating_sub(1)) {
            fs::remove_file(old)?;
        }
        Ok(())
    }
}

/// A time in a file's name, where Windows allows no colon.
pub(super) fn stamp(time: Time) -> String {
    humantime::format_rfc3339_seconds(SystemTime::UNIX_EPOCH + Time(0).until(time)).to_string().replace(':', ".")
}

fn made_at(file: &Path) -> Option<Time> {
    let stamp = file.file_name()?.to_str()?.strip_suffix(".db")?.replace('.', ":");
    Some(Time(0) + humantime::parse_rfc3339(&stamp).ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?)
}
