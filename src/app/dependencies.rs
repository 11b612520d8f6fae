//! The parts that the services share.

use std::{sync::Arc, time::Duration};

use super::{
    identity::People,
    runtime::{ChanceSource, Clock, Ids, Metrics, Outages, Tasks, WorkerPool},
};
use crate::store::Store;

/// What the services are built from. Each takes the parts that it uses, and none keeps the whole.
pub(super) struct Dependencies {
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
    /// The total time for which no process has been running on this database.
    pub downtime: Duration,
}
