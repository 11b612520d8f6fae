//! The Prometheus metrics that all front ends share.

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

/// Each front end registers its own metrics beside these.
#[derive(Clone)]
pub(in crate::app) struct Metrics {
    pub handling_seconds: Histogram,
    pub errors: Counter,
    pub slowed: Counter,
    pub database_writable: Gauge,
    pub tables: Gauge,
    pub tournaments: Gauge,
    pub sockets: Gauge,
    pub pushes: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Metrics {
        let metrics = Metrics {
            handling_seconds: Histogram::new(exponential_buckets(0.001, 3.0, 9)),
            errors: Counter::default(),
            slowed: Counter::default(),
            database_writable: Gauge::default(),
            tables: Gauge::default(),
            tournaments: Gauge::default(),
            sockets: Gauge::default(),
            pushes: Family::default(),
        };
        metrics.database_writable.set(1);
        metrics
    }

    pub fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("bondi");
        let metrics = self.clone();
        registry.register("handling_seconds", "Time spent handling a command or press", metrics.handling_seconds);
        registry.register("errors", "Commands and presses that failed on the bot's side", metrics.errors);
        registry.register("slowed", "Commands and presses refused by a rate limit", metrics.slowed);
        registry.register("database_writable", "Whether the last heartbeat was stored", metrics.database_writable);
        registry.register("tables", "Tables in memory", metrics.tables);
        registry.register("tournaments", "Tournaments in memory", metrics.tournaments);
        registry.register("sockets", "Browsers that are following a room", metrics.sockets);
        registry.register("pushes", "Web Push messages, by outcome", metrics.pushes);
        registry
    }
}
