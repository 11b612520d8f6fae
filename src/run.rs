//! `bondi run` and `bondi serve`: logging, signals and the runtime around the front ends.

use std::io::{self, IsTerminal};

use tracing_subscriber::{
    EnvFilter,
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
};

use crate::{
    app::{Clock, ProblemLog},
    config::{Config, Logging},
    discord,
    serve::serve,
};

pub fn run(config: Config) -> anyhow::Result<()> {
    start_logging(&config.log);
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async { serve(&config, Clock::system(), stop_signal()?).await });
    runtime.shutdown_background();
    outcome
}

fn start_logging(logging: &Logging) {
    let lines = fmt::layer().with_writer(io::stderr);
    let lines = if logging.json { lines.json().boxed() } else { lines.with_ansi(io::stderr().is_terminal()).boxed() };
    // Two filters, because a longer target in RUST_LOG would outrank the limits within one.
    let lines = lines.with_filter(EnvFilter::new(&logging.filter)).with_filter(discord::secret_free_log());
    let problems = fmt::layer().with_ansi(false).with_target(false).with_writer(|| ProblemLog);
    let problems = problems.with_filter(Targets::new().with_target("bondi", LevelFilter::WARN));
    tracing_subscriber::registry().with(lines).with(problems).with(discord::listen_for_dismissal()).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
