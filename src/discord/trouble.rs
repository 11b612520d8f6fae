//! The one error hook: players get a sentence that says what to do, and operators get the cause.

use std::sync::Arc;

use super::{
    layout::{
        self, Faces,
        markup::{self, HAND, START, bold},
    },
    outbound::Failure,
    request::Request,
    screen::Screen,
};
use crate::{
    rules::IllegalMove,
    store::StoreError,
    table::{Refusal, SetupError, Table},
    text::{Words, say},
};

pub type Outcome = Result<(), Trouble>;

#[derive(thiserror::Error)]
pub enum Trouble {
    #[error("refused")]
    Told(String),
    /// With the table as it stood, for the details.
    #[error("refused")]
    Refused(Refusal, Option<Arc<Table>>),
    #[error("database: {0}")]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error("a handler panicked")]
    Panicked,
}

/// The same as `Display`, which shows no card.
impl std::fmt::Debug for Trouble {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl From<SetupError> for Trouble {
    fn from(error: SetupError) -> Trouble {
        Trouble::Refused(Refusal::Setup(error), None)
    }
}

/// `refuse!(request, "key", name = value)` is a refusal in the asker's language.
macro_rules! refuse {
    ($request:expr, $($message:tt)+) => {
        $crate::discord::trouble::Trouble::Told($crate::text::say!($request.words, $($message)+))
    };
}
pub(super) use refuse;

pub async fn report(request: &Request, trouble: Trouble) {
    if let Err(failure) = request.responder.reply(&Screen::text(explain(request, trouble))).await {
        tracing::warn!(%failure, "could not answer an interaction");
    }
}

/// Logs what an operator should know, and returns what the player should.
pub fn explain(request: &Request, trouble: Trouble) -> String {
    let words = request.words;
    match trouble {
        Trouble::Refused(Refusal::NotSaved(error), _) => explain(request, error.into()),
        Trouble::Told(sentence) => sentence,
        Trouble::Refused(refusal, table) => refused(words, refusal, table.as_deref()),
        Trouble::Store(_) | Trouble::Discord(_) | Trouble::Panicked => {
            request.bot.metrics.errors.inc();
            tracing::error!(%trouble, "a request failed");
            match trouble {
                Trouble::Store(_) => say!(words, "trouble-storage"),
                _ => say!(words, "trouble-other", hand = HAND),
            }
        }
    }
}

fn refused(words: Words, refusal: Refusal, table: Option<&Table>) -> String {
    let plain = Faces::default();
    let narrator = table.map(|table| layout::narrator(words, &plain, table));
    let lobby = table.and_then(Table::lobby);
    match (refusal, narrator) {
        (Refusal::NotSaved(_), _) => say!(words, "trouble-storage"),
        (Refusal::Setup(error), _) => words.setup_error(error),
        (Refusal::Full(preset), _) => {
            say!(words, "refused-full", title = words.title(preset), most = *preset.seats().end())
        }
        (Refusal::NoBotToRemove(preset), _) => {
            say!(words, "refused-no-bot", title = words.title(preset), fewest = *preset.seats().start())
        }
        (Refusal::NotHost(host), _) => {
            say!(words, "refused-not-host", name = markup::name(&host.name, markup::FULL_NAME))
        }
        (Refusal::TooLate(card), _) => return say!(words, "refused-too-late", card = card.to_string()),
        (Refusal::NotYourTurn(seat), Some(narrator)) => {
            say!(words, "refused-not-your-turn", name = narrator.name(seat))
        }
        (Refusal::Illegal(IllegalMove::MustFollow { suit, .. }), Some(narrator)) => {
            say!(words, "refused-must-follow", suit = narrator.suit(suit))
        }
        (Refusal::Illegal(IllegalMove::RoundOver), _) => say!(words, "refused-round-over"),
        (Refusal::Illegal(IllegalMove::NotHeld(_)), _) => say!(words, "refused-not-held"),
        (Refusal::Illegal(IllegalMove::MustOpenWithAce), _) => say!(words, "refused-must-open"),
        (Refusal::Illegal(IllegalMove::MustDraw(_)), _) => say!(words, "refused-must-draw"),
        (Refusal::Illegal(_), _) => say!(words, "refused-take"),
        (Refusal::NotSeated, _) if lobby.is_some() => {
            say!(words, "refused-join-first", button = bold(say!(words, "button-join")))
        }
        (Refusal::NotSeated, _) if table.is_some_and(Table::is_paused) => {
            say!(words, "refused-paused-stranger", start = START)
        }
        (Refusal::NotSeated, _) if table.is_some_and(|table| table.room_for_latecomer().is_ok()) => {
            say!(words, "refused-join-late", button = bold(say!(words, "button-join-late")))
        }
        (Refusal::NotSeated, _) => say!(words, "refused-not-seated"),
        (Refusal::NotSeatedYet, _) => say!(words, "hand-waiting"),
        (Refusal::LastRound, _) => say!(words, "refused-last-round"),
        (Refusal::NoSpareSeat, _) => say!(words, "refused-no-spare-seat"),
        (Refusal::Closed, _) => say!(words, "refused-closed", start = START),
        (Refusal::NotDealtYet, _) => say!(words, "refused-not-dealt", button = bold(say!(words, "button-deal"))),
        (Refusal::AlreadyDealt, _) => say!(words, "refused-already-dealt", hand = HAND),
        (Refusal::AlreadySeated, _) => say!(words, "refused-already-seated"),
        (Refusal::HasLeft, _) => say!(words, "refused-has-left"),
        (Refusal::Unconfirmed, _) => say!(words, "confirm-leave"),
        (Refusal::Outdated | Refusal::NotYourTurn(_), _) => say!(words, "refused-outdated"),
        (Refusal::HintsOff, _) => say!(words, "refused-hints-off"),
        (Refusal::NotIdle, _) => say!(words, "refused-not-idle"),
        (Refusal::InUse | Refusal::Overloaded, _) => say!(words, "trouble-overloaded"),
    }
}
