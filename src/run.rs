//! `bondi run` and `bondi serve`: logging, signals and the runtime around the front ends.

use std::io::{self, IsTerminal};

use tokio::runtime::{Builder, Runtime};
use tracing_subscriber::{
    EnvFilter,
    filter::{FilterExt, LevelFilter, Targets},
    fmt,
    prelude::*,
};

use crate::{
    app::{Clock, ProblemLog},
    config::{Config, Logging},
    discord,
    serve::serve,
};

/// One would do the work, but a shard that Discord has closed can spin for a minute without yielding its thread.
const GATEWAY_THREADS: usize = 2;

/// Runs the front ends until the process is told to stop.
pub fn run(config: Config) -> anyhow::Result<()> {
    start_logging(&config.log);
    // Each socket and each call to Discord is an open file, and many systems start a process with room for 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);

    let runtime = Runtime::new()?;
    let gateway =
        Builder::new_multi_thread().worker_threads(GATEWAY_THREADS).thread_name("gateway").enable_all().build()?;
    let serving = async { serve(&config, Clock::system(), gateway.handle(), stop_signal()?).await };
    let outcome = runtime.block_on(serving);

    gateway.shutdown_background();
    runtime.shutdown_background();
    outcome
}

/// Logs to standard error, and copies this crate's warnings and errors to the `ProblemLog`.
fn start_logging(logging: &Logging) {
    let stderr_layer = fmt::layer().with_writer(io::stderr);
    let stderr_layer = if logging.json {
        stderr_layer.json().boxed()
    } else {
        stderr_layer.with_ansi(io::stderr().is_terminal()).boxed()
    };
    // The filters are separate because, within one, a more specific target in RUST_LOG would override the limits
    // that keep secrets out of the log.
    let stderr_layer = stderr_layer.with_filter(EnvFilter::new(&logging.filter).and(discord::secret_free_log()));

    let problem_layer = fmt::layer().with_ansi(false).with_target(false).with_writer(|| ProblemLog);
    let problem_layer = problem_layer.with_filter(Targets::new().with_target("bondi", LevelFilter::WARN));

    tracing_subscriber::registry()
        .with(stderr_layer)
        .with(problem_layer)
        .with(discord::listen_for_fatal_close())
        .init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
