//! Runs requests and background work, and brings them to a clean stop.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use prometheus_client::metrics::{counter::Counter, histogram::Histogram};
use tokio::{runtime, task::JoinError, time::timeout};
use tokio_util::{
    sync::CancellationToken,
    task::{AbortOnDropHandle, TaskTracker},
};

use super::{Job, Metrics, supervisor::supervise};
use crate::app::error::AppError;

/// The time-out of each of the three steps of stopping. With a front end's own, they stay under Docker's 10 s.
pub(in crate::app) const STOP_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Tasks {
    /// Everything runs on the application's runtime, even if it is started from another.
    runtime: runtime::Handle,
    stopping: CancellationToken,
    /// At a stop, requests and then jobs get a moment to finish.
    requests: TaskTracker,
    jobs: TaskTracker,
    handling_seconds: Histogram,
    errors: Counter,
}

impl Tasks {
    pub(in crate::app) fn new(metrics: &Metrics) -> Tasks {
        Tasks {
            runtime: runtime::Handle::current(),
            stopping: CancellationToken::new(),
            requests: TaskTracker::new(),
            jobs: TaskTracker::new(),
            handling_seconds: metrics.handling_seconds.clone(),
            errors: metrics.errors.clone(),
        }
    }

    /// Runs a front end's handling of one request to its end, even if nobody waits for it. A panic in it comes back as
    /// an error.
    pub async fn handle<T, E>(&self, request: impl Future<Output = Result<T, E>> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<AppError> + Send + 'static,
    {
        self.timed(self.requests.spawn_on(request, &self.runtime)).await
    }

    /// Like `handle`, for a request that is worth nothing without its answer. Dropping the future ends the work.
    pub async fn handle_while_awaited<T, E>(
        &self,
        request: impl Future<Output = Result<T, E>> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<AppError> + Send + 'static,
    {
        self.timed(AbortOnDropHandle::new(self.requests.spawn_on(request, &self.runtime))).await
    }

    /// Starts work that leads up to `handle`. A stop waits for it as for a request.
    pub fn start_request(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.requests.spawn_on(work, &self.runtime);
    }

    async fn timed<T, E: From<AppError>>(
        &self,
        task: impl Future<Output = Result<Result<T, E>, JoinError>>,
    ) -> Result<T, E> {
        let began = Instant::now();
        let outcome = task.await.unwrap_or_else(|_| Err(AppError::Panicked.into()));
        self.handling_seconds.observe(began.elapsed().as_secs_f64());
        outcome
    }

    /// Counts and logs a request that failed on our side.
    pub fn report_fault(&self, fault: impl Display) {
        self.errors.inc();
        tracing::error!(%fault, "a request failed");
    }

    /// Runs a job for the table or tournament with this id. It is started again if it panics.
    pub fn run_job(&self, id: impl Display + Send + 'static, job: impl Job) {
        self.jobs.spawn_on(supervise(id, job), &self.runtime);
    }

    /// Runs until the application stops.
    pub fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.runtime.spawn(self.stopping.clone().run_until_cancelled_owned(work));
    }

    /// Completes when the application has begun to stop.
    pub async fn stopping(&self) {
        self.stopping.cancelled().await;
    }

    pub(in crate::app) async fn finish_requests(&self) {
        self.requests.close();
        let _ = timeout(STOP_TIMEOUT, self.requests.wait()).await;
    }

    pub(in crate::app) async fn stop(&self) {
        self.stopping.cancel();
        self.jobs.close();
        let _ = timeout(STOP_TIMEOUT, self.jobs.wait()).await;
    }
}
