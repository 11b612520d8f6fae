//! Looking at a database from outside the bot, which may be running on it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    str::FromStr,
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    StoreError,
    database::{MIGRATIONS, lock_beside},
    error::Result,
};

pub enum Condition {
    /// It will be created at the first start.
    Missing,
    Sound {
        in_use: bool,
        open_tables: i64,
        rounds: i64,
    },
}

/// Checks that the bot could start on this database, and changes nothing in it.
pub async fn examine(url: &str) -> Result<Condition> {
    let options = SqliteConnectOptions::from_str(url)?;
    let in_use = match lock_beside(&options) {
        Err(StoreError::InUse) => true,
        other => other.map(|_| false)?,
    };
    if !options.get_filename().exists() {
        return Ok(Condition::Missing);
    }
    let mut db = SqliteConnection::connect_with(&options).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut db).await?;
    if verdict != "ok" {
        return Err(StoreError::Damaged(verdict));
    }
    let schema = sqlx::query_scalar!("SELECT count(*) FROM sqlite_schema").fetch_one(&mut db).await?;
    if schema == 0 {
        return Ok(Condition::Missing);
    }
    let version = sqlx::query_scalar!(r#"SELECT max(version) AS "version!: i64" FROM _sqlx_migrations"#);
    if !MIGRATIONS.version_exists(version.fetch_one(&mut db).await?) {
        return Err(StoreError::Newer);
    }
    // These queries hold for every earlier schema too.
    let mut trial = db.begin_with("BEGIN IMMEDIATE").await?;
    sqlx::query!("UPDATE uptime SET id = id").execute(&mut *trial).await?;
    trial.rollback().await?;
    let open_tables = sqlx::query_scalar!("SELECT count(*) FROM tables WHERE open").fetch_one(&mut db).await?;
    let rounds = sqlx::query_scalar!("SELECT count(*) FROM rounds").fetch_one(&mut db).await?;
    db.close().await?;
    Ok(Condition::Sound { in_use, open_tables, rounds })
}

/// Copies one consistent moment of the database to a new file, which appears whole or not at all.
pub async fn back_up(url: &str, target: &Path) -> Result<()> {
    let options = SqliteConnectOptions::from_str(url)?.read_only(true);
    let source = fs::metadata(options.get_filename()).map_err(StoreError::File)?;
    if target.exists() {
        return Err(StoreError::File(io::Error::other("that file exists already, so choose a new name")));
    }
    let mut partial = target.as_os_str().to_owned();
    partial.push(".partial");
    let partial = PathBuf::from(partial);
    let file = fs::File::create(&partial).map_err(StoreError::File)?;
    let copy = async {
        // The copy holds live hands, so it is no more readable than the original.
        file.set_permissions(source.permissions()).map_err(StoreError::File)?;
        let mut db = SqliteConnection::connect_with(&options).await?;
        sqlx::query("VACUUM INTO ?").bind(&*partial.to_string_lossy()).execute(&mut db).await?;
        db.close().await?;
        file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(StoreError::File)
    };
    copy.await.inspect_err(|_| _ = fs::remove_file(&partial))
}
