//! What people do from a browser: signing in with no account, and coming to tables by links.

mod browsers;
mod channel;
mod codes;
mod links;
mod live;
mod opening;
mod unused;
mod visit;

pub use browsers::{Browser, PASS_LIFE, PassHolder};
pub use links::Links;
pub(super) use live::LiveRooms;
pub use live::{Reaction, RoomState, SocketCount};
pub use unused::UNUSED_FOR;
pub use visit::Visit;
