//! The connection on which Discord's events arrive.

mod dismissal;
mod events;
mod unreadable;

pub use dismissal::{dismissed, listen_for_dismissal};
pub use events::client;
