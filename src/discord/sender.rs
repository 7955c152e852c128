//! The one way out to Discord's REST API. It owns time limits, retries and rate limits.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use backon::{BackoffBuilder, ExponentialBuilder};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::{
    Method, StatusCode,
    multipart::{Form, Part},
};
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    metrics::Metrics,
    request::{Answer, Request, Scope, SendError},
};

const DISCORD: &str = "https://discord.com";
/// With its burst, this keeps any one second under Discord's 50.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(44).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// So many failed attempts in a row are an outage, until one works or none has been made for a while.
const OUTAGE_FAILURES: u32 = 6;
const OUTAGE_MEMORY: Duration = Duration::from_secs(120);

pub struct Sender {
    client: reqwest::Client,
    base: String,
    authorization: String,
    pace: DefaultDirectRateLimiter,
    /// Until when Discord has asked us to keep away from each scope.
    embargoes: Mutex<HashMap<Scope, Instant>>,
    /// How many attempts in a row have got no real answer, and when the last was.
    failures: Mutex<(u32, Instant)>,
    metrics: Metrics,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Sender {
    pub fn new(token: &str, api_base: Option<&str>, metrics: Metrics) -> reqwest::Result<Sender> {
        let mut client = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(Duration::from_secs(10))
            .pool_max_idle_per_host(64);
        if api_base.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        Ok(Sender {
            client: client.build()?,
            base: api_base.unwrap_or(DISCORD).to_owned(),
            authorization: format!("Bot {token}"),
            pace: RateLimiter::direct(Quota::per_second(REQUESTS_A_SECOND).allow_burst(BURST)),
            embargoes: Mutex::default(),
            failures: Mutex::new((0, Instant::now())),
            metrics,
        })
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    pub fn is_in_outage(&self) -> bool {
        let (count, last) = *self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        count >= OUTAGE_FAILURES && last.elapsed() < OUTAGE_MEMORY
    }

    /// Counts an attempt. One that was lost has no status.
    fn count(&self, status: Option<StatusCode>) {
        self.metrics.count_request(status.as_ref().map_or("lost", StatusCode::as_str));
        let mut failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        *failures = (
            if status.is_none_or(|status| status.is_server_error()) { failures.0 + 1 } else { 0 },
            Instant::now(),
        );
    }

    /// An attachment, cut off a little past `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> reqwest::Result<Vec<u8>> {
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// Tries until the request works, is refused for good, or runs out of patience.
    pub async fn send(&self, request: Request<'_>) -> Result<Answer, SendError> {
        let deadline = Instant::now() + request.patience;
        let mut pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(100))
            .with_max_times(5)
            .with_jitter()
            .build();
        let mut may_have_landed = false;
        loop {
            self.wait_for_turn(&request.scope, deadline)
                .await
                .map_err(|wait| SendError::Unavailable { wait, may_have_landed })?;
            let wait = match self.attempt(&request, may_have_landed).await {
                Err(SendError::Unavailable { wait, may_have_landed: this_one }) => {
                    may_have_landed |= this_one;
                    wait
                }
                Err(SendError::Refused { status, code, reason, .. }) => {
                    return Err(SendError::Refused { status, code, reason, may_have_landed });
                }
                Ok(answer) => return Ok(answer),
            };
            match pauses.next().map(|pause| pause.max(wait)) {
                Some(pause)
                    if Instant::now() + pause < deadline
                        && (request.repeatable || !may_have_landed) =>
                {
                    sleep(pause).await
                }
                _ => return Err(SendError::Unavailable { wait, may_have_landed }),
            }
        }
    }

    /// Fails with the time left if an embargo outlasts `deadline`.
    async fn wait_for_turn(&self, scope: &Scope, deadline: Instant) -> Result<(), Duration> {
        let mut paced = !scope.is_paced();
        loop {
            let until = {
                let embargoes = self.embargoes.lock().unwrap_or_else(PoisonError::into_inner);
                embargoes
                    .get(scope)
                    .max(embargoes.get(&Scope::Global).filter(|_| scope.is_paced()))
                    .copied()
            };
            match until.filter(|&until| until > Instant::now()) {
                Some(until) if until > deadline => return Err(until - Instant::now()),
                Some(until) => {
                    sleep_until(until).await;
                    paced = !scope.is_paced();
                }
                None if paced => return Ok(()),
                None => {
                    self.pace.until_ready().await;
                    paced = true;
                }
            }
        }
    }

    fn embargo(&self, scope: Scope, wait: Duration) {
        let now = Instant::now();
        let mut embargoes = self.embargoes.lock().unwrap_or_else(PoisonError::into_inner);
        embargoes.retain(|_, until| *until > now);
        let until = embargoes.entry(scope).or_insert(now);
        *until = (*until).max(now + wait);
    }

    async fn attempt(&self, request: &Request<'_>, is_retry: bool) -> Result<Answer, SendError> {
        let lost = |error: reqwest::Error| {
            let may_have_landed = !error.is_connect();
            // The address can hold an interaction token.
            tracing::warn!(error = %error.without_url(), "a request to Discord got no answer");
            self.count(None);
            SendError::Unavailable { wait: Duration::ZERO, may_have_landed }
        };
        let response =
            self.build(request).timeout(request.time_limit(is_retry)).send().await.map_err(lost)?;
        let (status, headers) = (response.status(), response.headers());
        let seconds = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let (retry_after, reset_after) =
            (seconds("retry-after"), seconds("x-ratelimit-reset-after"));
        if seconds("x-ratelimit-remaining") == Some(0.0) {
            self.embargo(request.scope.clone(), duration(reset_after));
        }
        let body = response.bytes().await.map_err(lost)?;
        self.count(Some(status));
        if status.is_success() {
            return Ok(Answer(body.into()));
        }
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS
            && complaint.code != super::request::TOO_MANY_OLD_EDITS
        {
            let wait = duration(complaint.retry_after.or(retry_after));
            self.embargo(
                if complaint.global { Scope::Global } else { request.scope.clone() },
                wait,
            );
            Err(SendError::Unavailable { wait, may_have_landed: false })
        } else if status.is_server_error() {
            Err(SendError::Unavailable {
                wait: retry_after.map_or(Duration::ZERO, |wait| duration(Some(wait))),
                may_have_landed: true,
            })
        } else {
            Err(SendError::Refused {
                status,
                code: complaint.code,
                reason: complaint.message,
                may_have_landed: false,
            })
        }
    }

    fn build(&self, request: &Request<'_>) -> reqwest::RequestBuilder {
        let mut builder = self
            .client
            .request(request.method.clone(), format!("{}/api/v10{}", self.base, request.path));
        if request.scope.is_paced() {
            builder = builder.header("Authorization", &self.authorization);
        }
        match request.file {
            Some(file) => {
                let upload = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                builder.multipart(
                    Form::new()
                        .percent_encode_noop()
                        .text("payload_json", request.body.to_string())
                        .part("files[0]", upload),
                )
            }
            None if matches!(request.method, Method::GET | Method::DELETE) => builder,
            None => builder.json(&request.body),
        }
    }
}

/// A wait that Discord gave in seconds, kept within reason.
fn duration(seconds: Option<f64>) -> Duration {
    let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    wait.unwrap_or(Duration::from_secs(1)).min(Duration::from_secs(24 * 60 * 60))
}
