//! The bounded pool in which computer players search and pictures are drawn, off the async threads.

use std::{
    num::NonZero,
    panic,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use tokio::sync::Semaphore;

use super::stopwatch;
use crate::ai::Effort;

pub struct WorkerPool {
    threads: usize,
    free: Arc<Semaphore>,
    waiting: AtomicUsize,
    /// The effort of every search, whatever the load and however long it takes.
    fixed_effort: Option<Effort>,
}

impl WorkerPool {
    /// Leaves one core to answer presses.
    pub(in crate::app) fn new(fixed_effort: Option<Effort>) -> WorkerPool {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).saturating_sub(1).max(1);
        WorkerPool { threads, free: Arc::new(Semaphore::new(threads)), waiting: AtomicUsize::new(0), fixed_effort }
    }

    /// Runs a search once a thread is free. The longer the queue, the less effort it is given.
    pub(in crate::app) async fn search<T: Send + 'static>(
        &self,
        search: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> T {
        let in_queue = InQueue::enter(&self.waiting);
        let permit = self.free.clone().acquire_owned().await;
        drop(in_queue);

        let under_load = Effort::under_load(self.waiting.load(Ordering::Relaxed) / self.threads).timed(stopwatch);
        let effort = self.fixed_effort.unwrap_or(under_load);
        let job = tokio::task::spawn_blocking(move || {
            let _busy = permit;
            search(effort)
        });

        match job.await.map_err(tokio::task::JoinError::try_into_panic) {
            Ok(answer) => answer,
            Err(Ok(cause)) => panic::resume_unwind(cause),
            // Only a runtime that is shutting down cancels the job.
            Err(Err(_)) => std::future::pending().await,
        }
    }

    /// Runs other slow work, such as drawing a picture.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.search(|_| work()).await
    }

    /// Like `run`, but skips the work if the queue is long. It is for work that people can do without.
    pub async fn run_unless_busy<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        const BUSY_QUEUE_PER_THREAD: usize = 32;
        if self.waiting.load(Ordering::Relaxed) >= BUSY_QUEUE_PER_THREAD * self.threads {
            return None;
        }
        Some(self.run(work).await)
    }
}

/// Counts a waiting search, and stops counting it even if its table loses interest.
struct InQueue<'a>(&'a AtomicUsize);

impl InQueue<'_> {
    fn enter(count: &AtomicUsize) -> InQueue<'_> {
        count.fetch_add(1, Ordering::Relaxed);
        InQueue(count)
    }
}

impl Drop for InQueue<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn optional_work_is_dropped_only_while_the_queue_is_long() {
        let pool = WorkerPool::new(None);
        let mut queue: Vec<_> = (0..32 * pool.threads).map(|_| InQueue::enter(&pool.waiting)).collect();
        assert_eq!(pool.run_unless_busy(|| 1).await, None);
        queue.pop();
        assert_eq!(pool.run_unless_busy(|| 1).await, Some(1));
    }
}
