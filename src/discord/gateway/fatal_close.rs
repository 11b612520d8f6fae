//! Notices the close codes after which a bot must not reconnect, but serenity does.
//!
//! After 4010 and 4011 serenity spins until a heartbeat fails, and after 4012 it reconnects at once. Both go on for
//! ever, and 1,000 logins in a day reset the bot's token. Serenity shows these codes only in its log.

use std::{fmt::Debug, sync::LazyLock};

use serenity::all::ShardId;
use tokio::sync::watch;
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::Targets, layer::Context, registry::LookupSpan};

use crate::discord::login::NeedsTheOperator;

struct FatalClose {
    /// What serenity logs. A test checks that it still does.
    log_text: &'static str,
    reason: &'static str,
    /// A new login asks Discord how many shards to run.
    is_fixed_by_a_login: bool,
}

static FATAL_CLOSES: [FatalClose; 3] = [
    FatalClose {
        log_text: "Sent invalid shard data",
        reason: "Discord refused the number of shards (4010). A new login asks for it again",
        is_fixed_by_a_login: true,
    },
    FatalClose {
        log_text: "Shard has too many guilds",
        reason: "Discord wants more shards (4011). A new login asks how many",
        is_fixed_by_a_login: true,
    },
    FatalClose {
        log_text: "Unknown unclean close 4012",
        reason: "Discord no longer speaks this release's gateway version (4012). Upgrade bondi",
        is_fixed_by_a_login: false,
    },
];

/// What serenity logs for 4003. It then spins too, though Discord would accept a new login.
const NOT_LOGGED_IN: &str = "Sent no authentication";

/// The shards that Discord has closed with 4003, and that are yet to be revived.
static STRANDED: LazyLock<watch::Sender<Vec<ShardId>>> = LazyLock::new(watch::Sender::default);
/// The fatal close of the current session, if any. It is global because the log is.
static FATAL_CLOSE: LazyLock<watch::Sender<Option<&FatalClose>>> = LazyLock::new(watch::Sender::default);

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = format!("{value:?}");
            if let Some(fatal_close) = FATAL_CLOSES.iter().find(|fatal_close| message.contains(fatal_close.log_text)) {
                FATAL_CLOSE.send_replace(Some(fatal_close));
            } else if message.contains(NOT_LOGGED_IN) {
                // The line starts with the shard's number.
                let shard = message.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
                STRANDED.send_modify(|shards| shards.push(ShardId(shard.unwrap_or(0))));
            }
        });
    }
}

/// A log layer that must be installed for `wait_for_fatal_close` ever to return.
pub fn listen_for_fatal_close<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
}

/// Waits for a fatal close, and returns its reason.
pub async fn wait_for_fatal_close() -> anyhow::Error {
    let fatal_close = FATAL_CLOSE.subscribe().wait_for(Option::is_some).await.ok().and_then(|fatal_close| *fatal_close);
    let fatal_close = fatal_close.expect("a static sender is never dropped");
    if fatal_close.is_fixed_by_a_login {
        anyhow::Error::msg(fatal_close.reason)
    } else {
        NeedsTheOperator(fatal_close.reason.into()).into()
    }
}

pub fn had_fatal_close() -> bool {
    FATAL_CLOSE.borrow().is_some()
}

/// Call this before a new session.
pub fn forget_fatal_close() {
    FATAL_CLOSE.send_replace(None);
}

/// Waits for shards that Discord has closed with 4003.
pub async fn stranded_shards() -> Vec<ShardId> {
    let _ = STRANDED.subscribe().wait_for(|shards| !shards.is_empty()).await;
    STRANDED.send_replace(Vec::new())
}
