//! The connection on which Discord's events arrive.

mod dismissal;
mod events;
mod shards;
mod unreadable;

pub use dismissal::{dismissed, listen_for_dismissal, stranded};
pub use events::client;
pub use shards::Shards;
