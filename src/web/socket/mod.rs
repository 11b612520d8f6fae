//! The one socket, on which a browser follows a room, its table and its tournament, and acts there.

mod admission;
mod encoder;
mod follower;
mod intents;
mod liveness;
mod task;

pub use task::{open, open_for_screen};
