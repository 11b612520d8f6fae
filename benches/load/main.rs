//! Drives the release binary through the stand-in Discord, and through its own API. Linux only, since it reads `/proc`.
//!
//! `cargo bench --bench load` runs every scenario, and `cargo bench --bench load -- NAME...` some of them.

mod browsers;
mod ceiling;
mod crowd;
#[path = "../../tests/support/guest.rs"]
mod guest;
mod idle_bot;
mod instruments;
mod rig;
mod scenarios;
mod tournament;

use std::env;

const SCENARIOS: [&str; 11] = [
    "1000-tables",
    "5000-tables",
    "10000-tables",
    "highest-rate",
    "ultra",
    "memory",
    "leaderboard",
    "ceiling",
    "tournament",
    "1000-rooms",
    "10000-rooms",
];

/// The same as the bot's, which keeps the yardstick fair and the stand-in cheap.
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
    for name in if named.is_empty() { &SCENARIOS[..] } else { &named } {
        println!("{name}");
        match *name {
            "highest-rate" => scenarios::highest_rate().await,
            "ultra" => scenarios::ultra().await,
            "memory" => scenarios::memory().await,
            "leaderboard" => scenarios::leaderboard().await,
            "ceiling" => ceiling::run().await,
            "tournament" => tournament::run().await,
            other => match other.split_once('-').and_then(|(count, what)| Some((count.parse().ok()?, what))) {
                Some((count, "tables")) => scenarios::open_tables(count).await,
                Some((count, "rooms")) => browsers::run(count).await,
                _ => panic!("the scenarios are {SCENARIOS:?}"),
            },
        }
    }
}
