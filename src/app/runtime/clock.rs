//! The system's clock, or one that a test moves by hand.

use std::{
    sync::LazyLock,
    time::{Duration, Instant, SystemTime},
};

use tokio::sync::watch;

use crate::game::Time;

/// The real time since its first call, which changes to the system's time don't touch.
pub fn stopwatch() -> Duration {
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_CALL.elapsed()
}

/// The time that all of a table's timers run on.
#[derive(Clone)]
pub struct Clock(Source);

#[derive(Clone)]
enum Source {
    System,
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only tests make one"))]
    Manual(watch::Sender<Time>),
}

impl Clock {
    pub fn system() -> Clock {
        Clock(Source::System)
    }

    /// A clock that stands still at this time since 1970, until `advance` is called.
    #[cfg(feature = "internals")]
    pub fn manual(start: Duration) -> Clock {
        Clock(Source::Manual(watch::Sender::new(Time(0) + start)))
    }

    /// Moves a manual clock on.
    #[cfg(feature = "internals")]
    pub fn advance(&self, by: Duration) {
        let Source::Manual(manual) = &self.0 else { panic!("only a manual clock can be moved") };
        manual.send_modify(|now| *now = *now + by);
    }

    /// False for a manual clock, whose jumps say nothing of how long anything took.
    pub const fn runs_by_itself(&self) -> bool {
        matches!(self.0, Source::System)
    }

    pub fn now(&self) -> Time {
        match &self.0 {
            Source::Manual(manual) => *manual.borrow(),
            Source::System => Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        }
    }

    /// Counts from an arbitrary moment. Unlike `now`, it ignores changes to the system's time.
    pub fn monotonic(&self) -> Duration {
        match &self.0 {
            Source::Manual(manual) => Time(0).until(*manual.borrow()),
            Source::System => stopwatch(),
        }
    }

    /// Waits for ever if there is no time to wait for.
    pub async fn sleep_until(&self, time: Option<Time>) {
        match time {
            // Boxed, because most tasks that could wait for a time have none, and should hold no room for a timer.
            Some(time) => Box::pin(self.reach(time)).await,
            None => std::future::pending().await,
        }
    }

    async fn reach(&self, time: Time) {
        match &self.0 {
            Source::Manual(manual) => drop(manual.subscribe().wait_for(|&now| now >= time).await),
            Source::System => {
                // The system's time can be set back during the sleep.
                while self.now() < time {
                    tokio::time::sleep(self.now().until(time)).await;
                }
            }
        }
    }
}
