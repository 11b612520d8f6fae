//! Notices when the process has more work than it can do at once.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

const SAMPLE_EVERY: Duration = Duration::from_millis(50);
/// An idle runtime wakes a timer about a millisecond late.
const TOO_LATE: Duration = Duration::from_millis(3);
/// How long the lag still counts as high. Postponed work comes back at once, and would put the process behind again.
const RECOVERY: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Lag(Arc<AtomicBool>);

impl Lag {
    /// Keeps a moving average of how late a timer fires, until the last clone is dropped.
    pub fn watch() -> Lag {
        let lagging = Arc::new(AtomicBool::new(false));
        let is_lagging = Arc::downgrade(&lagging);
        tokio::spawn(async move {
            let mut average = Duration::ZERO;
            let mut high_until = Instant::now();

            while let Some(is_lagging) = is_lagging.upgrade() {
                let due = Instant::now() + SAMPLE_EVERY;
                sleep_until(due).await;

                average = (average * 7 + due.elapsed().min(SAMPLE_EVERY)) / 8;
                if average > TOO_LATE {
                    high_until = due + RECOVERY;
                }
                is_lagging.store(due < high_until, Ordering::Relaxed);
            }
        });
        Lag(lagging)
    }

    pub fn is_high(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
