//! Slows down one person who asks too much, so that nobody else notices them.

use std::{hash::Hash, marker::PhantomData, num::NonZero, time::Duration};

use governor::{Quota, RateLimiter, middleware::NoOpMiddleware, state::keyed::HashMapStateStore};
use strum::VariantArray;

use super::Clock;

/// The kinds of request that are counted apart.
pub trait Allowance: VariantArray + PartialEq {
    /// How many are allowed at once, and how long until there is room for one more.
    fn allowance(&self) -> (u32, Duration);
}

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(in crate::app) enum Cost {
    /// Any command or press, except a legal card on one's own turn.
    Press,
    Start,
    /// A hint, or statistics with their chart.
    Hint,
    /// A review, an export or an erasure.
    Heavy,
    Reaction,
}

impl Allowance for Cost {
    fn allowance(&self) -> (u32, Duration) {
        match self {
            Cost::Press => (120, Duration::from_millis(100)),
            Cost::Start => (15, Duration::from_secs(10)),
            Cost::Hint => (30, Duration::from_secs(1)),
            Cost::Heavy => (5, Duration::from_secs(20)),
            Cost::Reaction => (4, Duration::from_secs(3)),
        }
    }
}

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.monotonic()
    }
}

type KeyedLimiter<K> = RateLimiter<K, HashMapStateStore<K>, Clock, NoOpMiddleware<Duration>>;

/// One limiter for each kind of cost, which counts by the key `K`.
pub struct FloodLimits<K: Clone + Eq + Hash, C>(Vec<KeyedLimiter<K>>, PhantomData<C>);

impl<K: Clone + Eq + Hash, C: Allowance> FloodLimits<K, C> {
    pub fn new(clock: &Clock) -> Self {
        let limiter = |cost: &C| {
            let (burst, gap) = cost.allowance();
            let quota = Quota::with_period(gap)?.allow_burst(NonZero::new(burst)?);
            Some(RateLimiter::hashmap_with_clock(quota, clock.clone()))
        };
        FloodLimits(C::VARIANTS.iter().map(|cost| limiter(cost).expect("no allowance is zero")).collect(), PhantomData)
    }

    /// Charges the key, or returns how long it must wait.
    pub fn charge(&self, key: &K, cost: C) -> Result<(), Duration> {
        let (_, limiter) = C::VARIANTS.iter().zip(&self.0).find(|(it, _)| **it == cost).expect("every cost has one");
        limiter.check_key(key).map_err(|refusal| refusal.wait_time_from(limiter.clock().monotonic()))
    }

    pub fn drop_idle_keys(&self) {
        for limiter in &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
