//! Tables: opening them, acting at them, and the task that plays the computers' cards and runs the timers.

mod absence;
mod driver;
mod handle;
mod live;
mod machine;
mod opening;
mod playing;
mod unloaded;
mod wait_clock;

pub use handle::TableHandle;
pub(super) use handle::TableOutcome;
pub(super) use live::{LiveTables, TableOpening};
pub(super) use opening::TableOpener;
pub use opening::{Invitation, TablePlan};
pub(super) use playing::Tables;
