//! Discord's part of `/health` and `/metrics`.

use std::sync::Arc;

use prometheus_client::{metrics::gauge::Gauge, registry::Registry};
use serenity::all::{ConnectionStage, ShardManager};

use super::outbound::CallCounts;
use crate::app::FrontEndHealth;

pub struct DiscordHealth {
    pub manager: Arc<ShardManager>,
    pub shards: u32,
    pub connected: Gauge,
    pub calls: CallCounts,
}

impl FrontEndHealth for DiscordHealth {
    fn register_metrics(&self, registry: &mut Registry) {
        registry.register("discord_calls", "Calls to Discord, retries included", self.calls.clone());
        registry.register("shards_connected", "Shards with a live gateway connection", self.connected.clone());
    }

    async fn check(&self) -> Option<&'static str> {
        let runners = self.manager.runners.lock().await;
        let connected = runners.values().filter(|shard| shard.stage == ConnectionStage::Connected).count();
        self.connected.set(connected as i64);
        (connected < self.shards as usize).then_some("not connected to Discord")
    }
}
