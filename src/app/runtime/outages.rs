//! How much time the players of each front end have lost, because it was down or the whole process was frozen.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures_util::future::BoxFuture;

use super::{Clock, LostTime, lost_time::PULSE};
use crate::{game::Time, people::ExternalId};

/// The name of the front end that rooms and anonymous people belong to.
pub const BROWSERS: &str = "web";

/// What a running front end knows of its own outages.
pub trait Reachability: Send + Sync {
    /// The front end's name, as its `ExternalId`s have it.
    fn name(&self) -> &'static str;

    /// All the time since the start in which the people of this community could not reach the front end.
    fn lost_time(&self, _community: &str) -> Duration {
        Duration::ZERO
    }

    /// Tests the community's connection now, so that `lost_time` includes a silent failure.
    fn probe<'a>(&'a self, _community: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(async {})
    }
}

pub(in crate::app) struct Outages {
    clock: Clock,
    started: Time,
    running: OnceLock<Vec<Arc<dyn Reachability>>>,
    freezes: LostTime,
}

impl Outages {
    pub fn new(clock: Clock) -> Outages {
        Outages { started: clock.now(), running: OnceLock::new(), freezes: LostTime::new(clock.clone()), clock }
    }

    pub fn watch(&self, running: Vec<Arc<dyn Reachability>>) {
        assert!(self.running.set(running).is_ok(), "the application is resumed once");
    }

    pub async fn keep_watching_for_freezes(self: Arc<Self>) {
        loop {
            self.freezes.pulse();
            tokio::time::sleep(PULSE).await;
        }
    }

    fn uptime(&self) -> Duration {
        self.started.until(self.clock.now())
    }

    /// What the community's own people have lost since the start. The total only grows.
    pub fn lost_in(&self, community: &ExternalId) -> Duration {
        self.lost_through(&community.front_end, &community.key)
    }

    /// What guests have lost since the start, at any community's table.
    pub fn lost_by_guests(&self) -> Duration {
        self.lost_through(BROWSERS, "")
    }

    pub async fn probe(&self, community: &ExternalId) {
        if let Some(front_end) = self.front_end(&community.front_end) {
            front_end.probe(&community.key).await;
        }
    }

    fn lost_through(&self, front_end: &str, community: &str) -> Duration {
        match self.front_end(front_end) {
            Some(front_end) => front_end.lost_time(community) + self.freezes.total(),
            // Nobody can reach a front end that is not being served.
            None => self.uptime(),
        }
    }

    fn front_end(&self, name: &str) -> Option<&Arc<dyn Reachability>> {
        self.running.get()?.iter().find(|front_end| front_end.name() == name)
    }
}
