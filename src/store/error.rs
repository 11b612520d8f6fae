use std::{io, sync::Arc};

use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    #[error("it was written by a newer release of bondi; run that release")]
    Newer,
    #[error("{0}")]
    Migration(MigrateError),
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("another bondi process is using it")]
    InUse,
    #[error("{0}")]
    File(io::Error),
    #[error("the place already has an open table")]
    PlaceBusy,
    #[error("the table was changed since it was read")]
    Conflict,
    /// It quotes nothing, because a stored value can hold hidden cards.
    #[error("a stored {0} can't be read")]
    Unreadable(&'static str),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error {
            // Trying again would not help.
            sqlx::Error::ColumnDecode { .. } => StoreError::Unreadable("column"),
            other => StoreError::Database(Arc::new(other)),
        }
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
