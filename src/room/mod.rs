//! A room as a pure state machine. A room is a lasting link to a table and to the tables that follow it.
//!
//! It decides who is in, who owns it and who is connected. [`Room::check`] says what a visitor may do, [`Room::step`]
//! changes the room, and [`Room::view_for`] says what a visitor sees.

mod action;
mod check;
mod claims;
mod next_game;
mod presence;
mod reaction;
mod screen;
mod screen_access;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Input, Refusal, Verdict, Visitor};
pub use claims::{Approval, ClaimsView, NamedClaim};
pub use next_game::{GAME_LENGTH, NextGame, REMINDER_LEAD};
pub use presence::LeftBehind;
pub use reaction::Reaction;
pub use screen::{SCREEN_CODE_LIFETIME, Screen, ScreenKey};
pub use state::{
    Alias, Attention, Claim, Connection, MatchSummary, Member, Room, RoomId, RoomKind, RoomLabel, RoomListing,
    RoomSummary, SavedRoom,
};
pub use view::RoomView;
