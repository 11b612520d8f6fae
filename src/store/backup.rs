//! Copying the database.

use std::{
    fs::{self, File},
    io,
    path::Path,
    str::FromStr,
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    error::Result,
    files::{Draft, check_length},
};

/// Copies one consistent moment of the database to a new file. It needs no lock.
pub async fn back_up(url: &str, target: &Path) -> Result<()> {
    let options = SqliteConnectOptions::from_str(url)?.read_only(true);
    if target.exists() {
        return Err(io::Error::other("that file exists already, so choose a new name").into());
    } else if !check_length(options.get_filename())? {
        return Err(io::Error::other("there is no database there yet").into());
    }
    let mut db = SqliteConnection::connect_with(&options).await?;
    let draft = copy(&mut db, options.get_filename(), target).await?;
    db.close().await?;
    Ok(draft.publish(target)?)
}

pub(super) async fn copy(db: &mut SqliteConnection, source: &Path, target: &Path) -> Result<Draft> {
    let draft = Draft::beside(target)?;
    // The copy holds live hands, so it is no more readable than the original.
    File::create(&draft.path)?.set_permissions(fs::metadata(source)?.permissions())?;
    sqlx::query("VACUUM INTO ?").bind(&*draft.path.to_string_lossy()).execute(db).await?;
    Ok(draft)
}
