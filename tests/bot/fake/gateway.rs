//! Discord's gateway: logins, heartbeats, resumes and events, over a WebSocket.
//!
//! <https://discord.com/developers/docs/events/gateway>

use std::{collections::VecDeque, sync::Arc, time::UNIX_EPOCH};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{Hub, OUTFLANK, TOKEN, World};

/// How many of a session's latest events a resume can replay.
const REPLAYED: usize = 64;

// https://discord.com/developers/docs/topics/opcodes-and-status-codes#gateway-gateway-opcodes
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// The one intent that the bot may ask for. It brings events about servers and their channels.
const GUILDS_INTENT: u64 = 1;

/// The frames on their way to one socket. Sending `None` cuts that socket.
type Outbox = UnboundedSender<Option<Frame>>;

/// The faults that affect every session, and counts of what the bot has tried.
#[derive(Default)]
pub struct Gateway {
    pub ignores_resumes: bool,
    /// Every login is answered by closing with this code.
    pub refuses_logins: Option<u16>,
    /// Whether new sockets are refused with a 502.
    pub is_down: bool,
    /// The logins that have had no answer yet.
    waiting: Vec<(Value, Outbox)>,
    /// How many sockets were refused while the gateway was down.
    pub turned_away: usize,
    /// How many heartbeats came on a socket that had no session.
    pub early_heartbeats: usize,
    pub logins: usize,
    pub resumes: usize,
}

/// What one login began. It outlasts its socket for as long as it can be resumed.
#[derive(Default)]
pub struct Session {
    /// The number of the session's shard, and how many shards there are.
    pub shard: (u64, u64),
    /// When each heartbeat came, in milliseconds since 1970.
    pub heartbeats: Vec<i64>,
    /// Whether the session can no longer be resumed.
    pub is_over: bool,
    is_dead: bool,
    sequence: u64,
    /// The latest events with their sequence numbers, for a resume to replay.
    history: VecDeque<(u64, Frame)>,
    socket: Option<Outbox>,
    is_silent: bool,
}

impl Session {
    pub fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| !socket.is_closed())
    }

    /// Drops the socket without a closing frame.
    pub fn cut(&mut self) {
        if let Some(socket) = self.socket.take() {
            let _ = socket.send(None);
        }
    }

    /// Tells the bot that it must identify afresh.
    pub fn invalidate(&mut self) {
        self.send(text(json!({"op": INVALID_SESSION, "d": false})));
        self.socket = None;
        self.is_over = true;
    }

    pub fn ask_to_reconnect(&mut self) {
        self.send(text(json!({"op": RECONNECT, "d": null})));
        self.socket = None;
    }

    pub fn close(&mut self, code: u16) {
        self.send(close(code));
        self.socket = None;
    }

    /// Keeps the socket open, but sends nothing more on it.
    pub fn go_silent(&mut self) {
        self.is_silent = true;
    }

    /// Goes silent and does not even answer a close, as when a network drops every packet.
    pub fn go_dead(&mut self) {
        self.go_silent();
        self.is_dead = true;
    }

    /// Whether this session gets a server's events. Events outside any server go to shard 0.
    pub(super) fn covers(&self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22) % self.shard.1 == self.shard.0
    }

    pub(super) fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame =
            Frame::text(format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence));
        self.history.push_back((self.sequence, frame.clone()));
        if self.history.len() > REPLAYED {
            self.history.pop_front();
        }
        self.send(frame);
    }

    fn send(&mut self, frame: Frame) {
        if !self.is_silent
            && let Some(socket) = &self.socket
        {
            let _ = socket.send(Some(frame));
        }
    }
}

pub async fn connect(State(hub): State<Arc<Hub>>, upgrade: WebSocketUpgrade) -> Response {
    if hub.read(|world| world.gateway.is_down) {
        hub.change(|world| world.gateway.turned_away += 1);
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(move |socket| serve(hub, socket))
}

async fn serve(hub: Arc<Hub>, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    outbox.send(Some(text(json!({"op": HELLO, "d": {"heartbeat_interval": 41250}})))).unwrap();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                let Some(frame) = frame else { return };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => {
                    let frame = serde_json::from_str(&text).unwrap();
                    hub.change(|world| receive(world, &frame, &outbox));
                }
                Some(Ok(Frame::Close(frame))) => {
                    let is_dead = hub.change(|world| take_close(world, frame, &outbox));
                    // A dead link does not even answer a close.
                    if is_dead {
                        return std::future::pending().await;
                    }
                }
                Some(Ok(_)) => {}
                _ => return,
            }
        }
    }
}

