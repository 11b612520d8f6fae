//! A room as a pure state machine. A room is a lasting link to a table and to the tables that follow it.
//!
//! It decides who is in, who owns it and who is connected. [`Room::check`] says what a visitor may do, [`Room::step`]
//! changes the room, and [`Room::view_for`] says what a visitor sees.

mod action;
mod check;
mod reaction;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Input, Refusal, Visitor};
pub use reaction::Reaction;
pub use state::{Member, Room, RoomId, RoomKind, RoomSummary, SavedRoom};
pub use view::RoomView;
