//! `/healthz` and Prometheus `/metrics`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::App;

type Labelled = Family<[(&'static str, String); 1], Counter>;

#[derive(Clone)]
pub struct Metrics {
    interactions: Labelled,
    requests: Labelled,
    faults: Counter,
    answer_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Metrics {
        Metrics {
            interactions: Family::default(),
            requests: Family::default(),
            faults: Counter::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.003, 2.0, 11)),
        }
    }

    pub fn count_interaction(&self, kind: &str) {
        self.interactions.get_or_create(&[("kind", kind.to_owned())]).inc();
    }

    pub fn count_request(&self, status: &str) {
        self.requests.get_or_create(&[("status", status.to_owned())]).inc();
    }

    pub fn count_fault(&self) {
        self.faults.inc();
    }

    pub fn time_answer(&self, taken: Duration) {
        self.answer_seconds.observe(taken.as_secs_f64());
    }
}

pub fn router(app: Arc<App>) -> Router {
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(app)
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let (gateway, database) = (app.is_connected().await, app.club.is_healthy().await);
    let word = |healthy| if healthy { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let Metrics { interactions, requests, faults, answer_seconds } = app.metrics.clone();
    let gauge = |count: usize| ConstGauge::new(count as i64);
    let mut registry = Registry::with_prefix("outflank");
    registry.register("interactions", "Commands and taps received", interactions);
    registry.register("answer_seconds", "Time to an interaction's first answer", answer_seconds);
    registry.register("discord_requests", "Requests to Discord, by HTTP status", requests);
    registry.register("faults", "Actions and due jobs that failed", faults);
    registry.register(
        "engine_queue",
        "Searches waiting for a thread",
        gauge(app.workers.waiting()),
    );
    registry.register(
        "shards_connected",
        "Shards connected to the gateway",
        gauge(app.gateway.connected_shards().await),
    );
    let mut text = String::new();
    let status =
        encode(&mut text, &registry).map_or(StatusCode::INTERNAL_SERVER_ERROR, |()| StatusCode::OK);
    (status, [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
