//! Looking at a database from outside the bot, which may be running on it.

use std::{
    fs::File,
    io::{self, Read},
    net::SocketAddr,
    path::{Path, PathBuf},
    str::FromStr,
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    StoreError,
    document::from_json,
    error::Result,
    files::{StagedFile, database_exists, lock_beside, real_path},
    migrating::{newest_version, schema_version},
};
use crate::game::Time;

/// Enough for the write-ahead log of a busy few seconds.
const FREE_BYTES_NEEDED: u64 = 16 << 20;

/// The state of a database that the bot could start on.
pub enum DatabaseStatus {
    /// The database will be created at the first start.
    Missing,
    Healthy {
        in_use: bool,
        open_tables: i64,
        rounds: i64,
    },
}

/// Figures about the database for the operator.
pub struct DatabaseSummary {
    /// The time of the last heartbeat.
    pub seen_at: Time,
    /// Where the latest process listened for browsers, if it did.
    pub site_address: Option<SocketAddr>,
    pub servers: i64,
    pub people: i64,
    pub open_tables: i64,
    /// How many tables were set aside because they could not be read.
    pub set_aside: i64,
    pub rounds: i64,
    /// The stored problem lines, oldest first.
    pub problems: Vec<String>,
}

pub fn database_file(url: &str) -> Result<PathBuf> {
    real_path(SqliteConnectOptions::from_str(url)?.get_filename())
}

pub fn is_in_use(url: &str) -> Result<bool> {
    match lock_beside(&database_file(url)?) {
        Err(StoreError::InUse) => Ok(true),
        other => other.map(|_| false),
    }
}

/// Checks that the bot could start on this database, and changes nothing in it.
pub async fn check_database(url: &str) -> Result<DatabaseStatus> {
    let file = database_file(url)?;
    let in_use = is_in_use(url)?;
    check_free_space(&file).map_err(|error| io::Error::other(format!("its disk can't take 16 MB more: {error}")))?;
    if !database_exists(&file)? {
        return Ok(DatabaseStatus::Missing);
    }

    let mut db = SqliteConnection::connect(url).await?;
    check_integrity(&mut db).await?;
    if schema_version(&mut db).await?.is_none() {
        return Ok(DatabaseStatus::Missing);
    }

    // The queries below also work on every earlier schema. The first one tests that the database can be written.
    let mut trial = db.begin_with("BEGIN IMMEDIATE").await?;
    sqlx::query!("UPDATE uptime SET id = id").execute(&mut *trial).await?;
    trial.rollback().await?;

    let open_tables = sqlx::query_scalar!("SELECT count(*) FROM tables WHERE open").fetch_one(&mut db).await?;
    let rounds = sqlx::query_scalar!("SELECT count(*) FROM rounds").fetch_one(&mut db).await?;
    db.close().await?;
    Ok(DatabaseStatus::Healthy { in_use, open_tables, rounds })
}

/// `None` until this release has run on the database.
pub(super) async fn connect_if_current(url: &str) -> Result<Option<SqliteConnection>> {
    if !database_exists(&database_file(url)?)? {
        return Ok(None);
    }

    let mut db = SqliteConnection::connect(url).await?;
    let is_current = schema_version(&mut db).await? == Some(newest_version());
    Ok(is_current.then_some(db))
}

/// `None` until this release has run on the database.
pub async fn summarise(url: &str) -> Result<Option<DatabaseSummary>> {
    let Some(mut db) = connect_if_current(url).await? else { return Ok(None) };
    let query = sqlx::query!(
        r#"SELECT seen_at, site_address, servers, (SELECT count(*) FROM people) AS "people!: i64",
               (SELECT count(*) FROM tables WHERE open) AS "open_tables!: i64",
               (SELECT count(*) FROM tables WHERE set_aside) AS "set_aside!: i64",
               (SELECT count(*) FROM rounds) AS "rounds!: i64",
               (SELECT json_group_array(line ORDER BY id) FROM problems) AS "problems!: String"
           FROM uptime"#
    );
    let Some(row) = query.fetch_optional(&mut db).await? else { return Ok(None) };
    db.close().await?;

    Ok(Some(DatabaseSummary {
        seen_at: Time(row.seen_at),
        site_address: row.site_address.and_then(|address| address.parse().ok()),
        servers: row.servers,
        people: row.people,
        open_tables: row.open_tables,
        set_aside: row.set_aside,
        rounds: row.rounds,
        problems: from_json("problem", &row.problems)?,
    }))
}

pub(super) async fn check_integrity(db: &mut SqliteConnection) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(db).await?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict)) }
}

/// Checks by writing a file, since a quota or a size limit can refuse what the disk has space for.
fn check_free_space(database: &Path) -> io::Result<()> {
    let staged = StagedFile::beside(database)?;
    let mut trial = File::create(&staged.path)?;
    io::copy(&mut io::repeat(1).take(FREE_BYTES_NEEDED), &mut trial)?;
    trial.sync_all()
}
