//! Pure functions from views to what the wire carries, for the server and for the engine in the page alike.

#[cfg(not(target_family = "wasm"))]
mod alerts;
mod daily;
mod forms;
mod game;
mod lesson;
mod lobby;
mod names;
#[cfg(not(target_family = "wasm"))]
mod presence;
mod puzzle;
mod records;
mod replay;
mod room;
mod season;
mod standings;
mod table_view;
mod tournament;
mod without_a_table;

#[cfg(not(target_family = "wasm"))]
pub use alerts::push_message;
pub use daily::{device_try, untried_daily};
pub use forms::preference_fields;
pub use game::{GamePresenter, Viewing};
pub use lesson::rules_sections;
pub use lobby::{lobby, refusal_problem};
pub use names::{full_name, room_title};
#[cfg(not(target_family = "wasm"))]
pub use presence::presence;
pub use puzzle::puzzle_step;
pub use records::{leaderboard, rating_change, round_totals, statistics};
pub use replay::{replay_view, review};
pub use room::{RoomSurroundings, room_summary, room_view, title_of_room};
pub use season::{season_form, season_preview, season_view};
pub use standings::past_standings;
pub use tournament::{tournament_form, tournament_preview, tournament_view};
pub use without_a_table::{lesson_reply, preset_rules_reply, setup_reply, unreadable};
