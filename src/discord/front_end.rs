//! The bot as the application sees it: what it shows, its lost time, and its part of `/health` and `/metrics`.

use std::{sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use prometheus_client::{metrics::gauge::Gauge, registry::Registry};

use super::{
    admission::AdmissionQueue,
    delivery::Deliveries,
    gateway::GatewayOutages,
    ids::FRONT_END,
    outbound::{Bucket, Rest},
};
use crate::app::{FrontEnd, FrontEndHealth, Reachability, TableHandle, TournamentHandle};

pub struct DiscordFrontEnd {
    deliveries: Deliveries,
    outages: Arc<GatewayOutages>,
    rest: Rest,
    interactions: AdmissionQueue,
    shards_connected: Gauge,
}

impl DiscordFrontEnd {
    pub(super) fn new(
        deliveries: Deliveries,
        outages: Arc<GatewayOutages>,
        rest: Rest,
        interactions: AdmissionQueue,
    ) -> DiscordFrontEnd {
        DiscordFrontEnd { deliveries, outages, rest, interactions, shards_connected: Gauge::default() }
    }
}

impl FrontEnd for DiscordFrontEnd {
    fn show_table(&self, table: &TableHandle) {
        self.deliveries.start(table);
    }

    fn show_tournament(&self, tournament: &TournamentHandle) {
        self.deliveries.start_tournament(tournament);
    }
}

impl Reachability for DiscordFrontEnd {
    fn name(&self) -> &'static str {
        FRONT_END
    }

    fn lost_time(&self, community: &str) -> Duration {
        self.outages.lost_time(community)
    }

    fn probe<'a>(&'a self, community: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(async {
            // A press that came in time, and is still queued, must be played before its turn can time out.
            self.interactions.wait().await;
            self.outages.probe(community).await;
        })
    }
}

impl FrontEndHealth for DiscordFrontEnd {
    fn register_metrics(&self, registry: &mut Registry) {
        registry.register("discord_calls", "Calls to Discord, retries included", self.rest.call_counts());
        registry.register("shards_connected", "Shards with a live gateway connection", self.shards_connected.clone());
    }

    fn check(&self) -> Option<String> {
        self.shards_connected.set(self.outages.connected_shards() as i64);
        if self.rest.check(&Bucket::Global).is_err() {
            return Some("Discord has limited or banned the whole bot; the log says for how long".into());
        }
        self.outages.problem()
    }
}
