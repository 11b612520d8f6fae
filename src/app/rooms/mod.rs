//! What people do from a browser: signing in with no account, and coming to tables by links.

mod accounts;
mod browsers;
mod channel;
mod codes;
mod following;
mod links;
mod live;
mod merging;
mod opening;
mod organising;
mod unused;
mod visit;

pub use accounts::{Account, AccountKeeper, Accounts, Vouched};
pub(super) use browsers::WEB;
pub use browsers::{Browser, PASS_LIFE, PassHolder};
pub use following::SocketCount;
pub use links::Links;
pub(super) use live::LiveRooms;
pub use live::RoomState;
pub use unused::UNUSED_FOR;
pub use visit::Visit;
