//! What every service runs on: time, randomness, tasks, limits, and the one way to run a state machine.

mod agenda;
mod chance_source;
mod clock;
mod fair_queue;
mod ids;
mod lost_time;
mod machine;
mod metrics;
mod notes;
mod outages;
mod rate_limits;
mod registry;
mod supervisor;
mod tasks;
mod worker_pool;

pub(super) use agenda::Agenda;
pub use chance_source::ChanceSource;
pub use clock::{Clock, stopwatch};
pub(super) use fair_queue::Client;
pub(super) use ids::Ids;
pub(super) use lost_time::TOO_SLOW;
pub use lost_time::{Delay, LostTime};
pub(super) use machine::{Handle, Loaded, Machine, Step, UNLOAD_AFTER};
pub(super) use metrics::Metrics;
pub use notes::DeliveryNotes;
pub(super) use outages::Outages;
pub use outages::{BROWSERS, Reachability};
pub(super) use rate_limits::Cost;
pub use rate_limits::{Rate, RateLimits};
pub(super) use registry::Registry;
pub use supervisor::Job;
pub(super) use tasks::{STOP_TIMEOUT, Tasks};
pub(super) use worker_pool::WorkerPool;
