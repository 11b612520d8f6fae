//! What each command and press does: decode it, call the application, and draw the answer.

mod browser;
pub mod daily;
mod data;
pub mod edit;
mod hand;
pub mod info;
mod lesson;
pub mod moderate;
pub mod records;
pub mod review;
mod router;
pub mod season;
pub mod start;
pub mod table;
pub mod tournament;
pub mod votes;

pub use browser::{open_activity, start_in_browser};
pub use router::route;
