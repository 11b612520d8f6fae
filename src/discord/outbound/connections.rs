//! A pool of connections to Discord, with a bound on the calls that are in flight.

use std::time::Duration;

use reqwest::{Client, redirect::Policy};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::Bucket;

pub(super) const TIME_OUT: Duration = Duration::from_secs(10);
/// Each call in flight holds a connection. With no bound, a process that is behind would open thousands, and that work
/// would put it further behind. At 100 ms a call, this allows 2,560 calls a second.
const MOST_IN_FLIGHT: usize = 256;

pub(super) struct Connections {
    pub client: Client,
    /// Calls under an interaction's token are counted apart, so that hands go on while channels hang.
    token_slots: Semaphore,
    other_slots: Semaphore,
}

impl Connections {
    pub fn new() -> reqwest::Result<Connections> {
        // Discord wants `DiscordBot (url, version)`, of the library, and allows more after it.
        let user_agent = format!("{} bondi/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"));
        Ok(Connections {
            client: Client::builder().user_agent(user_agent).redirect(Policy::none()).timeout(TIME_OUT).build()?,
            token_slots: Semaphore::new(MOST_IN_FLIGHT),
            other_slots: Semaphore::new(MOST_IN_FLIGHT),
        })
    }

    /// Waits, in order of arrival, until another call in this bucket may be in flight.
    pub async fn slot(&self, bucket: &Bucket) -> SemaphorePermit<'_> {
        let slots = if matches!(bucket, Bucket::Token(_)) { &self.token_slots } else { &self.other_slots };
        slots.acquire().await.expect("the semaphore is never closed")
    }
}
