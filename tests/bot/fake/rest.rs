//! Reads each request to the API, and puts latency, rate limits and faults in its way.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::{Body, Bytes},
    extract::{FromRequest, Multipart, Path, Request, State},
    http::StatusCode,
    response::{AppendHeaders, Html, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{Ban, Fault, Hub, TOKEN, World, codes};

/// One request from the bot.
pub struct Call {
    pub method: String,
    pub path: String,
    pub query: String,
    /// Whether it came with the bot's token.
    pub authorized: bool,
    pub body: Value,
    pub file: Option<Bytes>,
    pub more_files: Vec<Bytes>,
}

/// The body of an answer, or one of Discord's error codes.
pub type Reply = Result<Value, u32>;

/// Serves a file that someone attached to a command or a message.
pub async fn download(State(hub): State<Arc<Hub>>, Path(id): Path<u64>) -> String {
    hub.change(|world| {
        *world.requests.entry("GET /files".into()).or_default() += 1;
        world.uploads[&id].clone()
    })
}

/// Answers any request to the API.
pub async fn answer(State(hub): State<Arc<Hub>>, request: Request) -> Response {
    // A bot that is killed leaves half a request.
    let Some(call) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    // A ban comes from Cloudflare, which knows nothing of Discord's buckets.
    if let Some(ban) = hub.change(|world| world.banned(&call)) {
        return ban;
    }
    let bucket = hub.change(|world| world.buckets.take(&call.method, &call.path));
    let latency = hub.read(|world| world.latency);
    travel(latency / 2).await;
    let response = if bucket.is_allowed {
        respond(&hub, call).await
    } else {
        StatusCode::TOO_MANY_REQUESTS.into_response()
    };
    travel(latency / 2).await;
    // Without this header, the server adds one from this machine's clock.
    let date = hub.read(|world| {
        if world.dates_are_the_hosts {
            return None;
        }
        let now = std::time::UNIX_EPOCH + Duration::from_millis(world.now() as u64);
        Some(("date", httpdate::fmt_http_date(now)))
    });
    (AppendHeaders(bucket.headers), AppendHeaders(date), response).into_response()
}

async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

/// Answers a request that has got past the ban and its bucket, unless it meets a fault.
async fn respond(hub: &Hub, call: Call) -> Response {
    let fault = hub.change(|world| world.admit(&call));
    if let Some(Fault::Drop { applied: true } | Fault::Hang { applied: true }) = fault {
        let _ = hub.change(|world| world.handle(&call));
    }
    let reply = match fault {
        None => hub.change(|world| world.handle(&call)),
        Some(Fault::Refuse(code)) => Err(code),
        Some(Fault::Status(status)) => {
            return StatusCode::from_u16(status).unwrap().into_response();
        }
        Some(Fault::RateLimit(wait)) => {
            let body = Json(json!({"retry_after": wait, "global": false}));
            return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait.to_string())], body)
                .into_response();
        }
        Some(Fault::Hang { .. }) => return std::future::pending().await,
        Some(Fault::Drop { .. }) => {
            return Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>("cut")]))
                .into_response();
        }
    };
    match reply {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(codes::UNAUTHORIZED) => StatusCode::UNAUTHORIZED.into_response(),
        Err(code) => (
            StatusCode::BAD_REQUEST,
            Json(json!({"code": code, "message": "refused", "errors": {"content": "is at fault"}})),
        )
            .into_response(),
    }
}

/// Returns `None` if the request breaks off before its end.
async fn read(request: Request) -> Option<Call> {
    let headers = request.headers().clone();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().trim_start_matches("/api/v10").to_owned(),
        query: request.uri().query().unwrap_or_default().to_owned(),
        authorized: header("authorization") == format!("Bot {TOKEN}"),
        body: Value::Null,
        file: None,
        more_files: Vec::new(),
    };
    if header("content-type").starts_with("multipart") {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        // The first part is the message as JSON, and the others are its files.
        let message = parts.next_field().await.ok()??.bytes().await.ok()?;
        call.body = serde_json::from_slice(&message).ok()?;
        call.file = Some(parts.next_field().await.ok()??.bytes().await.ok()?);
        while let Some(part) = parts.next_field().await.ok()? {
            call.more_files.push(part.bytes().await.ok()?);
        }
    } else {
        call.body = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
    }
    Some(call)
}

impl World {
    fn count(&mut self, call: &Call) {
        let resource = call.path.split('/').nth(1).unwrap_or_default();
        *self.requests.entry(format!("{} /{resource}", call.method)).or_default() += 1;
    }

    /// While there is a ban, counts the request and returns Cloudflare's refusal.
    fn banned(&mut self, call: &Call) -> Option<Response> {
        let ban = self.ban?;
        self.count(call);
        let status = StatusCode::TOO_MANY_REQUESTS;
        Some(match ban {
            Ban::Json => (status, Json(json!({"code": 0, "message": "blocked"}))).into_response(),
            Ban::Text => (status, "error code: 1015").into_response(),
            Ban::Html => {
                (status, [("retry-after", "1")], Html("<p>Error 1015</p>")).into_response()
            }
        })
    }

    /// Counts a request and returns the fault that it meets, if any.
    fn admit(&mut self, call: &Call) -> Option<Fault> {
        self.count(call);
        let line = format!("{} {}", call.method, call.path);
        if self.embargoes.remove(&line).is_some_and(|until| Instant::now() < until) {
            self.violations.push(format!("{line} came back before Retry-After"));
        }
        let fault = self.pick_fault(&line, call);
        // Only a path with an interaction's token is sure to be the same request when it comes again.
        if let Some(Fault::RateLimit(wait)) = fault
            && call.path.contains("secret")
        {
            self.embargoes.insert(line, Instant::now() + Duration::from_secs_f64(wait));
        }
        fault
    }

    fn pick_fault(&mut self, line: &str, call: &Call) -> Option<Fault> {
        if let Some(at) = self.faults.iter().position(|(pattern, _)| line.contains(pattern)) {
            return Some(self.faults.remove(at).1);
        }
        if let Some(&(_, fault)) =
            self.lasting_faults.iter().find(|(pattern, _)| line.contains(pattern))
        {
            return Some(fault);
        }
        if let Some(code) = self.refuses_uploads
            && call.file.is_some()
        {
            return Some(Fault::Refuse(code));
        }
        let mischief = self.mischief.as_mut()?;
        mischief()
    }
}
