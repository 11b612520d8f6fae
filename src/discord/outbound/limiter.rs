//! Keeps within Discord's rate limits: governor paces the calls, and moka remembers the exhausted buckets.
//!
//! Serenity's limiter ignores the proxy setting, shares one bucket between all tokens, and never forgets a bucket.
//! Twilight's keeps a queue for every token for ever, and spends each second's calls in one burst.

use std::{num::NonZero, sync::Arc, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use moka::{Expiry, sync::Cache};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep_until},
};

/// A call that would have to wait longer fails at once, so that whoever made it can say so.
pub const LONG_WAIT: Duration = Duration::from_secs(10);
/// Discord is asked again after this, whatever it has said.
pub const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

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
    /// Behind a fair lock, so that calls go out in the order in which they came.
    global: Option<Mutex<DefaultDirectRateLimiter>>,
    /// Only exhausted buckets are remembered, and only until they refill.
    blocked: Cache<Bucket, Instant>,
    all_clear_at: watch::Sender<Instant>,
}

impl Limiter {
    pub fn new(per_second: Option<NonZero<u32>>) -> Limiter {
        // The steady rate and the burst together stay a little under the limit in any one second.
        let global = per_second.map(|limit| {
            let share =
                |percent| NonZero::new(limit.get().saturating_mul(percent) / 100).unwrap_or(NonZero::<u32>::MIN);
            Mutex::new(RateLimiter::direct(Quota::per_second(share(92)).allow_burst(share(4))))
        });
        Limiter {
            global,
            blocked: Cache::builder().expire_after(Refill).build(),
            all_clear_at: watch::Sender::new(Instant::now()),
        }
    }

    /// Whether calls are queueing for the global limit.
    pub fn is_crowded(&self) -> bool {
        self.global.as_ref().is_some_and(|queue| queue.try_lock().is_err())
    }

    /// Waits until the bucket has room, without using any. It doesn't wait out a long wait.
    pub async fn ready(&self, bucket: &Bucket) {
        while let Some(until) = self.blocked_until(bucket).filter(|&until| until <= Instant::now() + LONG_WAIT) {
            sleep_until(until).await;
        }
    }

    /// How long a call would have to wait, if that is long.
    pub fn long_wait(&self, bucket: &Bucket) -> Option<Duration> {
        let global = (!matches!(bucket, Bucket::Token(_))).then_some(&Bucket::Global);
        let until = [bucket, &Bucket::Address].into_iter().chain(global).filter_map(|it| self.blocked_until(it)).max();
        Some(until? - Instant::now()).filter(|&wait| wait > LONG_WAIT)
    }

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
        self.blocked.entry(bucket).and_upsert_with(|known| known.map_or(until, |known| until.max(*known.value())));
    }

    fn blocked_until(&self, bucket: &Bucket) -> Option<Instant> {
        // Usually nothing is blocked, and this is asked several times for every call.
        if *self.all_clear_at.borrow() <= Instant::now() {
            return None;
        }
        self.blocked.get(bucket).filter(|&until| until > Instant::now())
    }
}

/// Has the cache drop a bucket when its wait is over.
struct Refill;

impl Expiry<Bucket, Instant> for Refill {
    fn expire_after_create(&self, _: &Bucket, until: &Instant, _: std::time::Instant) -> Option<Duration> {
        Some(until.duration_since(Instant::now()))
    }

    fn expire_after_update(
        &self,
        bucket: &Bucket,
        until: &Instant,
        now: std::time::Instant,
        _: Option<Duration>,
    ) -> Option<Duration> {
        self.expire_after_create(bucket, until, now)
    }
}

#[cfg(test)]
mod tests {
    use tokio::{task::JoinSet, time::sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn one_exhausted_token_holds_up_no_other() {
        let (limiter, start) = (Limiter::new(NonZero::new(50)), Instant::now());
        let [spent, other] = ["a", "b"].map(|token| Bucket::Token(token.into()));
        limiter.block(spent.clone(), Duration::from_secs(2));
        limiter.block(Bucket::Global, Duration::from_secs(1));
        limiter.acquire(&other).await;
        assert_eq!(start.elapsed(), Duration::ZERO);
        limiter.acquire(&spent).await;
        assert_eq!(start.elapsed(), Duration::from_secs(2));
    }

    // The cache and the pacer keep real time, so the tests below can't pause it.

    #[tokio::test]
    async fn a_bucket_is_forgotten_after_its_longest_wait() {
        let limiter = Limiter::new(None);
        limiter.block(Bucket::Channel(1), Duration::from_millis(50));
        for millis in [50, 60_000, 50] {
            limiter.block(Bucket::Channel(2), Duration::from_millis(millis));
        }
        // The cache sweeps about once a second.
        sleep(Duration::from_millis(1300)).await;
        limiter.blocked.run_pending_tasks();
        assert_eq!(limiter.blocked.entry_count(), 1);
        assert!(limiter.blocked_until(&Bucket::Channel(2)).is_some());
    }

    #[tokio::test]
    async fn a_crowd_goes_out_in_order_and_under_the_limit() {
        let (limiter, start, mut calls) = (Arc::new(Limiter::new(NonZero::new(500))), Instant::now(), JoinSet::new());
        for channel in 0..100 {
            let limiter = limiter.clone();
            calls.spawn(async move {
                limiter.acquire(&Bucket::Channel(channel)).await;
                (channel, limiter.is_crowded())
            });
        }
        let sent = calls.join_all().await;
        assert!(sent.is_sorted() && sent.iter().any(|&(_, crowded)| crowded));
        assert!(start.elapsed() > Duration::from_millis(150) && !limiter.is_crowded());
    }
}
