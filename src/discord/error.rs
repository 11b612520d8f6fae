use super::outbound::Failure;
use crate::app::AppError;

pub type Handled = Result<(), BotError>;

/// Why a request or a delivery did not succeed. The messages are for the log.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    /// A refusal of this front end's own, in the asker's words.
    #[error("refused")]
    Told(String),
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    Discord(#[from] Failure),
}

/// `refuse!(request, "key", name = value)` is a refusal in the asker's language.
macro_rules! refuse {
    ($request:expr, $($message:tt)+) => {
        $crate::discord::error::BotError::Told($crate::text::say!($request.words, $($message)+))
    };
}
pub(super) use refuse;
