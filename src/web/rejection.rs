//! Error responses: a `Problem` with its HTTP status.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::limits::LARGEST_MESSAGE;
use crate::{
    app::{AppError, SignInError},
    present::{refusal_problem, unreadable},
    text::{Words, say},
    tournament::TournamentRefusal,
    wire::{Problem, ProblemCode},
};

/// A response that says why nothing happened.
pub struct Rejection(pub Problem);

pub type JsonResult<T> = Result<Json<T>, Rejection>;

impl Rejection {
    pub const fn new(code: ProblemCode, message: String) -> Rejection {
        Rejection(Problem { code, message })
    }

    pub fn unreadable(words: Words) -> Rejection {
        Rejection(unreadable(words))
    }

    pub fn too_long(words: Words) -> Rejection {
        Rejection::new(ProblemCode::TooLong, say!(words, "refused-too-long", most = LARGEST_MESSAGE))
    }

    pub fn of_app_error(words: Words, error: AppError) -> Rejection {
        let code = match error {
            AppError::Refused(refusal) => return Rejection(refusal_problem(words, refusal)),
            AppError::Room(refusal) => refusal.into(),
            AppError::SignIn(error) => sign_in_code(error),
            AppError::Tournament(TournamentRefusal::Unconfirmed | TournamentRefusal::UnconfirmedStart) => {
                ProblemCode::Unconfirmed
            }
            AppError::UnknownValue => ProblemCode::Unreadable,
            AppError::RateLimited(_) => ProblemCode::Flood,
            AppError::Busy | AppError::Overloaded | AppError::Database(_) | AppError::Panicked => ProblemCode::Trouble,
            _ => ProblemCode::Refused,
        };
        Rejection::new(code, words.app_error(error))
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (status_of(self.0.code), Json(self.0)).into_response()
    }
}

const fn sign_in_code(error: SignInError) -> ProblemCode {
    match error {
        SignInError::WrongPass | SignInError::WrongPersonalLink => ProblemCode::WrongPass,
        SignInError::LoginFailed => ProblemCode::LoginFailed,
        SignInError::AccountsUnreachable => ProblemCode::AccountsUnreachable,
        SignInError::NotInActivity => ProblemCode::NotInActivity,
        SignInError::PlaysAsGuest => ProblemCode::PlaysAsGuest,
        SignInError::SignedOut => ProblemCode::SignedOut,
    }
}

const fn status_of(code: ProblemCode) -> StatusCode {
    use ProblemCode::*;

    match code {
        Unreadable | BadName | BadTime | BadSubscription => StatusCode::BAD_REQUEST,
        NoCookie => StatusCode::UNAUTHORIZED,
        Origin | SignedOut | LoginFailed | NotInActivity | PlaysAsGuest | Locked | Private | Full | Removed
        | Barred | Expired | NotAMember | NotTheOwner | NotTheHost | NoSuchPerson | StillPlaying | StartsElsewhere
        | GuestsForbidden | SeatChanged | SeatInUse | AlreadyAMember | TooManyClaims | MayNotApprove | ScreenEnded => {
            StatusCode::FORBIDDEN
        }
        WrongLink | OldLink | WrongPass | NoAccounts | NoNextGame | WrongScreenCode | NoOpenTables => {
            StatusCode::NOT_FOUND
        }
        Timeout => StatusCode::REQUEST_TIMEOUT,
        Refused | Unconfirmed | Damaged => StatusCode::CONFLICT,
        TooLong => StatusCode::PAYLOAD_TOO_LARGE,
        Flood => StatusCode::TOO_MANY_REQUESTS,
        AccountsUnreachable => StatusCode::BAD_GATEWAY,
        Trouble => StatusCode::SERVICE_UNAVAILABLE,
    }
}
