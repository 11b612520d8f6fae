//! Backing up the database.

use std::{
    fs::{self, File},
    io,
    path::Path,
    str::FromStr,
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    error::Result,
    files::{StagedFile, database_exists},
};

/// Copies a consistent snapshot of the database to a new file. It takes no lock, so the bot may be running.
pub async fn back_up(url: &str, target: &Path) -> Result<()> {
    let options = SqliteConnectOptions::from_str(url)?.read_only(true);
    if target.exists() {
        return Err(io::Error::other("that file exists already, so choose a new name").into());
    }
    if !database_exists(options.get_filename())? {
        return Err(io::Error::other("there is no database there yet").into());
    }

    let mut db = SqliteConnection::connect_with(&options).await?;
    let staged = copy(&mut db, options.get_filename(), target).await?;
    db.close().await?;
    Ok(staged.publish(target)?)
}

/// Copies the database to a temporary file beside `target`, for the caller to publish.
pub(super) async fn copy(db: &mut SqliteConnection, source: &Path, target: &Path) -> Result<StagedFile> {
    let staged = StagedFile::beside(target)?;
    // The copy holds live hands, so it gets the same permissions as the original.
    File::create(&staged.path)?.set_permissions(fs::metadata(source)?.permissions())?;
    sqlx::query("VACUUM INTO ?").bind(&*staged.path.to_string_lossy()).execute(db).await?;
    Ok(staged)
}
