//! Keeping an installation running: the heartbeat, backups, clean-up, health and metrics, and the operator's commands.

mod backups;
mod cleanup;
mod heartbeat;
mod maintenance;
mod monitor;
mod problem_log;

pub use backups::DatabaseOptions;
pub(super) use cleanup::Cleanup;
pub use cleanup::UNUSED_FOR;
pub(super) use heartbeat::Heartbeat;
pub use maintenance::{back_up, describe_database, restore, status};
pub use monitor::FrontEndHealth;
pub(super) use monitor::Monitor;
pub use problem_log::ProblemLog;
