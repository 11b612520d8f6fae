//! A lobby, and the match that it becomes, as a pure state machine: [`Table::step`] takes an input, the time and
//! chance, and [`Table::view_for`] says what someone may see and do.

mod action;
mod chance;
mod computers;
mod daily;
mod id;
mod invitees;
mod lineup;
mod lobby;
mod local;
mod motions;
mod news;
mod next_round;
mod pace;
mod past_match;
mod phase;
mod play;
mod roster;
mod saved;
mod schedule;
mod seated;
mod setup;
mod solo;
mod state;
mod step;
mod stopping;
#[cfg(test)]
mod tests;
mod tournament_table;
mod turn_status;
mod view;
mod votes;
mod wait;

pub use action::{Action, Actor, Authority, Fingerprint, HowToJoin, Refusal};
pub use chance::Chance;
pub use daily::{DAILY_SEATS, Daily, DailyNumber, DailyResult, DailyTry};
pub use id::{IDS_PER_MILLISECOND, TableId, TournamentId, TournamentTable};
pub use invitees::{Invitees, MAX_INVITEES};
pub use lineup::{Lineup, SeatHistory};
pub use local::{LocalTable, SavedGame};
pub use motions::{LONGEST_PAUSE, Motion, PAUSES_PER_MATCH};
pub use news::TableNews;
pub use pace::{Pace, PacedTime};
pub use past_match::{MatchResult, PastMatch};
pub use phase::{CloseReason, TablePhase};
pub use roster::{Player, Predecessor};
pub use saved::SavedTable;
pub use schedule::{AutomaticStep, AwaitedTurn, Due};
pub use setup::{Hints, Seating, Setting, Setup, SetupError, SetupOptions, TableMode, timer_as_typed};
pub use state::{NewTable, Table, TableEvent, Wording};
pub use step::{Change, Input};
pub use tournament_table::TIME_PER_ROUND;
pub use turn_status::TurnStatus;
pub use view::{LobbyView, MatchView, Role, TableView, Viewer};
pub use votes::Votes;
pub use wait::{PendingTurn, Wait};
