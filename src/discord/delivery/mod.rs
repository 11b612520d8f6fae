//! Brings each table's and each tournament's changes to Discord. Nothing here can hold a table up or undo a move.

mod announcer;
mod deliveries;
mod hand_press;
mod hand_writer;
mod notes;
mod public_writer;
mod seating_ping;
mod shared;
mod threads;
mod tournament_writer;
mod turn_ping;

pub use announcer::keep_announcing;
pub use deliveries::Deliveries;
pub use hand_press::{HandPress, HandTicket};
pub use notes::{TableNotes, TournamentNotes};
