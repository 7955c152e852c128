//! The REST routes that the bot uses, and the faults that tests put in their way.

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

use super::{
    Ban, Fault, Hub, Message, OUTFLANK, Pending, Person, TOKEN, WITHOUT_BOT, World, guild_of,
    is_without_bot, parent_of,
};

pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const CREATE_THREADS: u64 = 1 << 35;
const BOTS_ROLE: &str = "77";

struct Call {
    method: String,
    path: String,
    authorized: bool,
    body: Value,
    file: Option<Bytes>,
    more_files: Vec<Bytes>,
}

/// A body, or one of Discord's error codes.
type Reply = Result<Value, u32>;

pub async fn download(State(hub): State<Arc<Hub>>, Path(id): Path<u64>) -> String {
    hub.change(|world| {
        *world.requests.entry("GET /files".into()).or_default() += 1;
        world.uploads[&id].clone()
    })
}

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
        let now = std::time::UNIX_EPOCH + Duration::from_millis(world.now() as u64);
        (!world.dates_are_the_hosts).then(|| ("date", httpdate::fmt_http_date(now)))
    });
    (AppendHeaders(bucket.headers), AppendHeaders(date), response).into_response()
}

async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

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
        Err(0) => StatusCode::UNAUTHORIZED.into_response(),
        Err(code) => (
            StatusCode::BAD_REQUEST,
            Json(json!({"code": code, "message": "refused", "errors": {"content": "is at fault"}})),
        )
            .into_response(),
    }
}

