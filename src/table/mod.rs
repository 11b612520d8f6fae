//! A lobby, and the match that it becomes, as a pure state machine: [`Table::step`] takes an input, the time and
//! chance, and [`Table::view_for`] says what someone may see and do.

mod action;
mod chance;
mod computers;
mod id;
mod invitees;
mod lineup;
mod lobby;
mod local;
mod motions;
mod news;
mod past_match;
mod phase;
mod play;
mod roster;
mod saved;
mod schedule;
mod seated;
mod setup;
mod state;
mod step;
mod stopping;
#[cfg(test)]
mod tests;
mod tournament_table;
mod view;
mod votes;
mod wait;

pub use action::{Action, Actor, Authority, Fingerprint, Refusal, WayIn};
pub use chance::Chance;
pub use computers::ComputerDecision;
pub use id::{Sitting, TableId, TournamentId};
pub use invitees::{Invitees, MOST_INVITEES};
pub use lineup::{Lineup, SeatHistory, Tenure};
pub use local::{LocalTable, SavedGame};
pub use motions::{LONGEST_PAUSE, Motion, PAUSES_A_MATCH};
pub use news::TableNews;
pub use past_match::{MatchResult, PastMatch};
pub use phase::{CloseReason, TablePhase};
pub use roster::{Player, Predecessor};
pub use saved::SavedTable;
pub use schedule::{Automatic, AwaitedTurn, Due};
pub use setup::{Choices, Hints, Seating, Setting, Setup, SetupError, timer_as_typed};
pub use state::{NewTable, Table, TableEvent, Wording};
pub use step::{Change, Input, Step};
pub use tournament_table::TIME_A_ROUND;
pub use view::{LobbyView, MatchView, Role, RoundView, SeatSummary, TableView, Viewer};
pub use votes::Votes;
pub use wait::Wait;
