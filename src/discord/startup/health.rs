//! `/healthz` and Prometheus `/metrics`.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use anyhow::{Context, Result};
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{encoding::text::encode, metrics::gauge::ConstGauge};
use tokio::net::TcpListener;

use crate::discord::{app::App, metrics::Metrics};

/// It is empty while a start waits for Discord.
pub type StartedApp = Arc<OnceLock<Arc<App>>>;

pub async fn serve(address: SocketAddr, started: StartedApp) -> Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on METRICS_ADDR, {address}"))?;
    tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
    let router = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, router.with_state(started)).into_future());
    Ok(())
}

async fn health(State(started): State<StartedApp>) -> impl IntoResponse {
    let (gateway, database) = match started.get() {
        Some(app) => {
            let database = async { app.uptime.is_being_recorded() && app.db.is_sound().await };
            tokio::join!(app.liveness.all_connected(), database)
        }
        // The database has just been opened.
        None => (false, true),
    };
    let word = |healthy| if healthy { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn metrics(State(started): State<StartedApp>) -> impl IntoResponse {
    let gauge = |count: usize| ConstGauge::new(count as i64);
    let (mut registry, waiting, connected) = match started.get() {
        Some(app) => {
            (app.metrics.registry(), app.workers.waiting(), app.liveness.connected().await)
        }
        None => (Metrics::default().registry(), 0, 0),
    };
    registry.register("engine_queue", "Searches waiting for a thread", gauge(waiting));
    registry.register("shards_connected", "Shards connected to the gateway", gauge(connected));
    let mut text = String::new();
    let status =
        encode(&mut text, &registry).map_or(StatusCode::INTERNAL_SERVER_ERROR, |()| StatusCode::OK);
    (status, [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