async fn read(request: Request) -> Option<Call> {
    let headers = request.headers().clone();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().trim_start_matches("/api/v10").to_owned(),
        authorized: header("authorization") == format!("Bot {TOKEN}"),
        body: Value::Null,
        file: None,
        more_files: Vec::new(),
    };
    if header("content-type").starts_with("multipart") {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        call.body =
            serde_json::from_slice(&parts.next_field().await.ok()??.bytes().await.ok()?).ok()?;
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

    /// Counts a request, and picks its fault.
    fn admit(&mut self, call: &Call) -> Option<Fault> {
        self.count(call);
        let line = format!("{} {}", call.method, call.path);
        if self.embargoes.remove(&line).is_some_and(|until| Instant::now() < until) {
            self.violations.push(format!("{line} came back before Retry-After"));
        }
        let planned = self
            .faults
            .iter()
            .position(|(pattern, _)| line.contains(pattern))
            .map(|at| self.faults.remove(at).1);
        let lasting = self
            .lasting_faults
            .iter()
            .find(|(pattern, _)| line.contains(pattern))
            .map(|&(_, fault)| fault);
        let upload = self.refuses_uploads.filter(|_| call.file.is_some()).map(Fault::Refuse);
        let fault = planned.or(lasting).or(upload).or_else(|| self.mischief.as_mut()?());
        if let Some(Fault::RateLimit(wait)) = fault.filter(|_| call.path.contains("secret")) {
            self.embargoes.insert(line, Instant::now() + Duration::from_secs_f64(wait));
        }
        fault
    }

    fn handle(&mut self, call: &Call) -> Reply {
        let number = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        let logins = json!({"remaining": 1000 - self.gateway.logins, "reset_after": 0});
        let gateway = json!({"url": self.url.replace("http", "ws"), "shards": 1, "session_start_limit": logins});
        match (call.method.as_str(), &call.path.split('/').skip(1).collect::<Vec<_>>()[..]) {
            ("POST", ["interactions", id, _, "callback"]) => self.first_answer(number(id), call),
            (_, ["webhooks", _, token, "messages", id]) if *id != "@original" => {
                self.change_follow_up(number(token), number(id), call)
            }
            (_, ["webhooks", _, token, ..]) => self.by_token(number(token), call),
            _ if !call.authorized => Err(0),
            (_, ["channels", channel, ..]) if is_without_bot(number(channel)) => {
                self.violations.push(format!("{} is a route to where the bot is not", call.path));
                Err(50001)
            }
            ("POST", ["users", "@me", "channels"]) => {
                let person = Person::number(number(call.body["recipient_id"].as_str().unwrap()));
                Ok(json!({"id": person.in_dm().channel.to_string()}))
            }
            ("POST", ["channels", channel, "messages"])
                if self.closed_dms.contains(&number(channel)) =>
            {
                Err(50007)
            }
            ("GET", ["gateway", ..]) => Ok(gateway),
            ("GET", ["users", "@me"]) => Ok(OUTFLANK.user()),
            ("GET", ["channels", channel]) => {
                self.check_access(number(channel), 0, call)?;
                let denied = self.denied.get(&number(channel)).unwrap_or(&0);
                let last = self.last_messages.get(&number(channel)).map(u64::to_string);
                Ok(json!({
                    "id": channel, "type": 0, "last_message_id": last, "guild_id": guild_of(number(channel)).map(|id| id.to_string()),
                    "permission_overwrites": [{"id": BOTS_ROLE, "type": 0, "allow": "0", "deny": denied.to_string()}],
                }))
            }
            ("GET", ["guilds", _, "members", _]) => Ok(json!({"roles": [BOTS_ROLE]})),
            ("GET", ["guilds", guild, "roles"]) => Ok(json!([
                {"id": guild, "permissions": VIEW_CHANNEL.to_string()},
                {"id": BOTS_ROLE, "permissions": (SEND_MESSAGES | ATTACH_FILES | CREATE_THREADS).to_string()},
            ])),
            ("GET", ["applications", "@me"]) => Ok(json!({
            "id": OUTFLANK.id.to_string(),
            "privacy_policy_url": self.privacy_policy_url,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "integration_types_config": if self.refuses_user_installs { json!({"0": {}}) } else { json!({"0": {}, "1": {}}) },
            })),
            ("GET", ["applications", _, "commands"]) => {
                Ok(self.commands.as_array().cloned().unwrap_or_default().into())
            }
            ("PATCH", ["channels", thread]) if call.body["archived"] == true => {
                self.archived_threads.insert(number(thread));
                Ok(json!({"id": thread}))
            }
            ("PUT", ["applications", _, "commands"]) => {
                let has_entry_point = |commands: &Value| {
                    commands.as_array().into_iter().flatten().any(|command| command["type"] == 4)
                };
                if has_entry_point(&self.commands) && !has_entry_point(&call.body) {
                    return Err(50240);
                }
                self.commands = call.body.clone();
                // Discord lists an Apps menu with an empty description.
                for command in self.commands.as_array_mut().unwrap() {
                    command["description"] =
                        command["description"].as_str().unwrap_or_default().into();
                }
                Ok(json!([]))
            }
            ("POST", ["channels", channel, "messages"]) => self.post(number(channel), call),
            ("PATCH", ["channels", channel, "messages", id]) => {
                self.check_access(number(channel), 0, call)?;
                self.edit(number(id), &call.body, call)
            }
            ("DELETE", ["channels", channel, "messages", id]) => {
                self.check_access(number(channel), 0, call)?;
                self.delete(number(id))
            }
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                self.check_access(number(channel), CREATE_THREADS, call)?;
                let name = call.body["name"].as_str().unwrap().to_owned();
                self.threads.insert(number(id), name).map_or(Ok(json!({"id": id})), |_| Err(160004))
            }
            _ => {
                self.violations.push(format!("no route {} {}", call.method, call.path));
                Err(404)
            }
        }
    }

    fn first_answer(&mut self, id: Pending, call: &Call) -> Reply {
        let interaction = self.interactions.get(&id).ok_or(10062u32)?;
        let (channel, tapped, taken) =
            (interaction.channel, interaction.tapped, interaction.sent.elapsed());
        if interaction.answered.is_some() {
            return Err(40060);
        } else if taken > Duration::from_secs(3) {
            return Err(10062);
        }
        let (kind, data) = (call.body["type"].as_u64().unwrap(), &call.body["data"]);
        let original = match kind {
            4 | 5 => Some(self.create(channel, data, call)),
            7 => self.edit(tapped.unwrap(), data, call).map(|_| tapped)?,
            _ => tapped,
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.answered, interaction.original) = (Some((kind, taken)), original);
        interaction.result = original.filter(|_| kind != 6);
        interaction.choices = data["choices"].as_array().cloned();
        Ok(original
            .filter(|_| kind == 4)
            .map_or(Value::Null, |id| json!({"resource": {"message": self.messages[&id].wire()}})))
    }

    fn by_token(&mut self, id: Pending, call: &Call) -> Reply {
        let interaction = self
            .interactions
            .get(&id)
            .filter(|interaction| !interaction.expired)
            .ok_or(50027u32)?;
        let (channel, original) = (interaction.channel, interaction.original.ok_or(10015u32)?);
        let (result, reply) = match call.method.as_str() {
            "PATCH" => (original, self.edit(original, &call.body, call)?),
            "POST" => {
                let sent = self.create(channel, &call.body, call);
                let follow_ups = &mut self.interactions.get_mut(&id).unwrap().follow_ups;
                follow_ups.push(sent);
                if follow_ups.len() > 5 && is_without_bot(channel) {
                    self.violations.push("a sixth follow-up".into());
                }
                let id = sent;
                (id, self.messages[&id].wire())
            }
            _ => {
                // "Thinking" that is deleted leaves the answer still to come.
                if self.messages.get(&original).is_some_and(|message| message.thinking) {
                    self.interactions.get_mut(&id).unwrap().result = None;
                }
                return self.delete(original);
            }
        };
        self.interactions.get_mut(&id).unwrap().result.get_or_insert(result);
        Ok(reply)
    }

    fn change_follow_up(&mut self, token: Pending, id: u64, call: &Call) -> Reply {
        let interaction = self
            .interactions
            .get(&token)
            .filter(|interaction| !interaction.expired)
            .ok_or(50027u32)?;
        match call.method.as_str() {
            _ if !interaction.follow_ups.contains(&id) => Err(10008),
            "PATCH" => self.edit(id, &call.body, call),
            _ => self.delete(id),
        }
    }

    fn check_access(&self, channel: u64, needed: u64, call: &Call) -> Result<(), u32> {
        let denied = self.denied.get(&channel).unwrap_or(&0);
        if [Some(channel), parent_of(channel)]
            .iter()
            .flatten()
            .any(|channel| self.deleted_channels.contains(channel))
        {
            Err(10003)
        } else if denied & VIEW_CHANNEL != 0 {
            Err(50001)
        } else if denied & (needed | if call.file.is_some() { ATTACH_FILES } else { 0 }) != 0 {
            Err(50013)
        } else {
            Ok(())
        }
    }

    fn post(&mut self, channel: u64, call: &Call) -> Reply {
        self.check_access(channel, SEND_MESSAGES, call)?;
        let nonce = call.body["nonce"].as_str().filter(|_| call.body["enforce_nonce"] == true);
        let earlier = self
            .messages
            .values()
            .find(|message| nonce.is_some() && message.nonce.as_deref() == nonce)
            .map(|message| message.id);
        let id = earlier.unwrap_or_else(|| self.create(channel, &call.body, call));
        Ok(self.messages[&id].wire())
    }

    fn create(&mut self, channel: u64, body: &Value, call: &Call) -> u64 {
        let (id, private, nonce) = (
            self.new_id(),
            body["flags"] == 64 || (self.forces_privacy && channel == WITHOUT_BOT),
            body["nonce"].as_str().map(str::to_owned),
        );
        self.messages.insert(
            id,
            Message { id, channel, private, nonce, thinking: true, ..Message::default() },
        );
        if !private {
            self.last_messages.insert(channel, id);
        }
        if body["content"].is_string() {
            self.edit(id, body, call).unwrap();
            self.messages.entry(id).and_modify(|message| message.pinged = message.mentions());
        }
        id
    }

    fn delete(&mut self, id: u64) -> Reply {
        let message = self.messages.remove(&id).ok_or(10008u32)?;
        self.deleted.insert(id, message);
        Ok(Value::Null)
    }

    fn edit(&mut self, id: u64, body: &Value, call: &Call) -> Reply {
        let edited_at = serenity::all::MessageId::new(self.new_id()).created_at();
        let message = self.messages.get_mut(&id).ok_or(10008u32)?;
        (message.body, message.file, message.thinking) = (body.clone(), call.file.clone(), false);
        message.more_files = call.more_files.clone();
        message.edited_at = Some(edited_at);
        self.violations.extend(message.flaw().map(|flaw| format!("{flaw}: {message:?}")));
        Ok(message.wire())
    }
}
