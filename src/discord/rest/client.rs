//! Sending a request: waiting for its turn, and trying again.

use std::{
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use backon::{BackoffBuilder, ExponentialBuilder};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use httpdate::HttpDate;
use parking_lot::Mutex;
use reqwest::{
    StatusCode,
    header::HeaderMap,
    multipart::{Form, Part},
};
use serde::Deserialize;
use serde_json::Value;
use tokio::time::sleep;

use super::{
    ban::Ban,
    error::{ApiFault, SendError},
    limits::{Endpoint, Limits, RateLimitReport, Reach},
    reply::Reply,
    request::Request,
    time::{RoundTrip, Timekeeper},
};
use crate::{
    club::uptime::Shards,
    db::Timestamp,
    discord::{message::Message, metrics::Metrics},
};

const DISCORD: &str = "https://discord.com";
/// With its burst, this keeps any one second under Discord's 50 requests, which all processes share:
/// <https://discord.com/developers/docs/topics/rate-limits#global-rate-limit>
const REQUESTS_A_SECOND: f64 = 44.0;
const BURST: f64 = 5.0;
/// Probes are at least this far apart, and an answer that is younger than this makes one needless.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// A request that a ban has kept back is offered again after this long, which sends nothing.
const WAIT_IF_BANNED: Duration = Duration::from_secs(2);

pub struct Rest {
    pub timekeeper: Timekeeper,
    client: reqwest::Client,
    base: String,
    authorization: String,
    pace: DefaultDirectRateLimiter,
    /// Each request that is waiting for `pace` holds a clone.
    queue: Arc<()>,
    limits: Mutex<Limits>,
    ban: Mutex<Ban>,
    /// When the latest request that worked was answered.
    answered_at: Mutex<Option<Instant>>,
    probed_at: Mutex<Option<Instant>>,
    metrics: Metrics,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    /// Names the fields of a malformed body.
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    /// A process that runs only some `shards` keeps to their share of the global limit.
    pub fn new(
        token: &str,
        api_base: Option<&str>,
        shards: Option<Shards>,
        metrics: Metrics,
    ) -> reqwest::Result<Rest> {
        let mut client = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(Duration::from_secs(10))
            .pool_max_idle_per_host(64);
        if api_base.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        let share = shards.map_or(1.0, |shards| shards.count() as f64 / f64::from(shards.total));
        let quota = Quota::with_period(Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share)))
            .expect("the period is not zero");
        Ok(Rest {
            timekeeper: Timekeeper::default(),
            client: client.build()?,
            base: api_base.unwrap_or(DISCORD).to_owned(),
            authorization: format!("Bot {token}"),
            pace: RateLimiter::direct(
                quota.allow_burst(
                    NonZeroU32::new((BURST * share) as u32).unwrap_or(NonZeroU32::MIN),
                ),
            ),
            queue: Arc::default(),
            limits: Mutex::default(),
            ban: Mutex::default(),
            answered_at: Mutex::default(),
            probed_at: Mutex::default(),
            metrics,
        })
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    /// Whether any request is waiting for room under the global limit.
    pub fn has_queue(&self) -> bool {
        Arc::strong_count(&self.queue) > 1
    }

    /// The latest moment at which the API is proven to have worked.
    pub fn answered_at(&self) -> Option<Timestamp> {
        self.answered_at.lock().map(Timestamp::of)
    }

    /// Whether the API works. It is asked, unless a request has just worked or a probe has just failed.
    pub async fn is_reachable(&self) -> bool {
        let is_recent = |at: Option<Instant>| at.is_some_and(|at| at.elapsed() < PROBE_SPACING);
        if is_recent(*self.answered_at.lock()) {
            return true;
        }
        if is_recent(*self.probed_at.lock()) {
            return false;
        }
        *self.probed_at.lock() = Some(Instant::now());
        self.send(Request::probe()).await.is_ok()
    }

    pub fn is_banned(&self) -> bool {
        self.ban.lock().is_in_force()
    }

    /// Downloads an attachment, and stops a little past `limit` bytes.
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

    /// Sends a message. If Discord refuses its picture, it is sent again with a board in text.
    pub async fn send_message(
        &self,
        message: &Message,
        request: impl Fn(&Message) -> Request,
    ) -> Result<Reply, SendError> {
        let outcome = self.send(request(message)).await;
        if let Err(first) = &outcome
            && let Some(ApiFault::UploadRefused | ApiFault::MissingPermission) = first.cause()
            && let Some(in_text) = message.without_file()
        {
            return self.send(request(&in_text)).await.map_err(|second| second.after(first));
        }
        outcome
    }

    /// Tries until the request works, is refused for good, or runs out of patience.
    pub async fn send(&self, request: Request) -> Result<Reply, SendError> {
        let deadline = Instant::now() + request.patience;
        let mut pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(100))
            .with_max_times(5)
            .with_jitter()
            .build();
        let mut may_have_landed = false;
        loop {
            self.wait_for_turn(request.route, deadline)
                .await
                .map_err(|wait| SendError::Unavailable { wait, may_have_landed })?;
            let is_player_waiting = request.first_answer_to.is_some();
            if !self.ban.lock().admits(is_player_waiting, Instant::now()) {
                return Err(SendError::Unavailable { wait: WAIT_IF_BANNED, may_have_landed });
            }
            let wait = match self.attempt(&request).await {
                Ok(reply) => return Ok(reply),
                Err(SendError::Refused { cause, detail, .. }) => {
                    return Err(SendError::Refused { cause, detail, may_have_landed });
                }
                Err(SendError::Unavailable { wait, may_have_landed: this_one }) => {
                    may_have_landed |= this_one;
                    wait
                }
            };
            let may_repeat = request.is_repeatable || !may_have_landed;
            match pauses.next().map(|pause| pause.max(wait)) {
                Some(pause) if may_repeat && Instant::now() + pause < deadline => {
                    sleep(pause).await
                }
                _ => return Err(SendError::Unavailable { wait, may_have_landed }),
            }
        }
    }

    /// Waits until the rate limits allow a request. If that would be after `deadline`, it fails with the
    /// time that is still to wait.
    async fn wait_for_turn(&self, route: Endpoint, deadline: Instant) -> Result<(), Duration> {
        loop {
            let mut wait_until = self.limits.lock().take(route, Instant::now()).err();
            if wait_until.is_none() && route.is_bots {
                let _waiting = self.queue.clone();
                self.pace.until_ready().await;
                wait_until = self.limits.lock().blocked_until(route, Instant::now());
            }
            match wait_until {
                None => return Ok(()),
                Some(until) if until > deadline => {
                    return Err(until.saturating_duration_since(Instant::now()));
                }
                Some(until) => tokio::time::sleep_until(until.into()).await,
            }
        }
    }

    async fn attempt(&self, request: &Request) -> Result<Reply, SendError> {
        let lost = |error: reqwest::Error| {
            let may_have_landed = !error.is_connect();
            // The address can hold an interaction token.
            let causes = anyhow::Error::new(error.without_url());
            tracing::warn!("a request to Discord got no answer: {causes:#}");
            self.metrics.count_request("lost");
            SendError::Unavailable { wait: Duration::ZERO, may_have_landed }
        };
        let sent = Instant::now();
        let mut response =
            self.build(request).timeout(request.time_limit()).send().await.map_err(lost)?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        if let Some(report) = report(&headers) {
            self.limits.lock().observe(request.route, &report, Instant::now());
        }
        let body = response.bytes().await.map_err(lost)?;
        self.metrics.count_request(status.as_str());
        if !status.is_success() {
            let complaint = serde_json::from_slice(&body).unwrap_or_default();
            if is_ban(status, &headers, &complaint) {
                let asked_wait = header(&headers, "retry-after").and_then(duration);
                self.ban.lock().impose(asked_wait, Instant::now());
                return Err(SendError::Unavailable {
                    wait: WAIT_IF_BANNED,
                    may_have_landed: false,
                });
            }
            self.ban.lock().lift(sent);
            return Err(self.failure(request.route, status, &headers, complaint));
        }
        self.ban.lock().lift(sent);
        *self.answered_at.lock() = Some(Instant::now());
        let reply = Reply(body.into());
        self.keep_time(request, &reply, &headers, &(sent..Instant::now()));
        Ok(reply)
    }

    fn keep_time(&self, request: &Request, reply: &Reply, headers: &HeaderMap, trip: &RoundTrip) {
        let date = header::<HttpDate>(headers, "date")
            .and_then(|date| SystemTime::from(date).duration_since(SystemTime::UNIX_EPOCH).ok())
            .map(|since_1970| Timestamp(0) + since_1970);
        if let Some(interaction) = request.first_answer_to {
            let new_message = reply.message().ok().map(|message| message.id());
            self.timekeeper.saw_first_answer(interaction, new_message, date, trip);
        }
        if let Some(date) = date {
            self.timekeeper.saw_date(date, trip);
        }
    }

    fn failure(
        &self,
        route: Endpoint,
        status: StatusCode,
        headers: &HeaderMap,
        complaint: Complaint,
    ) -> SendError {
        let asked_wait =
            complaint.retry_after.or(header(headers, "retry-after")).and_then(duration);
        let cause = ApiFault::of(status, complaint.code);
        if status.is_server_error() || cause == ApiFault::Intercepted {
            return SendError::Unavailable {
                wait: asked_wait.unwrap_or_default(),
                may_have_landed: status.is_server_error(),
            };
        }
        if status == StatusCode::TOO_MANY_REQUESTS && cause != ApiFault::TooManyOldEdits {
            let reach = if complaint.global { Reach::AllOfTheBots } else { Reach::Bucket(route) };
            let wait = asked_wait.unwrap_or(Duration::from_secs(1));
            self.limits.lock().block(reach, Instant::now() + wait);
            return SendError::Unavailable { wait, may_have_landed: false };
        }
        let fields = complaint.errors.map(|errors| format!(" {errors}")).unwrap_or_default();
        let detail = format!("{status}, code {}: {}{fields}", complaint.code, complaint.message);
        SendError::Refused { cause, detail, may_have_landed: false }
    }

    fn build(&self, request: &Request) -> reqwest::RequestBuilder {
        let mut builder = self
            .client
            .request(request.method.clone(), format!("{}/api/v10{}", self.base, request.path));
        if request.route.is_bots {
            builder = builder.header("Authorization", &self.authorization);
        }
        if request.files.is_empty() {
            return if request.body.is_null() { builder } else { builder.json(&request.body) };
        }
        let mut form =
            Form::new().percent_encode_noop().text("payload_json", request.body.to_string());
        for (number, file) in request.files.iter().enumerate() {
            let upload = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{number}]"), upload);
        }
        builder.multipart(form)
    }
}

/// Discord's own 429 always says which limit was passed. A ban's does not, whether its body is JSON,
/// plain text or HTML.
fn is_ban(status: StatusCode, headers: &HeaderMap, complaint: &Complaint) -> bool {
    let names_a_limit = complaint.retry_after.is_some()
        || complaint.code != 0
        || headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
    status == StatusCode::TOO_MANY_REQUESTS && !names_a_limit
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn report(headers: &HeaderMap) -> Option<RateLimitReport<'_>> {
    Some(RateLimitReport {
        remaining: header(headers, "x-ratelimit-remaining")?,
        reset_after: duration(header(headers, "x-ratelimit-reset-after")?)?,
        limit: header(headers, "x-ratelimit-limit").unwrap_or(1),
        bucket: headers.get("x-ratelimit-bucket").and_then(|name| name.to_str().ok()),
    })
}

/// A wait that Discord gave in seconds, kept within reason.
fn duration(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(Duration::from_secs(24 * 60 * 60)))
}
