//! The error type of handlers and writers.

use super::outbound::Failure;
use crate::app::AppError;

/// The outcome of work that returns no value.
pub type Handled = Result<(), BotError>;

/// Why a request or a delivery did not succeed. The messages are for the log.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    /// A refusal made by this front end itself, already worded in the person's language.
    #[error("refused")]
    Refusal(String),
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    Discord(#[from] Failure),
}

/// `refuse!(request, "key", name = value)` is a refusal in the asker's language.
macro_rules! refuse {
    ($request:expr, $($message:tt)+) => {
        $crate::discord::error::BotError::Refusal($crate::text::say!($request.words, $($message)+))
    };
}
pub(super) use refuse;
