//! Keeps within Discord's rate limits: governor paces the calls, and a cache remembers the exhausted buckets.
//!
//! Serenity's limiter ignores the proxy setting, shares one bucket between all tokens, and never forgets a bucket.
//! Twilight's keeps a queue for every token for ever, and spends each second's calls in one burst.

use std::{num::NonZero, sync::Arc, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::unsync::Cache;
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep_until},
};

/// A call that would have to wait longer fails at once, so that whoever made it can say so.
pub const LONG_WAIT: Duration = Duration::from_secs(10);
/// No wait is kept for longer than this, whatever Discord has said.
pub const LONGEST_WAIT: Duration = Duration::from_hours(24);
/// Far more than are ever exhausted at once, so that none is evicted before it refills.
const MOST_BLOCKED_BUCKETS: usize = 1_000_000;
const SWEEP_EVERY: Duration = Duration::from_secs(1);

/// What a rate limit is counted against.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Cloudflare's ban on our address, which stops even the calls under a token.
    Address,
    /// The limit on the whole bot.
    Global,
    /// A channel's messages. Posts, edits and deletions count as one, since one writer sends them in turn.
    Channel(u64),
    /// Any other route, with the id that it is for. Some, such as `threads` and `commands`, have waits of hours.
    Route(u64, Arc<str>),
    /// Uploads are slow by design, and must hold nothing else up.
    Emojis,
    /// An interaction's token. These calls are exempt from the global limit.
    Token(Arc<str>),
}

pub struct Limiter {
    /// Paces calls under the global limit. Its lock is fair, so calls go out in the order in which they came.
    global: Option<Mutex<DefaultDirectRateLimiter>>,
    blocked: parking_lot::Mutex<BlockedBuckets>,
    /// When the last blocked bucket refills.
    all_clear_at: watch::Sender<Instant>,
}

/// The exhausted buckets.
struct BlockedBuckets {
    refills_at: Cache<Bucket, Instant>,
    next_sweep: Instant,
}

impl BlockedBuckets {
    /// A shorter wait never replaces a longer one.
    fn block(&mut self, bucket: Bucket, until: Instant) {
        self.forget_refilled();

        let until = self.refills_at.peek(&bucket).map_or(until, |&known| known.max(until));
        self.refills_at.insert(bucket, until);
    }

    /// This visits every bucket, so it does nothing if it has run within `SWEEP_EVERY`.
    fn forget_refilled(&mut self) {
        let now = Instant::now();
        if now >= self.next_sweep {
            self.refills_at.retain(|_, &until| until > now);
            self.next_sweep = now + SWEEP_EVERY;
        }
    }
}

impl Limiter {
    pub fn new(per_second: Option<NonZero<u32>>) -> Limiter {
        // The steady rate and the burst together stay a little under the limit in any one second.
        let global = per_second.map(|limit| {
            let share =
                |percent| NonZero::new(limit.get().saturating_mul(percent) / 100).unwrap_or(NonZero::<u32>::MIN);
            Mutex::new(RateLimiter::direct(Quota::per_second(share(92)).allow_burst(share(4))))
        });
        let blocked = BlockedBuckets { refills_at: Cache::new(MOST_BLOCKED_BUCKETS), next_sweep: Instant::now() };
        Limiter { global, blocked: parking_lot::Mutex::new(blocked), all_clear_at: watch::Sender::new(Instant::now()) }
    }

    /// Whether calls are queueing for the global limit.
    pub fn is_congested(&self) -> bool {
        self.global.as_ref().is_some_and(|queue| queue.try_lock().is_err())
    }

    /// Waits until the bucket has room, without using any. It returns at once if that takes more than `LONG_WAIT`.
    pub async fn ready(&self, bucket: &Bucket) {
        while let Some(until) = self.blocked_until(bucket).filter(|&until| until <= Instant::now() + LONG_WAIT) {
            sleep_until(until).await;
        }
    }

    /// How long a call would have to wait, if that is more than `LONG_WAIT`.
    pub fn long_wait(&self, bucket: &Bucket) -> Option<Duration> {
        let global = (!matches!(bucket, Bucket::Token(_))).then_some(&Bucket::Global);
        let limits = [bucket, &Bucket::Address].into_iter().chain(global);
        let until = limits.filter_map(|limit| self.blocked_until(limit)).max()?;

        let wait = until - Instant::now();
        (wait > LONG_WAIT).then_some(wait)
    }

    /// Waits until a call may be sent, and counts it against the global limit.
    pub async fn acquire(&self, bucket: &Bucket) {
        self.ready(&Bucket::Address).await;
        self.ready(bucket).await;
        if matches!(bucket, Bucket::Token(_)) {
            return;
        }

        let Some(queue) = &self.global else { return self.ready(&Bucket::Global).await };
        let global = queue.lock().await;
        self.ready(&Bucket::Global).await;
        global.until_ready().await;
    }

    pub fn block(&self, bucket: Bucket, wait: Duration) {
        let until = Instant::now() + wait.min(LONGEST_WAIT);
        self.all_clear_at.send_modify(|latest| *latest = until.max(*latest));
        self.blocked().block(bucket, until);
    }

    fn blocked_until(&self, bucket: &Bucket) -> Option<Instant> {
        // Usually nothing is blocked, and this is asked several times for every call.
        if *self.all_clear_at.borrow() <= Instant::now() {
            return None;
        }

        let until = self.blocked().refills_at.get(bucket).copied();
        until.filter(|&until| until > Instant::now())
    }

    fn blocked(&self) -> parking_lot::MutexGuard<'_, BlockedBuckets> {
        self.blocked.lock()
    }
}

#[cfg(test)]
mod tests {
    use tokio::{task::JoinSet, time::sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn one_exhausted_token_holds_up_no_other() {
        let limiter = Limiter::new(NonZero::new(50));
        let start = Instant::now();
        let spent = Bucket::Token("a".into());
        let other = Bucket::Token("b".into());
        limiter.block(spent.clone(), Duration::from_secs(2));
        limiter.block(Bucket::Global, Duration::from_secs(1));

        limiter.acquire(&other).await;
        assert_eq!(start.elapsed(), Duration::ZERO);

        limiter.acquire(&spent).await;
        assert_eq!(start.elapsed(), Duration::from_secs(2));
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_is_forgotten_after_its_longest_wait() {
        let limiter = Limiter::new(None);
        limiter.block(Bucket::Channel(1), Duration::from_millis(50));
        for millis in [50, 60_000, 50] {
            limiter.block(Bucket::Channel(2), Duration::from_millis(millis));
        }

        sleep(SWEEP_EVERY).await;
        limiter.blocked().forget_refilled();
        assert_eq!(limiter.blocked().refills_at.len(), 1);
        assert!(limiter.blocked_until(&Bucket::Channel(2)).is_some());
    }

    // The pacer keeps real time, so this test can't pause the clock.
    #[tokio::test]
    async fn a_crowd_goes_out_in_order_and_under_the_limit() {
        let limiter = Arc::new(Limiter::new(NonZero::new(500)));
        let start = Instant::now();
        let mut calls = JoinSet::new();
        for channel in 0..100 {
            let limiter = limiter.clone();
            calls.spawn(async move {
                limiter.acquire(&Bucket::Channel(channel)).await;
                (channel, limiter.is_congested())
            });
        }

        let sent = calls.join_all().await;
        assert!(sent.is_sorted());
        assert!(sent.iter().any(|&(_, was_congested)| was_congested));
        assert!(start.elapsed() > Duration::from_millis(150));
        assert!(!limiter.is_congested());
    }
}
