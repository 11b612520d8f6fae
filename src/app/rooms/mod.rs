//! Rooms: coming to one by its link, following it on a socket, and what its members do there.

mod channel;
mod claims;
mod connection;
mod groups;
mod handle;
mod links;
mod live;
mod machine;
mod matchmaking;
mod plans;
mod screens;
mod seating;
mod service;
mod tournaments;
mod visit;

pub(super) use channel::ChannelRooms;
pub use channel::GuestControls;
pub(super) use claims::SeatClaims;
pub use connection::{RoomConnection, RoomEvent};
pub(super) use groups::GroupRooms;
pub(super) use handle::RoomHandle;
pub use links::Links;
pub(super) use live::LiveRooms;
pub(super) use matchmaking::Matchmaking;
pub(super) use plans::RoomPlans;
pub(super) use screens::Screens;
pub(super) use seating::RoomSeating;
pub use service::ListedRoom;
pub(super) use service::Rooms;
pub(super) use tournaments::RoomTournaments;
pub use visit::{PresenceView, TableSeats, Visit};
