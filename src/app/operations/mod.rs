//! Keeping an installation running: the heartbeat, backups, clean-up, health and metrics, and the operator's commands.

mod admin;
mod admin_requests;
mod backups;
mod cleanup;
mod heartbeat;
mod maintenance;
mod monitor;
mod problem_log;

pub use admin::{Admin, AdminOutcome};
pub(super) use admin_requests::AdminRequests;
pub use backups::DatabaseOptions;
pub(super) use cleanup::Cleanup;
pub use cleanup::UNUSED_FOR;
pub(super) use heartbeat::Heartbeat;
pub use maintenance::{back_up, describe_database, restore, running_site, status};
pub use monitor::FrontEndHealth;
pub(super) use monitor::Monitor;
pub use problem_log::ProblemLog;
