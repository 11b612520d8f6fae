//! Tournaments: opening them, acting in them, and the task that runs their tables.

mod director;
mod directors;
mod handle;
mod machine;
mod service;

pub(super) use directors::Directors;
pub use handle::TournamentHandle;
pub(super) use machine::TournamentMachine;
pub(super) use service::Tournaments;
