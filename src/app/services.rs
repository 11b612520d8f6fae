use std::time::Duration;

use dashmap::DashMap;
use tokio_util::sync::CancellationToken;

use super::{ChanceSource, Clock, LostTime, directory::Directory, worker_pool::WorkerPool};
use crate::{store::Store, table::TableId};

/// What every live table works with.
pub(super) struct Services {
    pub store: Store,
    pub people: Directory,
    pub clock: Clock,
    pub chance: ChanceSource,
    pub workers: WorkerPool,
    /// The pause before a computer's card.
    pub pace: Duration,
    /// All the time that the process has ever spent down.
    pub downtime: Duration,
    /// What every table has lost since the process started.
    pub lost_time: LostTime,
    /// The versions that front ends have shown since the last heartbeat.
    pub shown: DashMap<TableId, u32>,
    pub stopping: CancellationToken,
}
