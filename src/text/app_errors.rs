//! Why the application refused a request, in words that name no command.

use super::{Words, say};
use crate::{
    app::{AppError, LONGEST_LOSER_WORD, SignInError},
    people::LONGEST_NAME,
    room,
};

impl Words {
    pub fn app_error(self, error: AppError) -> String {
        match error {
            AppError::Refused(refusal) => self.refusal(refusal),
            AppError::Room(refusal) => self.room_refusal(refusal),
            AppError::SignIn(error) => self.sign_in_error(error),
            AppError::Tournament(refusal) => self.tournament_refusal(refusal),
            AppError::Season(error) => self.season_error(error),
            AppError::Zone(ambiguity) => self.ambiguity(ambiguity),
            AppError::RateLimited(wait) => say!(self, "refused-flood", seconds = wait.as_secs() + 1),
            AppError::Busy => say!(self, "trouble-overloaded"),
            AppError::Overloaded => say!(self, "trouble-coach-busy"),
            AppError::Database(_) => say!(self, "trouble-storage"),
            AppError::Panicked => say!(self, "trouble-unexpected"),
            AppError::NoTable => say!(self, "refused-over"),
            AppError::HasNoSettings => say!(self, "refused-servers-only"),
            AppError::Barred => say!(self, "refused-barred"),
            AppError::NothingToVoid => say!(self, "refused-nothing-to-void"),
            AppError::DailyInPlay => say!(self, "daily-in-play"),
            AppError::LeftTooOften(wait) => {
                say!(self, "refused-left-too-often", minutes = wait.as_secs().div_ceil(60).max(1))
            }
            AppError::UnknownValue => say!(self, "refused-unreadable"),
            AppError::WordTooLong => say!(self, "setup-loser-word", most = LONGEST_LOSER_WORD),
            AppError::NoRoundsOfMine => say!(self, "stats-none-yet"),
            AppError::NoRoundsOfTheirs => say!(self, "stats-none-other"),
            AppError::TheyAreHidden => say!(self, "stats-private"),
            AppError::WrongLocation(_)
            | AppError::DidNotPlay
            | AppError::NotManager
            | AppError::NotModerator
            | AppError::OwnLoss
            | AppError::SoloHasNoInvitees
            | AppError::IAmHidden => say!(self, "refused-not-allowed"),
        }
    }

    fn room_refusal(self, refusal: room::Refusal) -> String {
        match refusal {
            room::Refusal::WrongLink => say!(self, "room-wrong-link"),
            room::Refusal::BadTime => say!(self, "room-bad-time"),
            room::Refusal::NoNextGame => say!(self, "room-no-next-game"),
            room::Refusal::WrongScreenCode => say!(self, "room-wrong-screen-code"),
            room::Refusal::ScreenEnded => say!(self, "room-screen-ended"),
            room::Refusal::OldLink => say!(self, "room-old-link"),
            room::Refusal::Locked => say!(self, "room-locked"),
            room::Refusal::Closed => say!(self, "room-closed"),
            room::Refusal::Private => say!(self, "room-private"),
            room::Refusal::Full => say!(self, "room-full"),
            room::Refusal::NotAMember => say!(self, "refused-join-first", button = say!(self, "button-join")),
            room::Refusal::NotTheOwner => say!(self, "room-not-owner"),
            room::Refusal::StillPlaying => say!(self, "room-still-playing"),
            room::Refusal::StartsElsewhere => say!(self, "room-starts-elsewhere"),
            room::Refusal::GuestsForbidden => say!(self, "room-guests-forbidden"),
            room::Refusal::BadName => say!(self, "room-bad-name", most = LONGEST_NAME),
            room::Refusal::Removed => say!(self, "room-removed"),
            room::Refusal::Barred => say!(self, "refused-barred"),
            room::Refusal::Expired => say!(self, "room-expired", button = say!(self, "button-open-in-browser")),
            room::Refusal::NotTheHost => say!(self, "room-not-host"),
            room::Refusal::NoSuchPerson => say!(self, "room-no-such-person"),
            room::Refusal::SeatChanged => say!(self, "room-seat-changed"),
            room::Refusal::SeatInUse => say!(self, "room-seat-in-use"),
            room::Refusal::AlreadyAMember => say!(self, "room-already-a-member"),
            room::Refusal::TooManyClaims => say!(self, "room-too-many-claims"),
            room::Refusal::MayNotApprove => say!(self, "room-may-not-approve"),
        }
    }

    fn sign_in_error(self, error: SignInError) -> String {
        match error {
            SignInError::SignedOut => say!(self, "login-signed-out"),
            SignInError::WrongPass => say!(self, "room-wrong-pass"),
            SignInError::WrongPersonalLink => say!(self, "room-wrong-personal-link"),
            SignInError::LoginFailed => say!(self, "login-failed"),
            SignInError::AccountsUnreachable => say!(self, "login-unreachable"),
            SignInError::NotInActivity => say!(self, "login-not-in-activity"),
            SignInError::PlaysAsGuest => say!(self, "login-plays-as-guest"),
        }
    }
}
