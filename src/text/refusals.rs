//! Why nothing happened, in words that name no command. A front end that has commands words some of these itself.

use super::{FIRST_STRONG, Words, isolate, say};
use crate::{
    app::{AppError, LONGEST_LOSER_WORD},
    people::{LONGEST_NAME, on_one_line},
    rules::IllegalMove,
    table::{MOST_INVITEES, PAUSES_A_MATCH, Refusal, RoomError, WayIn},
};

impl Words {
    pub fn app_error(self, error: AppError) -> String {
        match error {
            AppError::Refused(refusal) => self.refusal(refusal),
            AppError::Room(error) => self.room_error(error),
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
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Setup(error) => self.setup_error(error),
            Refusal::Full(preset) => {
                say!(self, "refused-full", title = self.title(preset), most = *preset.seats().end())
            }
            Refusal::NoBotToRemove(preset) => {
                say!(self, "refused-no-bot", title = self.title(preset), fewest = *preset.seats().start())
            }
            Refusal::NotHost(host) => {
                say!(self, "refused-not-host", name = isolate(FIRST_STRONG, &on_one_line(&host.name)))
            }
            Refusal::TooLate(card) => say!(self, "refused-too-late", card = card.to_string()),
            Refusal::NotYourTurn => say!(self, "refused-not-your-turn"),
            Refusal::Illegal(IllegalMove::MustFollow { suit, .. }) => {
                say!(self, "refused-must-follow", suit = self.suit(suit))
            }
            Refusal::Illegal(IllegalMove::RoundOver) => say!(self, "refused-round-over"),
            Refusal::Illegal(IllegalMove::NotHeld(_)) => say!(self, "refused-not-held"),
            Refusal::Illegal(IllegalMove::MustOpenWithAce) => say!(self, "refused-must-open"),
            Refusal::Illegal(IllegalMove::MustDraw(_)) => say!(self, "refused-must-draw"),
            Refusal::Illegal(_) => say!(self, "refused-take"),
            Refusal::NotSeated(WayIn::JoinLobby) => {
                say!(self, "refused-join-first", button = say!(self, "button-join"))
            }
            Refusal::NotSeated(WayIn::JoinNextRound) => {
                say!(self, "refused-join-late", button = say!(self, "button-join-late"))
            }
            Refusal::NotSeated(_) | Refusal::InUse => say!(self, "refused-not-seated"),
            Refusal::NotSeatedYet => say!(self, "hand-waiting"),
            Refusal::LastRound => say!(self, "refused-last-round"),
            Refusal::NoSpareSeat => say!(self, "refused-no-spare-seat"),
            Refusal::Closed => say!(self, "refused-over"),
            Refusal::NotDealtYet => say!(self, "refused-not-dealt", button = say!(self, "button-deal")),
            Refusal::AlreadyDealt => say!(self, "refused-dealt"),
            Refusal::AlreadySeated => say!(self, "refused-already-seated"),
            Refusal::HasLeft => say!(self, "refused-has-left"),
            Refusal::Unconfirmed => say!(self, "confirm-leave"),
            Refusal::UnconfirmedStop { counts_the_round: true } => say!(self, "confirm-stop-counted"),
            Refusal::UnconfirmedStop { counts_the_round: false } => say!(self, "confirm-stop"),
            Refusal::OnPause => say!(self, "refused-on-pause", button = say!(self, "button-resume")),
            Refusal::NotOnPause => say!(self, "refused-not-on-pause"),
            Refusal::NoPausesLeft => say!(self, "refused-no-pauses", most = PAUSES_A_MATCH),
            Refusal::OnlyHostKicks => say!(self, "refused-only-host-kicks"),
            Refusal::NobodyToKick => say!(self, "refused-nobody-to-kick"),
            Refusal::Kicked => say!(self, "refused-kicked"),
            Refusal::KicksSelf | Refusal::NotInvited | Refusal::OpenToAll => say!(self, "refused-not-allowed"),
            Refusal::TooManyInvitees => say!(self, "refused-too-many-guests", most = MOST_INVITEES),
            Refusal::Outdated => say!(self, "refused-outdated"),
            Refusal::HintsOff => say!(self, "refused-hints-off"),
            Refusal::NotIdle => say!(self, "refused-not-idle"),
        }
    }
}
