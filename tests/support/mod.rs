//! Shared helpers for tests that play against the bot.
//!
//! A test starts from a [`Scene`]: a stand-in Discord server with the bot in it. Its people run commands and press
//! the buttons that they see, and a [`Browser`] uses the web API. Each file here adds one group of methods to `Scene`.
//! Every `wait_for_*` method fails the test if what it waits for never comes.

mod audit;
mod bot;
mod browser;
mod chance;
mod leaderboard;
mod leaks;
mod log;
mod people;
mod preferences;
mod push_service;
mod scene;
mod stored;
mod time;
mod web;

pub use audit::{audit, audit_posts, play_and_audit};
pub use bot::{command, command_after};
pub use browser::{Browser, Reply, Socket, apply_changes};
pub use chance::env_number;
pub use leaderboard::{BoardRow, board_rows};
pub use leaks::LeakChecker;
pub use people::{cards_in, cards_on_buttons, legal_buttons, turn_buttons};
pub use push_service::{Push, PushAnswer, PushService};
pub use scene::Scene;
pub use stored::{DAMAGED_STATES, LogEntry, StoredRound};
pub use time::{eventually, eventually_true};
