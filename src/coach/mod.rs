//! What teaches the game: lessons, puzzles, reviews of finished rounds, and their replays. Pure.

mod lesson;
mod puzzle;
mod replay;
mod review;

pub use lesson::{Exercise, LEARNER};
#[cfg(feature = "internals")]
pub use puzzle::StoredPuzzle;
pub use puzzle::{Goal, Grade, Knowledge, Puzzle};
pub use replay::Replay;
pub use review::Review;
