//! What the bot counts, for Prometheus.

use std::time::Duration;

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type Labelled = Family<[(&'static str, String); 1], Counter>;

#[derive(Clone)]
pub struct Metrics {
    interactions: Labelled,
    requests: Labelled,
    faults: Counter,
    answer_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            interactions: Family::default(),
            requests: Family::default(),
            faults: Counter::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.003, 2.0, 11)),
        }
    }
}

impl Metrics {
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

    pub fn registry(&self) -> Registry {
        let Metrics { interactions, requests, faults, answer_seconds } = self.clone();
        let mut registry = Registry::with_prefix("outflank");
        registry.register("interactions", "Commands and taps received", interactions);
        registry.register(
            "answer_seconds",
            "Time to an interaction's first answer",
            answer_seconds,
        );
        registry.register("discord_requests", "Requests to Discord, by HTTP status", requests);
        registry.register("faults", "Actions and due jobs that failed", faults);
        registry
    }
}
