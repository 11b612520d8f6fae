//! Putting a backup in the database's place.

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
    files::{Draft, check_length, lock_beside, real_path, with_suffix},
    inspect::check_pages,
    migrating::version,
};

/// Changes nothing unless the backup is sound. Returns where the database that it replaced is now, which `tag` names.
pub async fn restore(url: &str, mut backup: impl Read, tag: &str) -> Result<Option<PathBuf>> {
    let path = real_path(SqliteConnectOptions::from_str(url)?.get_filename())?;
    let _only_process = lock_beside(&path)?;
    let draft = Draft::beside(&path)?;
    io::copy(&mut backup, &mut File::create(&draft.path)?)?;
    check_length(&draft.path).map_err(|_| StoreError::Foreign)?;
    let mut db = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(&draft.path)).await?;
    check_pages(&mut db).await?;
    version(&mut db).await?.ok_or(StoreError::Foreign)?;
    db.close().await?;

    let (aside, replaced) = (with_suffix(&path, &format!(".replaced-{tag}")), fs::metadata(&path).ok());
    if aside.exists() {
        return Err(io::Error::other("another restore has just run; try again in a second").into());
    }
    replaced.iter().try_for_each(|old| fs::set_permissions(&draft.path, old.permissions()))?;
    // The old write-ahead log would be played into the new file.
    for suffix in ["-wal", "-shm", ""].into_iter().filter(|suffix| with_suffix(&path, suffix).exists()) {
        fs::rename(with_suffix(&path, suffix), with_suffix(&aside, suffix))?;
    }
    draft.publish(&path)?;
    Ok(replaced.map(|_| aside))
}
