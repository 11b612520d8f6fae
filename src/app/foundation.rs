use std::{sync::Arc, time::Duration};

use super::{
    identity::People,
    runtime::{ChanceSource, Clock, Ids, Metrics, Outages, Tasks, WorkerPool},
};
use crate::store::Store;

/// What the services are built from. Each takes the parts that it uses, and none keeps the whole.
pub(super) struct Foundation {
    pub store: Store,
    pub clock: Clock,
    pub chance: ChanceSource,
    pub people: Arc<People>,
    pub ids: Arc<Ids>,
    pub workers: Arc<WorkerPool>,
    pub tasks: Tasks,
    pub outages: Arc<Outages>,
    pub metrics: Metrics,
    /// The pause before a computer's card.
    pub pace: Duration,
    /// All the time that the process has ever spent down.
    pub downtime: Duration,
}
