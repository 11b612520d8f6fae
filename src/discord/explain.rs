//! The one error hook: players get a sentence that says what to do, and operators get the cause.

use super::{
    error::BotError,
    layout::markup::{self, HAND, INVITE, INVITE_OPTION, LEAVE, PREFERENCES, START, THREAD_OPTION, bold},
    outbound::Failure,
};
use crate::{
    app::{App, AppError},
    table::{HowToJoin, Refusal},
    text::{Words, say},
};

/// Logs what an operator should know, and returns what the player should.
pub fn explain(app: &App, words: Words, error: BotError) -> String {
    match error {
        BotError::Refusal(sentence) => sentence,
        BotError::App(error) => {
            if error.is_fault() {
                app.tasks.report_fault(&error);
            }
            app_error(words, error)
        }
        BotError::Discord(Failure::Limited(wait)) => {
            say!(words, "trouble-limited", time = markup::relative(app.clock.now() + wait))
        }
        BotError::Discord(failure) => {
            app.tasks.report_fault(failure);
            say!(words, "trouble-other", hand = HAND)
        }
    }
}

fn app_error(words: Words, error: AppError) -> String {
    match error {
        AppError::Refused(refusal) => refused(words, refusal),
        AppError::Panicked => say!(words, "trouble-other", hand = HAND),
        AppError::NoTable => say!(words, "refused-no-table", start = START),
        AppError::WrongLocation(channels) => {
            say!(words, "refused-channel", channels = words.list(channels.iter().map(markup::channel)))
        }
        AppError::DidNotPlay => say!(words, "refused-rematch", start = START),
        AppError::NotManager => {
            say!(words, "refused-manage-server", permission = bold(say!(words, "permission-manage-server")))
        }
        AppError::NotModerator => {
            say!(words, "refused-moderators-only", permission = bold(say!(words, "permission-manage-messages")))
        }
        AppError::OwnLoss => {
            say!(words, "refused-own-loss", permission = bold(say!(words, "permission-manage-server")))
        }
        AppError::SoloHasNoInvitees => say!(words, "refused-solo-guests", option = INVITE_OPTION),
        AppError::UnknownValue => say!(words, "refused-unknown", hand = HAND, start = START),
        AppError::NoRoundsOfMine => say!(words, "stats-none", start = START),
        AppError::IAmHidden => say!(words, "stats-not-shared", preferences = PREFERENCES),
        other => words.app_error(other),
    }
}

/// Words a table's refusal. Those that name a command or a button are worded here, and the rest by `Words`.
pub fn refused(words: Words, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotHost(host) => say!(words, "refused-not-host", name = markup::name(&host.name, markup::FULL_NAME)),
        Refusal::NotSeated(HowToJoin::JoinLobby) => {
            say!(words, "refused-join-first", button = bold(say!(words, "button-join")))
        }
        Refusal::NotSeated(HowToJoin::ReplaceAbandoned) => say!(words, "refused-paused-stranger", start = START),
        Refusal::NotSeated(HowToJoin::JoinNextRound) => {
            say!(words, "refused-join-late", button = bold(say!(words, "button-join-late")))
        }
        Refusal::Closed => say!(words, "refused-closed", start = START),
        Refusal::NotDealtYet => say!(words, "refused-not-dealt", button = bold(say!(words, "button-deal"))),
        Refusal::AlreadyDealt => say!(words, "refused-already-dealt", hand = HAND),
        Refusal::Paused => say!(words, "refused-on-pause", button = bold(say!(words, "button-resume"))),
        Refusal::KicksSelf => say!(words, "refused-kick-self", leave = LEAVE),
        Refusal::NotInvited => say!(words, "refused-not-invited", invite = INVITE),
        Refusal::OpenToAll => say!(words, "refused-open-to-all", start = START, option = INVITE_OPTION),
        Refusal::NotSeated(HowToJoin::OwnTable) => say!(words, "refused-solo-stranger", start = START),
        Refusal::InUse => say!(words, "refused-in-use", start = START, option = THREAD_OPTION),
        other => words.refusal(other),
    }
}
