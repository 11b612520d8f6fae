//! Brings each table's changes to Discord. Nothing here can hold a table up or undo a move.

mod deliveries;
mod hand_press;
mod hand_writer;
mod notes;
mod nudge;
mod public_writer;
mod shared;

pub use deliveries::Deliveries;
pub use hand_press::{HandPress, HandTicket};
pub use notes::TableNotes;
