//! Notices the close codes after which a bot must not reconnect, but serenity does.
//!
//! After 4010 and 4011 it spins until a heartbeat fails, and after 4012 it reconnects at once. Both go on for ever,
//! and 1,000 logins in a day reset the bot's token. Its log is the only place where it shows these codes.

use std::{fmt::Debug, sync::LazyLock};

use serenity::all::ShardId;
use tokio::sync::watch;
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::Targets, layer::Context, registry::LookupSpan};

use crate::discord::login::NeedsTheOperator;

struct Dismissal {
    /// Serenity's words, which a test holds it to.
    sign: &'static str,
    reason: &'static str,
    /// A new login asks Discord how many shards to run.
    is_mended_by_a_login: bool,
}

static DISMISSALS: [Dismissal; 3] = [
    Dismissal {
        sign: "Sent invalid shard data",
        reason: "Discord refused the number of shards (4010). A new login asks for it again",
        is_mended_by_a_login: true,
    },
    Dismissal {
        sign: "Shard has too many guilds",
        reason: "Discord wants more shards (4011). A new login asks how many",
        is_mended_by_a_login: true,
    },
    Dismissal {
        sign: "Unknown unclean close 4012",
        reason: "Discord no longer speaks this release's gateway version (4012). Upgrade bondi",
        is_mended_by_a_login: false,
    },
];

/// After 4003 it spins too, though a new login would be welcome.
const NOT_LOGGED_IN: &str = "Sent no authentication";

static STRANDED: LazyLock<watch::Sender<Vec<ShardId>>> = LazyLock::new(watch::Sender::default);
/// One for the process, as the log is.
static REASON: LazyLock<watch::Sender<Option<&Dismissal>>> = LazyLock::new(watch::Sender::default);

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = format!("{value:?}");
            if let Some(dismissal) = DISMISSALS.iter().find(|dismissal| message.contains(dismissal.sign)) {
                REASON.send_replace(Some(dismissal));
            } else if message.contains(NOT_LOGGED_IN) {
                // The line starts with the shard's number.
                let shard = message.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
                STRANDED.send_modify(|shards| shards.push(ShardId(shard.unwrap_or(0))));
            }
        });
    }
}

/// A log layer that must be installed for `dismissed` ever to return.
pub fn listen_for_dismissal<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
}

pub async fn dismissed() -> anyhow::Error {
    let dismissal = REASON.subscribe().wait_for(Option::is_some).await.ok().and_then(|dismissal| *dismissal);
    let dismissal = dismissal.expect("a static sender is never dropped");
    if dismissal.is_mended_by_a_login {
        anyhow::Error::msg(dismissal.reason)
    } else {
        NeedsTheOperator(dismissal.reason.into()).into()
    }
}

pub fn was_dismissed() -> bool {
    REASON.borrow().is_some()
}

/// To call before a new session.
pub fn forget_dismissal() {
    REASON.send_replace(None);
}

/// Waits for shards that Discord has closed with 4003.
pub async fn stranded() -> Vec<ShardId> {
    let _ = STRANDED.subscribe().wait_for(|shards| !shards.is_empty()).await;
    STRANDED.send_replace(Vec::new())
}
