//! Tournaments in memory, and what people do in them.

mod director;
mod entering;
mod handle;
mod registry;

pub use handle::TournamentHandle;
pub(super) use registry::LiveTournaments;
