//! The threads on which computer players search, the coach thinks and pictures are drawn, off the async threads.
//!
//! Each kind of work has a lane with threads of its own. So a computer's move never waits for a hint, and a hint never
//! waits for a review. Work that is still queued is dropped with the future that awaits it.

use std::{num::NonZero, panic, thread};

use super::{
    fair_queue::{Client, FairQueue, Turn},
    stopwatch,
};
use crate::{
    ai::Effort,
    app::error::{AppError, Result},
};

/// How many jobs a lane takes before it refuses more.
struct Bounds {
    per_client: usize,
    per_thread: usize,
}

/// Either limit is some seconds of work, which is as long as anyone waits for an answer.
const QUICK_JOBS: Bounds = Bounds { per_client: 40, per_thread: 200 };
const REVIEWS: Bounds = Bounds { per_client: 12, per_thread: 24 };
/// Work that people can do without is skipped once this many jobs wait for each thread.
const BUSY_QUEUE_PER_THREAD: usize = 32;
/// Hints and reviews each get one thread for this many of the computers' moves.
const MOVE_THREADS_PER_COACH_THREAD: usize = 4;

pub struct WorkerPool {
    /// A table has one search at a time, so the number of tables bounds this lane.
    moves: FairQueue,
    /// Hints, pictures and other work of a fraction of a second.
    quick_jobs: FairQueue,
    reviews: FairQueue,
    /// The effort of every search, whatever the load and however long it takes.
    fixed_effort: Option<Effort>,
}

impl WorkerPool {
    /// The computers' moves leave one core to answer presses.
    pub(in crate::app) fn new(fixed_effort: Option<Effort>) -> WorkerPool {
        let move_threads = thread::available_parallelism().map_or(1, NonZero::get).saturating_sub(1).max(1);
        let coach_threads = move_threads.div_ceil(MOVE_THREADS_PER_COACH_THREAD);
        WorkerPool {
            moves: FairQueue::new(move_threads),
            quick_jobs: FairQueue::new(coach_threads),
            reviews: FairQueue::new(coach_threads),
            fixed_effort,
        }
    }

    /// Searches for a computer's move. The more searches it shares its thread with, the less effort it is given.
    pub(in crate::app) async fn computer_move<T: Send + 'static>(
        &self,
        client: Client,
        search: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> T {
        let turn = self.moves.enter(client).wait().await;
        let effort = self.fixed_effort.unwrap_or(Effort::under_load(turn.rivals_per_thread).timed(stopwatch));
        run_on_a_thread(turn, move || search(effort)).await
    }

    /// Runs a hint, or other work of that size that someone has asked for.
    pub(in crate::app) async fn quick_job<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run_within(QUICK_JOBS, &self.quick_jobs, client, work).await
    }

    pub(in crate::app) async fn review<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run_within(REVIEWS, &self.reviews, client, work).await
    }

    /// Runs slow work of a front end's own, such as drawing a picture.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        run_on_a_thread(self.quick_jobs.enter(Client::Server).wait().await, work).await
    }

    /// Like `run`, but skips the work if the queue is long. It is for work that people can do without.
    pub async fn run_unless_busy<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        if self.quick_jobs.jobs_of(&Client::Server) >= BUSY_QUEUE_PER_THREAD * self.quick_jobs.threads() {
            return None;
        }
        Some(self.run(work).await)
    }
}

async fn run_within<T: Send + 'static>(
    bounds: Bounds,
    lane: &FairQueue,
    client: Client,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    if lane.jobs_of(&client) >= bounds.per_client || lane.jobs() >= bounds.per_thread * lane.threads() {
        return Err(AppError::Overloaded);
    }
    Ok(run_on_a_thread(lane.enter(client).wait().await, work).await)
}

async fn run_on_a_thread<T: Send + 'static>(turn: Turn, work: impl FnOnce() -> T + Send + 'static) -> T {
    let job = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });

    match job.await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(answer) => answer,
        Err(Ok(cause)) => panic::resume_unwind(cause),
        // Only a runtime that is shutting down cancels the job.
        Err(Err(_)) => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(last: u8) -> Client {
        Client::Address([192, 0, 2, last].into())
    }

    #[tokio::test]
    async fn optional_work_is_dropped_only_while_the_queue_is_long() {
        let pool = WorkerPool::new(None);
        let busy = BUSY_QUEUE_PER_THREAD * pool.quick_jobs.threads();
        let mut queue = Vec::from_iter((0..busy).map(|_| pool.quick_jobs.enter(Client::Server)));
        assert_eq!(pool.run_unless_busy(|| 1).await, None);
        queue.pop();
        assert_eq!(pool.run_unless_busy(|| 1).await, Some(1));
    }

    #[tokio::test]
    async fn a_flood_of_reviews_is_refused_and_a_bystander_is_served() {
        let pool = WorkerPool::new(None);
        let _flood = Vec::from_iter((0..REVIEWS.per_client).map(|_| pool.reviews.enter(address(1))));

        assert!(matches!(pool.review(address(1), || 1).await, Err(AppError::Overloaded)));
        assert!(matches!(pool.review(address(2), || 1).await, Ok(1)));
    }

    #[tokio::test]
    async fn a_move_waits_for_no_hint_and_a_hint_for_no_review() {
        let pool = WorkerPool::new(None);
        let mut running = Vec::new();

        for _ in 0..pool.reviews.threads() {
            running.push(pool.reviews.enter(address(1)).wait().await);
        }
        assert!(matches!(pool.quick_job(address(2), || 1).await, Ok(1)));

        for _ in 0..pool.quick_jobs.threads() {
            running.push(pool.quick_jobs.enter(address(1)).wait().await);
        }
        assert_eq!(pool.computer_move(address(2), |_| 1).await, 1);
    }
}
