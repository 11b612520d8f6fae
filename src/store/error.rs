//! Why the database could not be opened, read or written. In the messages, "it" is the database.

use std::{io, sync::Arc};

use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    #[error("it was written by a newer release of bondi; run that release")]
    NewerSchema,
    #[error("{0}")]
    Migration(MigrateError),
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("another bondi process is using it")]
    InUse,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("it is only {0} byte(s) long; restore a backup, or delete it to start anew")]
    Truncated(u64),
    #[error("it is not a database of bondi's")]
    NotOurDatabase,
    #[error("can't back it up before upgrading it: {0}")]
    BackupFailed(Box<StoreError>),
    #[error("the place already has an open table")]
    LocationBusy,
    #[error("the row was changed since it was read")]
    Conflict,
    /// The message does not quote the value, because a stored value can hold hidden cards.
    #[error("a stored {0} can't be read")]
    Unreadable(&'static str),
}

impl StoreError {
    /// A unique index keeps a location to one open table or tournament, so a violation means that it is taken.
    pub(super) fn from_claiming_location(error: sqlx::Error) -> StoreError {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => StoreError::LocationBusy,
            _ => error.into(),
        }
    }

    /// The trigger of the view `table_steps` raises this message.
    pub(super) fn from_storing_steps(error: sqlx::Error) -> StoreError {
        match error.as_database_error() {
            Some(cause) if cause.message() == "version conflict" => StoreError::Conflict,
            _ => error.into(),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error {
            // Retrying would not help, so this is not a `Database` error.
            sqlx::Error::ColumnDecode { .. } => StoreError::Unreadable("column"),
            other => StoreError::Database(Arc::new(other)),
        }
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
