//! The connection on which Discord's events arrive.

mod dismissal;
mod events;
mod outages;
mod shards;
mod unreadable;

pub use dismissal::{dismissed, forget_dismissal, listen_for_dismissal, stranded, was_dismissed};
pub use events::client;
pub use outages::GatewayOutages;
pub use shards::Shards;
