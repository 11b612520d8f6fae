//! Opening and closing the database.

use std::{
    fs::{File, TryLockError},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    SqlitePool,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{StoreError, error::Result, writer::Batches};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long to wait for another program's lock before refusing the move.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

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
    pub async fn open(url: &str) -> Result<Store> {
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Normal)
            // An erased name must not stay behind in a free page.
            .pragma("secure_delete", "ON")
            .pragma("wal_autocheckpoint", "10000")
            .busy_timeout(LOCK_PATIENCE);
        let only_process = lock_beside(&options)?;
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(LOCK_PATIENCE * 10)
                .test_before_acquire(false)
                .connect_with(options.clone())
        };
        let writer = pool(1).await?;
        MIGRATIONS.run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer,
            other => StoreError::Migration(other),
        })?;
        let readers = pool(4).await?;
        let batches = Batches::start(writer.clone(), readers.clone()).map_err(StoreError::File)?;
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

/// Two processes would each play the computers' moves. The system drops this lock when its process dies.
pub(super) fn lock_beside(options: &SqliteConnectOptions) -> Result<File> {
    let mut path = options.get_filename().as_os_str().to_owned();
    path.push(".lock");
    let file = File::options().create(true).append(true).open(path).map_err(StoreError::File)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(StoreError::File(error)),
    }
}
