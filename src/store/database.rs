//! Opening and closing the database.

use std::{fs::File, path::Path, str::FromStr, sync::Arc, time::Duration};

use sqlx::{
    Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    error::Result,
    files::{Draft, check_length, lock_beside, real_path},
    migrating::migrate,
    writer::Batches,
};

/// How long to wait for another program's lock before refusing the move.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Store {
    /// SQLite has one writer at a time, so writers queue here instead of polling its lock.
    pub(super) writer: SqlitePool,
    pub(super) batches: Batches,
    pub(super) readers: SqlitePool,
    only_process: Arc<File>,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(url: &str, is_durable: bool, backups: &Path) -> Result<Store> {
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(if is_durable { SqliteSynchronous::Full } else { SqliteSynchronous::Normal })
            // An erased name must not stay behind in a free page.
            .pragma("secure_delete", "ON")
            .pragma("wal_autocheckpoint", "10000")
            .busy_timeout(LOCK_PATIENCE);
        let file = real_path(options.get_filename())?;
        let only_process = lock_beside(&file)?;
        if !check_length(&file)? {
            create(&options, &file).await?;
        }
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(LOCK_PATIENCE * 10)
                .test_before_acquire(false)
                .connect_with(options.clone())
        };
        let writer = pool(1).await?;
        migrate(&mut *writer.acquire().await?, &file, backups).await?;
        let readers = pool(4).await?;
        let batches = Batches::start(writer.clone(), readers.clone())?;
        let store = Store { writer, batches, readers, only_process: Arc::new(only_process) };
        store.clear_backlog().await?;
        Ok(store)
    }

    /// Waits for work in progress, and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        let _ = self.only_process.unlock();
    }
}

/// It appears with its first page, so a file with less has been damaged.
async fn create(options: &SqliteConnectOptions, file: &Path) -> Result<()> {
    let draft = Draft::beside(file)?;
    SqliteConnection::connect_with(&options.clone().filename(&draft.path)).await?.close().await?;
    // A database in memory has no file.
    if draft.path.exists() {
        draft.publish(file)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_durable_store_waits_for_the_disk_at_every_commit() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("bondi.db").display());
        for (is_durable, level) in [(true, 2), (false, 1)] {
            let store = Store::open(&url, is_durable, folder.path()).await.unwrap();
            let set: i64 = sqlx::query_scalar("PRAGMA synchronous").fetch_one(&store.writer).await.unwrap();
            assert_eq!(set, level);
            store.close().await;
        }
    }
}
