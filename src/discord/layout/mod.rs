//! What each message looks like. Pure functions from views to screens.

pub mod daily;
pub mod editor;
mod faces;
pub mod final_message;
pub mod hand;
pub mod hand_buttons;
pub mod leaderboard;
pub mod lesson;
pub mod lobby;
pub mod markup;
pub mod moderation;
mod narration;
pub mod page;
pub mod season;
pub mod stats;
pub mod table;
pub mod tournament;

pub use faces::{Faces, emoji_name};
pub use narration::{Reader, name_style, narrator, narrator_at, rulebook};
