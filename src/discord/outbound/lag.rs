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
/// Work that was put off comes back at once, and would otherwise put the process behind again.
const RECOVERY: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Lag(Arc<AtomicBool>);

impl Lag {
    /// Keeps a moving average of how late a timer fires, for as long as anyone asks.
    pub fn watch() -> Lag {
        let lagging = Arc::new(AtomicBool::new(false));
        let verdict = Arc::downgrade(&lagging);
        tokio::spawn(async move {
            let (mut average, mut high_until) = (Duration::ZERO, Instant::now());
            while let Some(verdict) = verdict.upgrade() {
                let due = Instant::now() + SAMPLE_EVERY;
                sleep_until(due).await;
                average = (average * 7 + due.elapsed().min(SAMPLE_EVERY)) / 8;
                if average > TOO_LATE {
                    high_until = due + RECOVERY;
                }
                verdict.store(due < high_until, Ordering::Relaxed);
            }
        });
        Lag(lagging)
    }

    pub fn is_high(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
