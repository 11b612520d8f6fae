//! Pure functions from views to what the wire carries, for the server and for the engine in the page alike.

mod anywhere;
mod felt;
mod forms;
mod game;
mod lesson;
mod lobby;
mod names;
mod records;
mod replay;
mod room;
mod season;
mod tournament;

pub use anywhere::{lesson_reply, preset_rules_reply, setup_reply, unreadable};
pub use forms::preference_fields;
pub use game::{GamePresenter, past_standings};
pub use lesson::chapters;
pub use lobby::{gathering, refusal_problem};
pub use names::whole;
pub use records::{ranking, statistics};
pub use replay::{replay_view, review_lines};
pub use room::room_view;
pub use season::{season_form, season_preview, season_sheet};
pub use tournament::{tournament_form, tournament_preview, tournament_sheet};
