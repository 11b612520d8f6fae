//! The optional health and Prometheus endpoint.

use std::{net::SocketAddr, sync::Arc};

use anyhow::Context;
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{encoding::text::encode, registry::Registry};
use tokio::net::TcpListener;

use crate::app::{
    dependencies::Dependencies,
    runtime::{Metrics, Tasks},
    tables::LiveTables,
    tournaments::LiveTournaments,
};

/// A front end's part of `/health` and `/metrics`.
pub trait FrontEndHealth: Send + Sync + 'static {
    fn register_metrics(&self, registry: &mut Registry);

    /// Brings its gauges up to date, and says what is wrong, if anything is.
    fn check(&self) -> Option<String>;
}

#[derive(Clone)]
pub struct Monitor {
    metrics: Metrics,
    tables: Arc<LiveTables>,
    tournaments: Arc<LiveTournaments>,
    tasks: Tasks,
}

struct Endpoint {
    monitor: Monitor,
    front_end: Option<Arc<dyn FrontEndHealth>>,
    registry: Registry,
}

impl Monitor {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        tables: &Arc<LiveTables>,
        tournaments: &Arc<LiveTournaments>,
    ) -> Monitor {
        Monitor {
            metrics: shared.metrics.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
            tasks: shared.tasks.clone(),
        }
    }

    /// Serves `/health` and `/metrics` until the application stops.
    pub async fn serve(&self, address: SocketAddr, front_end: Option<Arc<dyn FrontEndHealth>>) -> anyhow::Result<()> {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("can't listen on {address}, as BONDI_METRICS asks"))?;
        tracing::info!(address = %listener.local_addr()?, "serving /health and /metrics");

        let mut registry = self.metrics.registry();
        if let Some(front_end) = &front_end {
            front_end.register_metrics(&mut registry);
        }
        let endpoint = Arc::new(Endpoint { monitor: self.clone(), front_end, registry });
        let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(endpoint);

        let tasks = self.tasks.clone();
        let stopping = async move { tasks.stopping().await };
        tokio::spawn(axum::serve(listener, routes).with_graceful_shutdown(stopping).into_future());
        Ok(())
    }

    fn check_database(&self) -> Option<String> {
        (self.metrics.database_writable.get() == 0).then(|| "can't write to the database".into())
    }

    fn count_games(&self) {
        self.metrics.tables.set(self.tables.count() as i64);
        self.metrics.tournaments.set(self.tournaments.count() as i64);
    }
}

impl Endpoint {
    fn check_front_end(&self) -> Option<String> {
        self.front_end.as_ref()?.check()
    }
}

async fn health(State(endpoint): State<Arc<Endpoint>>) -> impl IntoResponse {
    match endpoint.check_front_end().or_else(|| endpoint.monitor.check_database()) {
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, format!("{problem}\n")),
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn metrics(State(endpoint): State<Arc<Endpoint>>) -> impl IntoResponse {
    endpoint.monitor.count_games();
    endpoint.check_front_end();

    let mut text = String::new();
    encode(&mut text, &endpoint.registry).expect("writing to a string can't fail");
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
