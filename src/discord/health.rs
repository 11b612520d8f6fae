//! Discord's part of `/health` and `/metrics`.

use prometheus_client::{metrics::gauge::Gauge, registry::Registry};

use super::{
    gateway::Shards,
    outbound::{Bucket, Rest},
};
use crate::app::FrontEndHealth;

pub struct DiscordHealth {
    pub shards: Shards,
    pub connected: Gauge,
    pub rest: Rest,
}

impl FrontEndHealth for DiscordHealth {
    fn register_metrics(&self, registry: &mut Registry) {
        registry.register("discord_calls", "Calls to Discord, retries included", self.rest.call_counts());
        registry.register("shards_connected", "Shards with a live gateway connection", self.connected.clone());
    }

    async fn check(&self) -> Option<&'static str> {
        let connected = self.shards.connected().await;
        self.connected.set(connected as i64);
        if self.rest.check(&Bucket::Global).is_err() {
            return Some("Discord has limited or banned the whole bot; the log says for how long");
        }
        (connected < self.shards.total as usize).then_some("not connected to Discord")
    }
}
