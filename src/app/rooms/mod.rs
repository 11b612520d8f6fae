//! Rooms: coming to one by its link, following it on a socket, and what its members do there.

mod channel;
mod connection;
mod handle;
mod links;
mod live;
mod machine;
mod seating;
mod service;
mod tournaments;
mod visit;

pub(super) use channel::ChannelRooms;
pub use channel::GuestControls;
pub use connection::{RoomConnection, RoomEvent};
pub(super) use handle::RoomHandle;
pub use links::Links;
pub(super) use live::LiveRooms;
pub(super) use seating::RoomSeating;
pub(super) use service::Rooms;
pub(super) use tournaments::RoomTournaments;
pub use visit::Visit;