/// Notes that the bot has closed a socket. Returns whether that close was lost on a dead link.
fn take_close(world: &mut World, frame: Option<CloseFrame>, outbox: &Outbox) -> bool {
    let Some(session) = session_on(world, outbox) else { return false };
    // These two codes log out, and any other leaves the session to be resumed.
    if let Some(CloseFrame { code: 1000 | 1001, .. }) = frame {
        session.is_over = true;
        return false;
    }
    if session.is_dead {
        session.cut();
    }
    session.is_dead
}

fn receive(world: &mut World, frame: &Value, outbox: &Outbox) {
    let op = frame["op"].as_u64().unwrap();
    let data = &frame["d"];
    if op != HEARTBEAT && data["token"] != format!("Bot {TOKEN}") {
        world.violations.push(format!("op {op} came without the token"));
    }
    match op {
        HEARTBEAT => heartbeat(world, outbox),
        IDENTIFY => log_in(world, data, outbox),
        RESUME => resume(world, data, outbox),
        _ => {}
    }
}

fn heartbeat(world: &mut World, outbox: &Outbox) {
    let answer = text(json!({"op": HEARTBEAT_ACK}));
    let Some(session) = session_on(world, outbox) else {
        world.gateway.early_heartbeats += 1;
        let _ = outbox.send(Some(answer));
        return;
    };
    session.heartbeats.push(UNIX_EPOCH.elapsed().unwrap().as_millis() as i64);
    session.send(answer);
}

fn log_in(world: &mut World, data: &Value, outbox: &Outbox) {
    world.gateway.logins += 1;
    if let Some(code) = world.gateway.refuses_logins {
        let _ = outbox.send(Some(close(code)));
    } else if world.ignores_logins {
        world.gateway.waiting.push((data.clone(), outbox.clone()));
    } else {
        begin_session(world, data, outbox);
    }
}

impl World {
    /// Ends an outage in which logins got no answer, and gives each of them its session.
    pub fn answer_logins(&mut self) {
        self.ignores_logins = false;
        for (login, outbox) in std::mem::take(&mut self.gateway.waiting) {
            begin_session(self, &login, &outbox);
        }
    }
}

fn begin_session(world: &mut World, data: &Value, outbox: &Outbox) {
    if data["intents"] != GUILDS_INTENT {
        world.violations.push(format!("asked for intents {}", data["intents"]));
    }
    let shard = (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
    let mut session = Session { shard, socket: Some(outbox.clone()), ..Session::default() };
    let guilds = world.guilds.iter().filter(|&&guild| session.covers(Some(guild)));
    let guilds: Vec<_> =
        guilds.map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
    let ready = json!({
        "v": 10, "user": OUTFLANK.user(), "guilds": guilds, "shard": data["shard"], "session_id": world.sessions.len().to_string(),
        "resume_gateway_url": world.url.replace("http", "ws"), "application": {"id": OUTFLANK.id.to_string(), "flags": 0},
    });
    session.dispatch("READY", &ready);
    world.sessions.push(session);
}

fn resume(world: &mut World, data: &Value, outbox: &Outbox) {
    world.gateway.resumes += 1;
    if world.gateway.ignores_resumes {
        return;
    }
    let id: usize = data["session_id"].as_str().unwrap().parse().unwrap();
    let Some(session) = world.sessions.get_mut(id).filter(|session| !session.is_over) else {
        let _ = outbox.send(Some(text(json!({"op": INVALID_SESSION, "d": false}))));
        return;
    };
    session.socket = Some(outbox.clone());
    session.is_silent = false;
    let seen = data["seq"].as_u64().unwrap();
    for (_, frame) in session.history.iter().filter(|(sequence, _)| *sequence > seen) {
        let _ = outbox.send(Some(frame.clone()));
    }
    session.dispatch("RESUMED", &json!({}));
}

fn session_on<'a>(world: &'a mut World, outbox: &Outbox) -> Option<&'a mut Session> {
    let is_on = |socket: &Outbox| socket.same_channel(outbox);
    world.sessions.iter_mut().find(|session| session.socket.as_ref().is_some_and(is_on))
}

fn text(frame: Value) -> Frame {
    Frame::text(frame.to_string())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}
