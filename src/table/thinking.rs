//! The bounded pool in which computer players search, off the async threads.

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

use super::chance::Chance;
use crate::{
    ai::{self, Effort, Level},
    rules::{Move, SeatView},
};

/// The decisions open to the computer players at one moment, each with its own seat's view.
pub(super) struct Question {
    pub level: Level,
    /// Seats that may take a hand before the leader plays.
    pub takers: Vec<SeatView>,
    pub mover: Option<SeatView>,
}

impl Question {
    fn answer(&self, effort: Effort, mut chance: Chance) -> Option<Move> {
        let rng = chance.rng();
        match self.takers.iter().find(|view| ai::wants_take(self.level, view, effort, rng)) {
            Some(taker) => Some(Move::Take(taker.seat)),
            None => self.mover.as_ref().map(|view| ai::choose(self.level, view, effort, rng)),
        }
    }
}

#[derive(Clone)]
pub struct Thinkers {
    threads: usize,
    free: Arc<Semaphore>,
    waiting: Arc<AtomicUsize>,
}

impl Thinkers {
    /// Leaves one core to answer presses.
    pub(super) fn new() -> Thinkers {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).saturating_sub(1).max(1);
        Thinkers { threads, free: Arc::new(Semaphore::new(threads)), waiting: Arc::default() }
    }

    /// Runs a search once a thread is free. The longer the queue, the less effort it is given.
    pub async fn run<T: Send + 'static>(&self, search: impl FnOnce(Effort) -> T + Send + 'static) -> T {
        let in_queue = InQueue::enter(&self.waiting);
        let permit = self.free.clone().acquire_owned().await;
        drop(in_queue);
        let effort = Effort::under_load(self.waiting.load(Ordering::Relaxed) / self.threads);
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

    /// For work that people can do without, so that its queue can't grow for ever.
    pub async fn run_unless_busy<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        const BUSY_QUEUE_PER_THREAD: usize = 32;
        if self.waiting.load(Ordering::Relaxed) >= BUSY_QUEUE_PER_THREAD * self.threads {
            return None;
        }
        Some(self.run(|_| work()).await)
    }

    pub(super) async fn answer(self, question: Question, chance: Chance, fixed_effort: Option<Effort>) -> Option<Move> {
        match question.level {
            Level::Ultra => self.run(move |effort| question.answer(fixed_effort.unwrap_or(effort), chance)).await,
            _ => question.answer(Effort::default(), chance),
        }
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
        let thinkers = Thinkers::new();
        let mut queue: Vec<_> = (0..32 * thinkers.threads).map(|_| InQueue::enter(&thinkers.waiting)).collect();
        assert_eq!(thinkers.run_unless_busy(|| 1).await, None);
        queue.pop();
        assert_eq!(thinkers.run_unless_busy(|| 1).await, Some(1));
    }
}
