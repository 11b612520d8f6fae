//! Rate limits for each person or address, so that one who sends too much does not slow the others.

use std::{hash::Hash, marker::PhantomData, num::NonZero, time::Duration};

use governor::{Quota, RateLimiter, middleware::NoOpMiddleware, state::keyed::HashMapStateStore};
use strum::VariantArray;

use super::Clock;

/// A token bucket.
pub struct Rate {
    /// How many requests are allowed at once.
    pub burst: u32,
    /// How long it takes until there is room for one more.
    pub refill: Duration,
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

impl Cost {
    pub const fn rate_for_a_person(self) -> Rate {
        match self {
            Cost::Press => Rate { burst: 120, refill: Duration::from_millis(100) },
            Cost::Start => Rate { burst: 15, refill: Duration::from_secs(10) },
            Cost::Hint => Rate { burst: 30, refill: Duration::from_secs(1) },
            Cost::Heavy => Rate { burst: 5, refill: Duration::from_secs(20) },
            Cost::Reaction => Rate { burst: 4, refill: Duration::from_secs(3) },
        }
    }

    /// The limit on all the anonymous people at one address together. Each leaves room for forty phones.
    pub const fn rate_for_an_address(self) -> Rate {
        match self {
            Cost::Press => Rate { burst: 2000, refill: Duration::from_millis(10) },
            Cost::Start => Rate { burst: 200, refill: Duration::from_secs(3) },
            Cost::Hint => Rate { burst: 300, refill: Duration::from_millis(100) },
            Cost::Heavy => Rate { burst: 80, refill: Duration::from_secs(3) },
            Cost::Reaction => Rate { burst: 160, refill: Duration::from_millis(100) },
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

/// One limiter for each variant of the cost `C`, which counts by the key `K`.
pub struct RateLimits<K: Clone + Eq + Hash, C> {
    limiters: Vec<KeyedLimiter<K>>,
    costs: PhantomData<C>,
}

impl<K: Clone + Eq + Hash, C: Copy + PartialEq + VariantArray> RateLimits<K, C> {
    pub fn new(rate_of: fn(C) -> Rate, clock: &Clock) -> Self {
        let limiter = |&cost: &C| {
            let Rate { burst, refill } = rate_of(cost);
            let quota = Quota::with_period(refill)?.allow_burst(NonZero::new(burst)?);
            Some(RateLimiter::hashmap_with_clock(quota, clock.clone()))
        };
        let limiters = C::VARIANTS.iter().map(|cost| limiter(cost).expect("no rate is zero")).collect();
        RateLimits { limiters, costs: PhantomData }
    }

    /// Charges the key, or returns how long it must wait.
    pub fn charge(&self, key: &K, cost: C) -> Result<(), Duration> {
        let index = C::VARIANTS.iter().position(|listed| *listed == cost).expect("every cost is listed");
        let limiter = &self.limiters[index];
        limiter.check_key(key).map_err(|refusal| refusal.wait_time_from(limiter.clock().monotonic()))
    }

    pub fn drop_idle_keys(&self) {
        for limiter in &self.limiters {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
