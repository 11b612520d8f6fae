//! The one socket, on which a browser follows a room and acts in it.

mod follower;
mod intents;

pub use follower::open;
