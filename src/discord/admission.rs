//! Lets work start no faster than the runtime gets through it.
//!
//! Tokio makes passes over its ready tasks. With thousands ready, every step of every task waits for a whole pass, and
//! a task that holds a database connection holds it that long. Work that waits here is asleep, and slows nothing.

use std::sync::Arc;

use tokio::{sync::Semaphore, task::yield_now};

/// A queue that admits a few callers in each pass of the runtime, in order of arrival. Idle passes take no time.
#[derive(Clone)]
pub struct AdmissionQueue(Arc<Semaphore>);

impl AdmissionQueue {
    pub fn new(callers_per_pass: usize) -> AdmissionQueue {
        AdmissionQueue(Arc::new(Semaphore::new(callers_per_pass)))
    }

    pub async fn wait(&self) {
        let _admitted = self.0.acquire().await.expect("the semaphore is never closed");
        yield_now().await;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use tokio::task::JoinSet;

    use super::*;

    #[tokio::test]
    async fn a_crowd_starts_in_order_and_few_are_at_work_at_once() {
        const STEPS_OF_WORK: usize = 3;
        let queue = AdmissionQueue::new(2);
        let at_work = Arc::new(AtomicUsize::new(0));

        let mut crowd = JoinSet::new();
        for number in 0..1000 {
            let queue = queue.clone();
            let at_work = at_work.clone();
            crowd.spawn(async move {
                queue.wait().await;
                let others_at_work = at_work.fetch_add(1, Relaxed);
                for _ in 0..STEPS_OF_WORK {
                    yield_now().await;
                }
                at_work.fetch_sub(1, Relaxed);
                (number, others_at_work)
            });
        }

        for (place, (number, others_at_work)) in crowd.join_all().await.into_iter().enumerate() {
            assert!(place.abs_diff(number) < 10, "{number} finished in place {place}");
            assert!(others_at_work < 10, "{others_at_work} were at work");
        }
    }
}
