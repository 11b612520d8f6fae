//! What the libraries that talk to Discord may log.

use tracing_subscriber::filter::{LevelFilter, Targets};

/// Below `warn`, these log interaction tokens and whole messages, hands included.
const QUIET_LIBRARIES: [&str; 8] =
    ["serenity", "poise", "tungstenite", "tokio_tungstenite", "hyper", "h2", "reqwest", "rustls"];

/// A log filter that keeps tokens and hands out of the log.
pub fn secret_free_log() -> Targets {
    Targets::new()
        .with_default(LevelFilter::TRACE)
        .with_targets(QUIET_LIBRARIES.map(|name| (name, LevelFilter::WARN)))
        // This module quotes a whole event, at `warn`, when it can't parse it.
        .with_target("serenity::gateway::ws", LevelFilter::OFF)
}
