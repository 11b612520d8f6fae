//! Pure functions from views to what the wire carries.

mod felt;
mod forms;
mod game;
mod lesson;
mod lobby;
mod names;
mod records;

pub use forms::{preference_fields, rule_fields};
pub use game::{Teller, past_standings};
pub use lesson::{chapters, lesson_step};
pub use lobby::{gathering, room_view};
pub use names::{label, whole};
pub use records::{ranking, statistics};
