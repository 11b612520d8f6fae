//! Counts the time in which players could not act, so that no timer holds it against them.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use super::Clock;
use crate::game::Time;

/// Shorter delays are part of any connection, and a turn's grace covers most of them.
const TOO_SLOW: Duration = Duration::from_secs(4);
pub(super) const PULSE: Duration = Duration::from_secs(1);

/// For one table, or for all of them.
#[derive(Clone)]
pub struct LostTime(Arc<Ledger>);

struct Ledger {
    clock: Clock,
    state: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    settled: Duration,
    /// Each one's number, when it began, and whether it has failed.
    open: Vec<(u64, Time, bool)>,
    issued: u64,
    last_pulse: Option<Time>,
}

/// Something that players are waiting for. Until it is dropped, its time is lost if it fails or takes too long.
pub struct Delay {
    ledger: Arc<Ledger>,
    number: u64,
}

impl LostTime {
    pub fn new(clock: Clock) -> LostTime {
        LostTime(Arc::new(Ledger { clock, state: Mutex::default() }))
    }

    pub fn begin(&self) -> Delay {
        let mut tally = self.0.tally();
        tally.issued += 1;
        let number = tally.issued;
        tally.open.push((number, self.0.clock.now(), false));
        Delay { ledger: self.0.clone(), number }
    }

    /// All time from now on is lost.
    pub fn never_end(&self) {
        self.0.tally().open.push((0, self.0.clock.now(), true));
    }

    /// It only grows.
    pub fn total(&self) -> Duration {
        let tally = self.0.tally();
        // A timer can wake from a freeze before the pulse does.
        let delays = tally.open.iter().map(|&(_, began, has_failed)| self.0.cost(began, has_failed));
        tally.settled + self.0.frozen_since(tally.last_pulse) + delays.sum::<Duration>()
    }

    /// Called every [`PULSE`]. A gap means that the process was frozen, or the machine asleep.
    pub fn pulse(&self) {
        let mut tally = self.0.tally();
        let last = tally.last_pulse.replace(self.0.clock.now());
        tally.settled += self.0.frozen_since(last);
    }
}

impl Ledger {
    fn tally(&self) -> std::sync::MutexGuard<'_, Tally> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn frozen_since(&self, pulse: Option<Time>) -> Duration {
        pulse.map_or(Duration::ZERO, |pulse| self.cost(pulse, false))
    }

    fn cost(&self, began: Time, has_failed: bool) -> Duration {
        match began.until(self.clock.now()) {
            taken if has_failed => taken.max(Duration::from_millis(1)),
            taken if taken > TOO_SLOW && self.clock.runs_by_itself() => taken,
            _ => Duration::ZERO,
        }
    }
}

impl Delay {
    pub fn fail(&self) {
        self.ledger
            .tally()
            .open
            .iter_mut()
            .filter(|it| it.0 == self.number)
            .for_each(|(.., has_failed)| *has_failed = true);
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut tally = self.ledger.tally();
        let ended = tally.open.extract_if(.., |it| it.0 == self.number);
        let cost: Duration = ended.map(|(_, began, has_failed)| self.ledger.cost(began, has_failed)).sum();
        tally.settled += cost;
    }
}
