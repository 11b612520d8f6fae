//! What teaches the game: the lesson, reviews of finished rounds, and their replays. Pure.

mod lesson;
mod replay;
mod review;

pub use lesson::Exercise;
pub use replay::Replay;
pub use review::Review;
