//! Moves the scene's clocks, and waits for things that Discord's messages don't show.

use std::time::{Duration, Instant};

use bondi::internals::Clock;
use standin::{Answer, Options};
use tokio::time::sleep;

use super::Scene;

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a person who is rate limited by the real binary waits before they try again.
const RATE_LIMIT_RETRY: Duration = Duration::from_millis(100);

impl Scene {
    pub(super) fn is_on_real_time(&self) -> bool {
        self.clock.is_none()
    }

    fn manual_clock(&self) -> &Clock {
        self.clock.as_ref().expect("the scene has a clock")
    }

    /// Moves the bot's clock and Discord's clock forward together.
    pub fn advance(&self, seconds: u64) {
        let duration = Duration::from_secs(seconds);
        self.manual_clock().advance(duration);
        self.discord.advance(duration);
    }

    /// Like `advance`, for a jump so long that interaction tokens expire. The token of a request in flight would
    /// expire before it arrived, so Discord's clock follows the bot's only once those requests are done.
    pub async fn advance_far(&self, seconds: u64) {
        let duration = Duration::from_secs(seconds);
        self.manual_clock().advance(duration);
        self.settle().await;
        self.discord.advance(duration);
    }

    /// Lets the bot and Discord run in turn until no request is in flight.
    /// It counts their turns and not time, so a busy machine can't cut it short.
    pub async fn settle(&self) {
        loop {
            let calls_before = self.discord.calls().len();
            for _ in 0..3 {
                let bot_caught_up = self.bot.borrow().as_ref().expect("the bot is running").catch_up();
                bot_caught_up.await.unwrap();
                self.discord.catch_up().await;
            }

            if self.discord.calls().len() == calls_before {
                return;
            }
        }
    }

    /// Returns whether the bot refused a request because of its rate limit. If it did, some time passes first,
    /// so that the caller can try again.
    pub async fn wait_if_rate_limited(&self, answer: &Answer) -> bool {
        if !answer.text().contains("Slow down") {
            return false;
        }

        if self.is_on_real_time() {
            sleep(RATE_LIMIT_RETRY).await;
        } else {
            self.advance(1);
        }
        true
    }
}

/// Polls until `find` returns a value. Use it for what Discord doesn't see, such as a change in the database.
/// `what` names the awaited thing if the wait times out.
pub async fn eventually<T>(what: &str, mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Options::steady().wait_timeout;
    loop {
        if let Some(found) = find().await {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(POLL_INTERVAL).await;
    }
}

/// Like [`eventually`], for a condition.
pub async fn eventually_true(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    eventually(what, async || condition().await.then_some(())).await;
}
