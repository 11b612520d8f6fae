//! The application's errors.

use std::time::Duration;

use crate::{
    calendar::Ambiguity,
    ranking::SeasonError,
    room,
    store::StoreError,
    table::{Refusal, SetupError},
    tournament::TournamentRefusal,
};

pub(super) type Result<T> = std::result::Result<T, AppError>;

/// Why the application did nothing. The messages are for the log, and name no card.
#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error("the table refused")]
    Refused(Refusal),
    #[error("the room refused")]
    Room(room::Refusal),
    #[error("a browser could not be signed in")]
    SignIn(SignInError),
    #[error("the tournament refused")]
    Tournament(TournamentRefusal),
    #[error("that makes no season")]
    Season(SeasonError),
    #[error("a typed time zone is unknown or ambiguous")]
    Zone(Ambiguity),
    /// Holds how long the person must wait.
    #[error("the person is over a rate limit")]
    RateLimited(Duration),
    /// The queue of a table or a room is full, or it had to be loaded again.
    #[error("the table is busy")]
    Busy,
    #[error("too many hints or reviews are waiting")]
    Overloaded,
    #[error("database: {0}")]
    Database(#[from] StoreError),
    #[error("the request panicked")]
    Panicked,
    #[error("there is no table here")]
    NoTable,
    /// Holds the keys of the locations where games may start.
    #[error("games are not allowed here")]
    WrongLocation(Vec<String>),
    #[error("only those who played can ask for a rematch")]
    DidNotPlay,
    #[error("a conversation with one person has no settings")]
    HasNoSettings,
    #[error("only a manager may")]
    NotManager,
    #[error("only a moderator may")]
    NotModerator,
    #[error("the caller is barred from games here")]
    Barred,
    #[error("that match is still open, or has nothing on the leaderboard")]
    NothingToVoid,
    #[error("the moderator lost a round of that match")]
    OwnLoss,
    #[error("the caller's try at today's deal is in play somewhere else")]
    DailyInPlay,
    /// Holds how long the person must wait.
    #[error("the caller has walked out of too many open tables")]
    LeftTooOften(Duration),
    #[error("a solo game takes no invitees")]
    SoloHasNoInvitees,
    #[error("no menu offers that value")]
    UnknownValue,
    #[error("the word for the loser is too long")]
    WordTooLong,
    #[error("the caller has finished no round here")]
    NoRoundsOfMine,
    #[error("that person has finished no round here")]
    NoRoundsOfTheirs,
    #[error("that person is hidden")]
    TheyAreHidden,
    #[error("the caller is hidden")]
    IAmHidden,
}

/// Why a browser could not sign in, or is signed in no longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignInError {
    WrongPass,
    WrongPersonalLink,
    /// The identity provider refused the grant, or the login began in another browser.
    LoginFailed,
    AccountsUnreachable,
    NotInActivity,
    /// The anonymous person is in a match, and their seat can't pass to an account.
    PlaysAsGuest,
    /// The sign-in that a socket was opened with has ended.
    SignedOut,
}

impl AppError {
    /// Whether it is the application that failed, and an operator should know.
    pub const fn is_fault(&self) -> bool {
        matches!(self, AppError::Database(_) | AppError::Panicked)
    }
}

impl From<Refusal> for AppError {
    fn from(refusal: Refusal) -> AppError {
        AppError::Refused(refusal)
    }
}

impl From<room::Refusal> for AppError {
    fn from(refusal: room::Refusal) -> AppError {
        AppError::Room(refusal)
    }
}

impl From<SignInError> for AppError {
    fn from(error: SignInError) -> AppError {
        AppError::SignIn(error)
    }
}

impl From<TournamentRefusal> for AppError {
    fn from(refusal: TournamentRefusal) -> AppError {
        AppError::Tournament(refusal)
    }
}

impl From<SeasonError> for AppError {
    fn from(error: SeasonError) -> AppError {
        AppError::Season(error)
    }
}

impl From<SetupError> for AppError {
    fn from(error: SetupError) -> AppError {
        Refusal::Setup(error).into()
    }
}

/// For a step that makes sure of something, where a refusal means that it is so already.
pub(super) fn ignore_refusal<T>(outcome: Result<T>) -> Result<()> {
    match outcome {
        Ok(_) | Err(AppError::Refused(_) | AppError::Tournament(_)) => Ok(()),
        Err(error) => Err(error),
    }
}
