//! Opening and closing the database.

use std::{ffi::c_int, fs::File, path::Path, ptr, str::FromStr, sync::Arc, time::Duration};

use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
use sqlx::{
    Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    error::Result,
    files::{StagedFile, database_exists, lock_beside, real_path},
    migrating::migrate,
    writer::BatchWriter,
};

/// How long to wait for another program's lock on the database before a write fails.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a query waits for a connection before it fails.
const POOL_TIMEOUT: Duration = Duration::from_secs(10);

/// A handle to the open database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    /// SQLite has one writer at a time, so writers queue here instead of polling its lock.
    pub(super) writer: SqlitePool,
    pub(super) batches: BatchWriter,
    pub(super) readers: SqlitePool,
    /// Keeps a second process from running on the same database.
    process_lock: Arc<File>,
}

/// When the database waits for the disk.
#[derive(Clone, Copy)]
pub enum Durability {
    SyncEachCommit,
    /// A power cut can lose the latest commits.
    SyncAtCheckpoints,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(url: &str, durability: Durability, backups: &Path) -> Result<Store> {
        let synchronous = match durability {
            Durability::SyncEachCommit => SqliteSynchronous::Full,
            Durability::SyncAtCheckpoints => SqliteSynchronous::Normal,
        };
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(synchronous)
            // An erased name must not stay behind in a free page.
            .pragma("secure_delete", "ON")
            .pragma("wal_autocheckpoint", "10000")
            .busy_timeout(BUSY_TIMEOUT);

        let file = real_path(options.get_filename())?;
        let process_lock = lock_beside(&file)?;
        if !database_exists(&file)? {
            create(&options, &file).await?;
        }

        let open_pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(POOL_TIMEOUT)
                // A warning for each slow request would bury the log just when the server is busiest.
                .acquire_slow_threshold(POOL_TIMEOUT)
                .test_before_acquire(false)
                .after_connect(|db, _| Box::pin(keep_query_plans(db)))
                .connect_with(options.clone())
        };
        let writer = open_pool(1).await?;
        migrate(&mut *writer.acquire().await?, &file, backups).await?;

        let readers = open_pool(4).await?;
        let batches = BatchWriter::start(writer.clone(), readers.clone())?;
        let store = Store { writer, batches, readers, process_lock: Arc::new(process_lock) };
        store.clear_backlog().await?;
        Ok(store)
    }

    /// Waits for work in progress, and checkpoints the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        let _ = self.process_lock.unlock();
    }
}

/// Switches on SQLite's "query planner stability guarantee". Without it, SQLite parses and plans many of our queries
/// again whenever their parameters are bound, in case the values allow a better plan.
async fn keep_query_plans(db: &mut SqliteConnection) -> sqlx::Result<()> {
    const ON: c_int = 1;

    let mut locked = db.lock_handle().await?;
    let connection = locked.as_raw_handle().as_ptr();
    // SAFETY: the connection is open and locked. This option takes an `int`, and an `int*` that may be null.
    unsafe { sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_QPSG, ON, ptr::null_mut::<c_int>()) };
    Ok(())
}

/// Creates the file atomically with its first page, so that a shorter file can only be a damaged one.
async fn create(options: &SqliteConnectOptions, file: &Path) -> Result<()> {
    let staged = StagedFile::beside(file)?;
    let db = SqliteConnection::connect_with(&options.clone().filename(&staged.path)).await?;
    db.close().await?;

    // A database in memory has no file.
    if staged.path.exists() {
        staged.publish(file)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use libsqlite3_sys::{SQLITE_STMTSTATUS_REPREPARE, sqlite3_next_stmt, sqlite3_stmt_status};

    use super::*;
    use crate::people::ExternalId;

    #[tokio::test]
    async fn a_query_is_planned_once_however_often_it_is_run() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("bondi.db").display());
        let mut store = Store::open(&url, Durability::SyncAtCheckpoints, folder.path()).await.unwrap();
        // The writer's pool has one connection, so that is where the query's statement is.
        store.readers = store.writer.clone();
        for key in 0..3 {
            store.open_tables_in(&ExternalId::new("test", key)).await.unwrap();
        }

        let mut db = store.writer.acquire().await.unwrap();
        let mut locked = db.lock_handle().await.unwrap();
        // SAFETY: the connection is locked, and its newest statement stays in sqlx's cache.
        let times_planned_again = unsafe {
            let newest_statement = sqlite3_next_stmt(locked.as_raw_handle().as_ptr(), ptr::null_mut());
            assert!(!newest_statement.is_null());
            sqlite3_stmt_status(newest_statement, SQLITE_STMTSTATUS_REPREPARE, 0)
        };
        assert_eq!(times_planned_again, 0);
    }

    #[tokio::test]
    async fn a_durable_store_waits_for_the_disk_at_every_commit() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("bondi.db").display());
        for (durability, level) in [(Durability::SyncEachCommit, 2), (Durability::SyncAtCheckpoints, 1)] {
            let store = Store::open(&url, durability, folder.path()).await.unwrap();
            let set: i64 = sqlx::query_scalar("PRAGMA synchronous").fetch_one(&store.writer).await.unwrap();
            assert_eq!(set, level);
            store.close().await;
        }
    }
}
