//! What teaches the game: lessons, puzzles, reviews of finished rounds, and their replays. Pure.

mod lesson;
mod puzzle;
mod replay;
mod review;

pub use lesson::{Exercise, LEARNER};
pub use puzzle::{Attempt, Goal, Grade, Knowledge, Puzzle, StoredPuzzle};
pub use replay::Replay;
pub use review::Review;
