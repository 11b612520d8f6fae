//! The connection on which Discord's events arrive.

mod events;
mod fatal_close;
mod outages;
mod shards;
mod unparsed;

pub use events::client;
pub use fatal_close::{
    forget_fatal_close, had_fatal_close, listen_for_fatal_close, stranded_shards, wait_for_fatal_close,
};
pub use outages::GatewayOutages;
pub use shards::Shards;
