//! Pure functions from views to what the wire carries, for the server and for the engine in the page alike.

mod felt;
mod forms;
mod game;
mod lesson;
mod lobby;
mod names;
mod records;
mod replay;
mod season;
mod tournament;

pub use forms::{preference_fields, rule_fields};
pub use game::{Teller, past_standings};
pub use lesson::{chapters, lesson_step};
pub use lobby::{gathering, refusal_problem};
pub use names::{attendees, whole};
pub use records::{ranking, statistics};
pub use replay::{replay_view, review_lines};
pub use season::{season_form, season_sheet, season_shown_back};
pub use tournament::{tournament_form, tournament_sheet, tournament_shown_back};
