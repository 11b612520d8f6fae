//! Drives the release binary through the stand-in Discord, and through its own API. Linux only, since it reads `/proc`.
//!
//! `cargo bench --bench load` runs every scenario, and `cargo bench --bench load -- NAME...` some of them.

#[path = "../../tests/support/browser.rs"]
mod browser;
mod ceiling;
mod crowd;
mod duel;
mod floods;
mod idle_bot;
mod instruments;
mod peer;
mod rig;
mod rooms;
mod scenarios;
mod server;
mod tournament;

use std::env;

const SCENARIOS: [&str; 14] = [
    "1000-tables",
    "5000-tables",
    "10000-tables",
    "overload",
    "highest-rate",
    "ultra",
    "memory",
    "leaderboard",
    "ceiling",
    "tournament",
    "floods",
    "peer",
    "1000-rooms",
    "10000-rooms",
];

/// The bot's own allocator, which keeps the comparison with the idle bot fair and the stand-in cheap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    if args.iter().any(|arg| arg == idle_bot::ARGUMENT) {
        return idle_bot::run().await;
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }

    let named: Vec<&str> = args.iter().map(String::as_str).filter(|arg| !arg.starts_with('-')).collect();
    let names = if named.is_empty() { &SCENARIOS[..] } else { &named };
    for name in names {
        println!("{name}");
        match *name {
            "highest-rate" => scenarios::highest_rate().await,
            "overload" => scenarios::overload().await,
            "ultra" => scenarios::ultra().await,
            "memory" => scenarios::memory().await,
            "leaderboard" => scenarios::leaderboard().await,
            "ceiling" => ceiling::run().await,
            "tournament" => tournament::run().await,
            "floods" => floods::run().await,
            "peer" => peer::run().await,
            other => match split_count(other) {
                Some((count, "tables")) => scenarios::open_tables(count, 0).await,
                Some((count, "rooms")) => rooms::run(count).await,
                _ => panic!("the scenarios are {SCENARIOS:?}"),
            },
        }
    }
}

/// Splits a name like "1000-tables" into its number and its noun.
fn split_count(name: &str) -> Option<(u32, &str)> {
    let (count, noun) = name.split_once('-')?;
    Some((count.parse().ok()?, noun))
}
