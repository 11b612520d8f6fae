//! Why the application did nothing, in words that name no command.

use super::{Words, say};
use crate::{
    app::{AppError, LONGEST_LOSER_WORD},
    people::LONGEST_NAME,
    table::RoomError,
};

impl Words {
    pub fn app_error(self, error: AppError) -> String {
        match error {
            AppError::Refused(refusal) => self.refusal(refusal),
            AppError::Room(error) => self.room_error(error),
            AppError::Tournament(refusal) => self.tournament_refusal(refusal),
            AppError::Season(error) => self.season_error(error),
            AppError::Zone(doubt) => self.doubt(doubt),
            AppError::Flood(wait) => say!(self, "refused-flood", seconds = wait.as_secs() + 1),
            AppError::Busy => say!(self, "trouble-overloaded"),
            AppError::Database(_) => say!(self, "trouble-storage"),
            AppError::Panicked => say!(self, "trouble-unexpected"),
            AppError::NoTable => say!(self, "refused-over"),
            AppError::HasNoSettings => say!(self, "refused-servers-only"),
            AppError::Barred => say!(self, "refused-barred"),
            AppError::NothingToVoid => say!(self, "refused-nothing-to-void"),
            AppError::UnknownValue => say!(self, "refused-unreadable"),
            AppError::WordTooLong => say!(self, "setup-loser-word", most = LONGEST_LOSER_WORD),
            AppError::NoRoundsOfMine => say!(self, "stats-none-yet"),
            AppError::NoRoundsOfTheirs => say!(self, "stats-none-other"),
            AppError::TheyAreHidden => say!(self, "stats-private"),
            AppError::WrongPlace(_)
            | AppError::DidNotPlay
            | AppError::NotManager
            | AppError::NotModerator
            | AppError::OwnLoss
            | AppError::SoloHasNoInvitees
            | AppError::IAmHidden => say!(self, "refused-not-allowed"),
        }
    }

    fn room_error(self, error: RoomError) -> String {
        match error {
            RoomError::WrongLink => say!(self, "room-wrong-link"),
            RoomError::OldLink => say!(self, "room-old-link"),
            RoomError::Locked => say!(self, "room-locked"),
            RoomError::Private => say!(self, "room-private"),
            RoomError::Full => say!(self, "room-full"),
            RoomError::NotAMember => say!(self, "refused-join-first", button = say!(self, "button-join")),
            RoomError::NotTheOwner => say!(self, "room-not-owner"),
            RoomError::StillPlaying => say!(self, "room-still-playing"),
            RoomError::StartsElsewhere => say!(self, "room-starts-elsewhere"),
            RoomError::GuestsForbidden => say!(self, "room-guests-forbidden"),
            RoomError::BadName => say!(self, "room-bad-name", most = LONGEST_NAME),
            RoomError::WrongPass => say!(self, "room-wrong-pass"),
            RoomError::LoginFailed => say!(self, "login-failed"),
            RoomError::AccountsUnreachable => say!(self, "login-unreachable"),
            RoomError::NotInActivity => say!(self, "login-not-in-activity"),
            RoomError::PlaysAsGuest => say!(self, "login-plays-as-guest"),
        }
    }
}
