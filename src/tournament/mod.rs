//! A tournament as a pure state machine: [`Tournament::step`] takes an input, the time and chance,
//! [`Tournament::table_instructions`] says what its tables must be doing, and [`Tournament::view_for`] what someone
//! sees.

mod action;
mod instructions;
mod participation;
mod plan;
mod progress;
mod seating;
mod stage;
mod standings;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use action::{TournamentAction, TournamentInput, TournamentRefusal};
pub use instructions::TableInstructions;
pub use plan::{CHECK_IN_DURATION, ENTRANTS, MAX_DAYS_AHEAD, STAGES, TournamentOptions, TournamentPlan};
pub use stage::{POINTS_FOR_A_WIN, TableProgress, TableReport};
pub use state::{Attendance, Tournament, TournamentEnding, TournamentPhase};
pub use view::{EntrantRow, TableRow, TournamentView};
