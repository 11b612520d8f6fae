//! Tournaments: opening them, acting in them, and the task that runs their tables.

mod director;
mod handle;
mod live;
mod machine;
mod service;

pub use handle::TournamentHandle;
pub(super) use live::LiveTournaments;
pub(super) use machine::TournamentMachine;
pub(super) use service::Tournaments;
