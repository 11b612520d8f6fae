//! Tables in memory: one task owns each, so a game has no locks.

mod handle;
mod registry;
mod task;

pub use handle::TableHandle;
pub(super) use registry::LiveTables;
