use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

use crate::store::Time;

/// The time that all of a table's timers run on.
#[derive(Clone)]
pub struct Clock(Kind);

#[derive(Clone)]
enum Kind {
    System { started: Instant },
    Manual(watch::Sender<Time>),
}

impl Clock {
    pub fn system() -> Clock {
        Clock(Kind::System { started: Instant::now() })
    }

    /// A clock that stands still at this time since 1970, until `advance` is called.
    pub fn manual(start: Duration) -> Clock {
        Clock(Kind::Manual(watch::Sender::new(Time(0) + start)))
    }

    /// Moves a manual clock on.
    pub fn advance(&self, by: Duration) {
        let Kind::Manual(manual) = &self.0 else { panic!("only a manual clock can be moved") };
        manual.send_modify(|now| *now = *now + by);
    }

    pub fn now(&self) -> Time {
        match &self.0 {
            Kind::Manual(manual) => *manual.borrow(),
            Kind::System { .. } => Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        }
    }

    /// Counts from an arbitrary moment. Unlike `now`, it ignores changes to the system's time.
    pub fn monotonic(&self) -> Duration {
        match &self.0 {
            Kind::Manual(manual) => Time(0).until(*manual.borrow()),
            Kind::System { started } => started.elapsed(),
        }
    }

    /// Waits for ever if there is no time to wait for.
    pub async fn sleep_until(&self, time: Option<Time>) {
        let Some(time) = time else { return std::future::pending().await };
        match &self.0 {
            Kind::Manual(manual) => drop(manual.subscribe().wait_for(|&now| now >= time).await),
            Kind::System { .. } => {
                // The system's time can be set back during the sleep.
                while self.now() < time {
                    tokio::time::sleep(self.now().until(time)).await;
                }
            }
        }
    }
}
