//! A match, which is rebuilt by replaying its log, and the round record.

mod chance;
mod decisions;
mod entry;
mod match_state;
mod public_state;
mod record;
pub mod stored_entry;
mod time;
mod undo;

pub use chance::{deal, draw};
pub use decisions::{Decision, Decisions};
pub use entry::{Entry, Mover, Presence};
pub use match_state::Match;
pub use public_state::{Cut, Finish, HowLost, MatchEvent, PublicState, RoundResult};
pub use record::{Record, RecordError};
pub use time::Time;
