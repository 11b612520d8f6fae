//! A match as a fold over its log, and the round record.

mod chance;
mod decisions;
mod entry;
mod fold;
mod record;
pub mod stored_entry;
mod story;
mod time;

pub use chance::{deal, draw};
pub use decisions::Decisions;
pub use entry::{Entry, Mover, Presence};
pub use fold::{EntryError, Match};
pub use record::{Record, RecordError};
pub use story::{Cut, Finish, HowLost, MatchEvent, RoundNotes, RoundResult, Story};
pub use time::Time;
