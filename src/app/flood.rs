//! Slows down one person who asks too much, so that nobody else notices them.

use std::{num::NonZero, time::Duration};

use governor::{Quota, RateLimiter, middleware::NoOpMiddleware, state::keyed::HashMapStateStore};
use strum::VariantArray;

use super::Clock;
use crate::people::OutsideId;

#[derive(Clone, Copy, VariantArray)]
pub(super) enum Cost {
    /// Any command or press, except a legal card on one's own turn.
    Press,
    Start,
    /// A hint, or statistics with their chart.
    Hint,
    /// A review, an export or an erasure.
    Heavy,
}

impl Cost {
    /// How many are allowed at once, and how long until there is room for one more.
    const fn allowance(self) -> (u32, Duration) {
        match self {
            Cost::Press => (120, Duration::from_millis(100)),
            Cost::Start => (15, Duration::from_secs(10)),
            Cost::Hint => (30, Duration::from_secs(1)),
            Cost::Heavy => (5, Duration::from_secs(20)),
        }
    }
}

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.monotonic()
    }
}

/// One limiter for each kind of cost. They go by identity, so erasing oneself resets nothing.
pub(super) struct FloodLimits(
    Vec<RateLimiter<OutsideId, HashMapStateStore<OutsideId>, Clock, NoOpMiddleware<Duration>>>,
);

impl FloodLimits {
    pub fn new(clock: &Clock) -> FloodLimits {
        let limiter = |cost: &Cost| {
            let (burst, gap) = cost.allowance();
            let quota = Quota::with_period(gap)?.allow_burst(NonZero::new(burst)?);
            Some(RateLimiter::hashmap_with_clock(quota, clock.clone()))
        };
        FloodLimits(Cost::VARIANTS.iter().map(|cost| limiter(cost).expect("no allowance is zero")).collect())
    }

    /// Charges the person, or returns how long they must wait.
    pub fn charge(&self, person: &OutsideId, cost: Cost) -> Result<(), Duration> {
        let limiter = &self.0[cost as usize];
        limiter.check_key(person).map_err(|refusal| refusal.wait_time_from(limiter.clock().monotonic()))
    }

    pub fn drop_idle_people(&self) {
        for limiter in &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
