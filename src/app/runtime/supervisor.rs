//! Keeps a table's and a tournament's tasks going, so that a panic in one costs a second and freezes nothing.

use std::{fmt::Display, panic::AssertUnwindSafe, time::Duration};

use futures_util::FutureExt;

const RESTART_AFTER: Duration = Duration::from_secs(1);

/// Work that lasts as long as a table or a tournament does.
pub trait Job: Send + 'static {
    /// What the log calls the job.
    const NAME: &'static str;

    /// This is called again after a panic, so it starts by dropping whatever may be half done.
    fn run(&mut self) -> impl Future<Output = ()> + Send;
}

pub(super) async fn supervise<J: Job>(id: impl Display, mut job: J) {
    while AssertUnwindSafe(job.run()).catch_unwind().await.is_err() {
        tracing::error!(%id, "{} failed, so it is started again", J::NAME);
        tokio::time::sleep(RESTART_AFTER).await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    struct FailsTwice {
        runs: u8,
        done: mpsc::UnboundedSender<u8>,
    }

    impl Job for FailsTwice {
        const NAME: &'static str = "a test's job";

        async fn run(&mut self) {
            self.runs += 1;
            assert!(self.runs > 2);
            self.done.send(self.runs).unwrap();
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_is_run_until_it_returns() {
        let (done, mut runs) = mpsc::unbounded_channel();
        supervise(1, FailsTwice { runs: 0, done }).await;
        assert_eq!([runs.recv().await, runs.recv().await], [Some(3), None]);
    }
}
