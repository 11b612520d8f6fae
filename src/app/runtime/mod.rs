//! What every service runs on: time, chance, tasks, limits, and the one way to run a state machine.

mod chance_source;
mod clock;
mod flood;
mod ids;
mod live;
mod lost_time;
mod metrics;
mod notes;
mod outages;
mod registry;
mod supervisor;
mod tasks;
mod worker_pool;

pub use chance_source::ChanceSource;
pub use clock::{Clock, stopwatch};
pub(super) use flood::Cost;
pub use flood::{Allowance, FloodLimits};
pub(super) use ids::Ids;
pub(super) use live::{Handle, Loaded, Machine, Step};
pub(super) use lost_time::TOO_SLOW;
pub use lost_time::{Delay, LostTime};
pub(super) use metrics::Metrics;
pub use notes::DeliveryNotes;
pub(super) use outages::Outages;
pub use outages::{BROWSERS, Reachability};
pub(super) use registry::Registry;
pub use supervisor::Job;
pub(super) use tasks::{STOP_PATIENCE, Tasks};
pub(super) use worker_pool::WorkerPool;
