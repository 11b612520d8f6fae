//! Replacing the database with a backup.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::PathBuf,
    str::FromStr,
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    StoreError,
    error::Result,
    files::{StagedFile, database_exists, lock_beside, real_path, with_suffix},
    inspect::check_integrity,
    migrating::schema_version,
};

/// Changes nothing unless the backup passes its checks. The replaced database, if there is one, is renamed with `tag`,
/// and its new path is returned.
pub async fn restore(url: &str, mut backup: impl Read, tag: &str) -> Result<Option<PathBuf>> {
    let path = real_path(SqliteConnectOptions::from_str(url)?.get_filename())?;
    let _process_lock = lock_beside(&path)?;

    let staged = StagedFile::beside(&path)?;
    io::copy(&mut backup, &mut File::create(&staged.path)?)?;
    database_exists(&staged.path).map_err(|_| StoreError::NotOurDatabase)?;

    let mut db = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(&staged.path)).await?;
    check_integrity(&mut db).await?;
    schema_version(&mut db).await?.ok_or(StoreError::NotOurDatabase)?;
    db.close().await?;

    let aside = with_suffix(&path, &format!(".replaced-{tag}"));
    let replaced = fs::metadata(&path).ok();
    if aside.exists() {
        return Err(io::Error::other("another restore has just run; try again in a second").into());
    }
    if let Some(replaced) = &replaced {
        fs::set_permissions(&staged.path, replaced.permissions())?;
    }

    // The old write-ahead log moves too, or SQLite would replay it into the new file.
    for suffix in ["-wal", "-shm", ""].into_iter().filter(|suffix| with_suffix(&path, suffix).exists()) {
        fs::rename(with_suffix(&path, suffix), with_suffix(&aside, suffix))?;
    }
    staged.publish(&path)?;
    Ok(replaced.map(|_| aside))
}
