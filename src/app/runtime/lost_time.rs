//! Counts the time in which players could not act, so that no timer holds it against them.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::Clock;
use crate::game::Time;

/// Shorter delays are part of any connection, and a turn's grace covers most of them.
pub(in crate::app) const TOO_SLOW: Duration = Duration::from_secs(4);
pub(super) const PULSE: Duration = Duration::from_secs(1);

/// A running total for one cause, such as one table's posts or one of Discord's shards.
#[derive(Clone)]
pub struct LostTime(Arc<Ledger>);

struct Ledger {
    clock: Clock,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    /// The cost of the delays that have ended.
    settled: Duration,
    open: Vec<OpenDelay>,
    issued: u64,
    last_pulse: Option<Time>,
}

struct OpenDelay {
    number: u64,
    began: Time,
    has_failed: bool,
}

/// Something that players are waiting for. Until it is dropped, its time is lost if it fails or takes too long.
pub struct Delay {
    ledger: Arc<Ledger>,
    number: u64,
}

impl LostTime {
    pub fn new(clock: Clock) -> LostTime {
        LostTime(Arc::new(Ledger { clock, tally: Mutex::default() }))
    }

    pub fn begin(&self) -> Delay {
        self.begin_at(self.0.clock.now())
    }

    /// For a delay that was noticed only after it had begun.
    pub fn begin_at(&self, began: Time) -> Delay {
        let mut tally = self.0.tally();
        tally.issued += 1;

        let number = tally.issued;
        tally.open.push(OpenDelay { number, began, has_failed: false });
        Delay { ledger: self.0.clone(), number }
    }

    pub fn add(&self, lost: Duration) {
        self.0.tally().settled += lost;
    }

    /// It only grows.
    pub fn total(&self) -> Duration {
        let tally = self.0.tally();
        let open: Duration = tally.open.iter().map(|delay| self.0.cost(delay)).sum();
        // A timer can wake from a freeze before the pulse does.
        tally.settled + open + self.0.frozen_since(tally.last_pulse)
    }

    /// Called every [`PULSE`]. A gap means that the process was frozen, or the machine asleep.
    pub(super) fn pulse(&self) {
        let mut tally = self.0.tally();
        let last = tally.last_pulse.replace(self.0.clock.now());
        tally.settled += self.0.frozen_since(last);
    }
}

impl Ledger {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn frozen_since(&self, pulse: Option<Time>) -> Duration {
        pulse.map_or(Duration::ZERO, |pulse| self.time_if_too_slow(pulse))
    }

    fn cost(&self, delay: &OpenDelay) -> Duration {
        if delay.has_failed {
            delay.began.until(self.clock.now()).max(Duration::from_millis(1))
        } else {
            self.time_if_too_slow(delay.began)
        }
    }

    fn time_if_too_slow(&self, began: Time) -> Duration {
        let taken = began.until(self.clock.now());
        if taken > TOO_SLOW && self.clock.runs_by_itself() { taken } else { Duration::ZERO }
    }
}

impl Delay {
    /// All of its time is lost, however short it turns out to be.
    pub fn fail(&self) {
        if let Some(delay) = self.ledger.tally().open.iter_mut().find(|delay| delay.number == self.number) {
            delay.has_failed = true;
        }
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut tally = self.ledger.tally();
        let ended = tally.open.extract_if(.., |delay| delay.number == self.number);
        let cost: Duration = ended.map(|delay| self.ledger.cost(&delay)).sum();
        tally.settled += cost;
    }
}
