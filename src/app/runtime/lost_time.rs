//! Counts the time in which players could not act, so that no timer holds it against them.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;

use super::Clock;
use crate::game::Time;

/// Shorter delays are part of any connection, and a turn's grace covers most of them.
pub(in crate::app) const TOO_SLOW: Duration = Duration::from_secs(4);
/// How often the process notes that it is running, to find out when it was frozen.
pub(super) const PULSE: Duration = Duration::from_secs(1);

/// A running total for one cause, such as one table's posts or one of Discord's shards.
#[derive(Clone)]
pub struct LostTime(Arc<Shared>);

struct Shared {
    clock: Clock,
    totals: Mutex<Totals>,
}

#[derive(Default)]
struct Totals {
    /// The cost of the delays that have ended.
    settled: Duration,
    open: Vec<OpenDelay>,
    /// How many delays have begun, which numbers them.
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
    shared: Arc<Shared>,
    number: u64,
}

impl LostTime {
    pub fn new(clock: Clock) -> LostTime {
        LostTime(Arc::new(Shared { clock, totals: Mutex::default() }))
    }

    pub fn begin(&self) -> Delay {
        self.begin_at(self.0.clock.now())
    }

    /// For a delay that was noticed only after it had begun.
    pub fn begin_at(&self, began: Time) -> Delay {
        let mut totals = self.0.totals.lock();
        totals.issued += 1;

        let number = totals.issued;
        totals.open.push(OpenDelay { number, began, has_failed: false });
        Delay { shared: self.0.clone(), number }
    }

    pub fn add(&self, lost: Duration) {
        self.0.totals.lock().settled += lost;
    }

    /// All the time lost so far, which only grows.
    pub fn total(&self) -> Duration {
        let totals = self.0.totals.lock();
        let open: Duration = totals.open.iter().map(|delay| self.0.cost(delay)).sum();
        // A timer can wake from a freeze before the pulse does.
        totals.settled + open + self.0.frozen_since(totals.last_pulse)
    }

    /// Called every [`PULSE`]. A gap means that the process was frozen, or the machine asleep.
    pub(super) fn pulse(&self) {
        let mut totals = self.0.totals.lock();
        let last = totals.last_pulse.replace(self.0.clock.now());
        totals.settled += self.0.frozen_since(last);
    }
}

impl Shared {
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
    /// Makes all of the delay's time count as lost, however short it turns out to be.
    pub fn fail(&self) {
        if let Some(delay) = self.shared.totals.lock().open.iter_mut().find(|delay| delay.number == self.number) {
            delay.has_failed = true;
        }
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut totals = self.shared.totals.lock();
        let ended = totals.open.extract_if(.., |delay| delay.number == self.number);
        let cost: Duration = ended.map(|delay| self.shared.cost(&delay)).sum();
        totals.settled += cost;
    }
}
