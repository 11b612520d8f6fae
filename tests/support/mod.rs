//! A server with the bot in it, and people who play there by pressing what they see.

mod audit;
mod board;
mod bot;
mod chance;
mod guest;
mod log;
mod people;
mod preferences;
mod scene;
mod secrecy;
mod stored;
mod web;

pub use audit::{audit, audit_posts, play_and_audit};
pub use board::board_rows;
pub use bot::{command, command_after};
pub use chance::number_from;
pub use guest::{Guest, Socket};
pub use people::{cards_in, cards_on_buttons, legal_buttons, ways_on};
pub use scene::{Scene, eventually};
pub use secrecy::Watcher;
pub use stored::{DAMAGED_STATES, StoredRound};
