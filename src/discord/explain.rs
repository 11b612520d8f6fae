//! The one error hook: players get a sentence that says what to do, and operators get the cause.

use super::{
    error::BotError,
    layout::markup::{self, HAND, INVITE, INVITE_OPTION, LEAVE, PREFERENCES, START, THREAD_OPTION, bold},
    outbound::Failure,
};
use crate::{
    app::{App, AppError, LONGEST_LOSER_WORD},
    rules::IllegalMove,
    table::{MOST_INVITEES, PAUSES_A_MATCH, Refusal, WayIn},
    text::{Words, say},
};

/// Logs what an operator should know, and returns what the player should.
pub fn explain(app: &App, words: Words, error: BotError) -> String {
    match error {
        BotError::Told(sentence) => sentence,
        BotError::App(error) => {
            if error.is_fault() {
                app.report_fault(&error);
            }
            app_error(words, error)
        }
        BotError::Discord(Failure::Limited(wait)) => {
            say!(words, "trouble-limited", time = markup::relative(app.clock().now() + wait))
        }
        BotError::Discord(failure) => {
            app.report_fault(failure);
            say!(words, "trouble-other", hand = HAND)
        }
    }
}

fn app_error(words: Words, error: AppError) -> String {
    match error {
        AppError::Refused(refusal) => refused(words, refusal),
        AppError::Flood(wait) => say!(words, "refused-flood", seconds = wait.as_secs() + 1),
        AppError::Busy => say!(words, "trouble-overloaded"),
        AppError::Database(_) => say!(words, "trouble-storage"),
        AppError::Panicked => say!(words, "trouble-other", hand = HAND),
        AppError::NoTable => say!(words, "refused-no-table", start = START),
        AppError::WrongPlace(channels) => {
            say!(words, "refused-channel", channels = words.list(channels.iter().map(markup::channel)))
        }
        AppError::DidNotPlay => say!(words, "refused-rematch", start = START),
        AppError::HasNoSettings => say!(words, "refused-servers-only"),
        AppError::NotManager => {
            say!(words, "refused-manage-server", permission = bold(say!(words, "permission-manage-server")))
        }
        AppError::NotModerator => {
            say!(words, "refused-moderators-only", permission = bold(say!(words, "permission-manage-messages")))
        }
        AppError::Barred => say!(words, "refused-barred"),
        AppError::NothingToVoid => say!(words, "refused-nothing-to-void"),
        AppError::OwnLoss => {
            say!(words, "refused-own-loss", permission = bold(say!(words, "permission-manage-server")))
        }
        AppError::SoloHasNoInvitees => say!(words, "refused-solo-guests", option = INVITE_OPTION),
        AppError::UnknownValue => say!(words, "refused-unknown", hand = HAND, start = START),
        AppError::WordTooLong => say!(words, "setup-loser-word", most = LONGEST_LOSER_WORD),
        AppError::NoRoundsOfMine => say!(words, "stats-none", start = START),
        AppError::NoRoundsOfTheirs => say!(words, "stats-none-other"),
        AppError::TheyAreHidden => say!(words, "stats-private"),
        AppError::IAmHidden => say!(words, "stats-not-shared", preferences = PREFERENCES),
    }
}

pub fn refused(words: Words, refusal: Refusal) -> String {
    match refusal {
        Refusal::Setup(error) => words.setup_error(error),
        Refusal::Full(preset) => say!(words, "refused-full", title = words.title(preset), most = *preset.seats().end()),
        Refusal::NoBotToRemove(preset) => {
            say!(words, "refused-no-bot", title = words.title(preset), fewest = *preset.seats().start())
        }
        Refusal::NotHost(host) => say!(words, "refused-not-host", name = markup::name(&host.name, markup::FULL_NAME)),
        Refusal::TooLate(card) => say!(words, "refused-too-late", card = card.to_string()),
        Refusal::NotYourTurn => say!(words, "refused-not-your-turn"),
        Refusal::Illegal(IllegalMove::MustFollow { suit, .. }) => {
            say!(words, "refused-must-follow", suit = words.suit(suit))
        }
        Refusal::Illegal(IllegalMove::RoundOver) => say!(words, "refused-round-over"),
        Refusal::Illegal(IllegalMove::NotHeld(_)) => say!(words, "refused-not-held"),
        Refusal::Illegal(IllegalMove::MustOpenWithAce) => say!(words, "refused-must-open"),
        Refusal::Illegal(IllegalMove::MustDraw(_)) => say!(words, "refused-must-draw"),
        Refusal::Illegal(_) => say!(words, "refused-take"),
        Refusal::NotSeated(WayIn::JoinLobby) => {
            say!(words, "refused-join-first", button = bold(say!(words, "button-join")))
        }
        Refusal::NotSeated(WayIn::ReplacePaused) => say!(words, "refused-paused-stranger", start = START),
        Refusal::NotSeated(WayIn::JoinNextRound) => {
            say!(words, "refused-join-late", button = bold(say!(words, "button-join-late")))
        }
        Refusal::NotSeated(WayIn::NextMatch) => say!(words, "refused-not-seated"),
        Refusal::NotSeatedYet => say!(words, "hand-waiting"),
        Refusal::LastRound => say!(words, "refused-last-round"),
        Refusal::NoSpareSeat => say!(words, "refused-no-spare-seat"),
        Refusal::Closed => say!(words, "refused-closed", start = START),
        Refusal::NotDealtYet => say!(words, "refused-not-dealt", button = bold(say!(words, "button-deal"))),
        Refusal::AlreadyDealt => say!(words, "refused-already-dealt", hand = HAND),
        Refusal::AlreadySeated => say!(words, "refused-already-seated"),
        Refusal::HasLeft => say!(words, "refused-has-left"),
        Refusal::Unconfirmed => say!(words, "confirm-leave"),
        Refusal::UnconfirmedStop { counts_the_round: true } => say!(words, "confirm-stop-counted"),
        Refusal::UnconfirmedStop { counts_the_round: false } => say!(words, "confirm-stop"),
        Refusal::OnPause => say!(words, "refused-on-pause", button = bold(say!(words, "button-resume"))),
        Refusal::NotOnPause => say!(words, "refused-not-on-pause"),
        Refusal::NoPausesLeft => say!(words, "refused-no-pauses", most = PAUSES_A_MATCH),
        Refusal::OnlyHostKicks => say!(words, "refused-only-host-kicks"),
        Refusal::KicksSelf => say!(words, "refused-kick-self", leave = LEAVE),
        Refusal::NobodyToKick => say!(words, "refused-nobody-to-kick"),
        Refusal::Kicked => say!(words, "refused-kicked"),
        Refusal::NotInvited => say!(words, "refused-not-invited", invite = INVITE),
        Refusal::OpenToAll => say!(words, "refused-open-to-all", start = START, option = INVITE_OPTION),
        Refusal::TooManyInvitees => say!(words, "refused-too-many-guests", most = MOST_INVITEES),
        Refusal::NotSeated(WayIn::OwnTable) => say!(words, "refused-solo-stranger", start = START),
        Refusal::Outdated => say!(words, "refused-outdated"),
        Refusal::HintsOff => say!(words, "refused-hints-off"),
        Refusal::NotIdle => say!(words, "refused-not-idle"),
        Refusal::InUse => say!(words, "refused-in-use", start = START, option = THREAD_OPTION),
    }
}
