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

use super::App;

/// A front end's part of `/health` and `/metrics`.
pub trait FrontEndHealth: Send + Sync + 'static {
    fn register_metrics(&self, registry: &mut Registry);

    /// Brings its gauges up to date, and says what is wrong, if anything is.
    fn check(&self) -> impl Future<Output = Option<&'static str>> + Send;
}

/// With no front end that can be unwell.
impl FrontEndHealth for () {
    fn register_metrics(&self, _: &mut Registry) {}

    async fn check(&self) -> Option<&'static str> {
        None
    }
}

struct Monitor<F> {
    app: App,
    front_end: F,
    registry: Registry,
}

impl App {
    /// Serves `/health` and `/metrics` until the application stops.
    pub async fn serve_monitor<F: FrontEndHealth>(&self, address: SocketAddr, front_end: F) -> anyhow::Result<()> {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("can't listen on {address}, as BONDI_METRICS asks"))?;
        tracing::info!(address = %listener.local_addr()?, "serving /health and /metrics");
        let mut registry = self.0.metrics.registry();
        front_end.register_metrics(&mut registry);
        let monitor = Arc::new(Monitor { app: self.clone(), front_end, registry });
        let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(monitor);
        let stopping = self.0.services.stopping.clone().cancelled_owned();
        tokio::spawn(axum::serve(listener, routes).with_graceful_shutdown(stopping).into_future());
        Ok(())
    }
}

async fn health<F: FrontEndHealth>(State(monitor): State<Arc<Monitor<F>>>) -> impl IntoResponse {
    let database = (monitor.app.0.metrics.database_writable.get() == 0).then_some("can't write to the database");
    match monitor.front_end.check().await.or(database) {
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, format!("{problem}\n")),
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn metrics<F: FrontEndHealth>(State(monitor): State<Arc<Monitor<F>>>) -> impl IntoResponse {
    let parts = &monitor.app.0;
    parts.metrics.tables.set(parts.tables.count() as i64);
    monitor.front_end.check().await;
    let mut text = String::new();
    encode(&mut text, &monitor.registry).expect("writing to a string can't fail");
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
