//! The WebSocket: hello, identify, heartbeats, resuming, and events.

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

/// `None` cuts the socket.
type Outbox = UnboundedSender<Option<Frame>>;

/// The faults that are not one session's, and what the bot has tried.
#[derive(Default)]
pub struct Gateway {
    pub ignores_resumes: bool,
    /// Every login is answered by closing with this code.
    pub refuses_logins: Option<u16>,
    pub is_down: bool,
    /// The logins that have had no answer yet.
    waiting: Vec<(Value, Outbox)>,
    pub turned_away: usize,
    /// Those that came on a socket with no session.
    pub early_heartbeats: usize,
    pub logins: usize,
    pub resumes: usize,
}

#[derive(Default)]
pub struct Session {
    /// Its shard, and how many there are.
    pub shard: (u64, u64),
    /// When each heartbeat came, in milliseconds since 1970.
    pub heartbeats: Vec<i64>,
    /// Whether it can no longer be resumed.
    pub is_over: bool,
    is_dead: bool,
    sequence: u64,
    history: VecDeque<(u64, Frame)>,
    socket: Option<Outbox>,
    is_silent: bool,
}

impl Session {
    pub fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| !socket.is_closed())
    }

    pub fn cut(&mut self) {
        if let Some(socket) = self.socket.take() {
            let _ = socket.send(None);
        }
    }

    /// Tells the bot that it must identify afresh.
    pub fn invalidate(&mut self) {
        self.send(text(json!({"op": 9, "d": false})));
        (self.socket, self.is_over) = (None, true);
    }

    pub fn ask_to_reconnect(&mut self) {
        self.send(text(json!({"op": 7, "d": null})));
        self.socket = None;
    }

    pub fn close(&mut self, code: u16) {
        self.send(close(code));
        self.socket = None;
    }

    /// The socket stays open, but sends nothing.
    pub fn go_silent(&mut self) {
        self.is_silent = true;
    }

    /// As when a network drops every packet.
    pub fn go_dead(&mut self) {
        self.go_silent();
        self.is_dead = true;
    }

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
        if let Some(socket) = self.socket.as_ref().filter(|_| !self.is_silent) {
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
    outbox.send(Some(text(json!({"op": 10, "d": {"heartbeat_interval": 41250}})))).unwrap();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                let Some(frame) = frame else { return };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => hub.change(|world| receive(world, &serde_json::from_str(&text).unwrap(), &outbox)),
                Some(Ok(Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })))) => hub.change(|world| {
                    session_on(world, &outbox).into_iter().for_each(|session| session.is_over = true)
                }),
                // A dead link does not even answer a close.
                Some(Ok(Frame::Close(_))) if hub.change(|world| session_on(world, &outbox).is_some_and(|session| session.is_dead)) => {
                    hub.change(|world| session_on(world, &outbox).into_iter().for_each(Session::cut));
                    return std::future::pending().await;
                }
                Some(Ok(_)) => {}
                _ => return,
            }
        }
    }
}

fn receive(world: &mut World, frame: &Value, outbox: &Outbox) {
    let (op, data) = (frame["op"].as_u64().unwrap(), &frame["d"]);
    if op != 1 && data["token"] != format!("Bot {TOKEN}") {
        world.violations.push(format!("op {op} came without the token"));
    }
    match op {
        1 => heartbeat(world, outbox),
        2 => log_in(world, data, outbox),
        6 => resume(world, data, outbox),
        _ => {}
    }
}

fn heartbeat(world: &mut World, outbox: &Outbox) {
    let answer = text(json!({"op": 11}));
    let Some(session) = session_on(world, outbox) else {
        world.gateway.early_heartbeats += 1;
        return drop(outbox.send(Some(answer)));
    };
    session.heartbeats.push(UNIX_EPOCH.elapsed().unwrap().as_millis() as i64);
    session.send(answer);
}

fn log_in(world: &mut World, data: &Value, outbox: &Outbox) {
    world.gateway.logins += 1;
    if let Some(code) = world.gateway.refuses_logins {
        return drop(outbox.send(Some(close(code))));
    } else if world.ignores_logins {
        return world.gateway.waiting.push((data.clone(), outbox.clone()));
    }
    begin_session(world, data, outbox);
}

impl World {
    /// Ends an outage, in which logins got no answer.
    pub fn answer_logins(&mut self) {
        self.ignores_logins = false;
        for (login, outbox) in std::mem::take(&mut self.gateway.waiting) {
            begin_session(self, &login, &outbox);
        }
    }
}

fn begin_session(world: &mut World, data: &Value, outbox: &Outbox) {
    if data["intents"] != 1 {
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
        return drop(outbox.send(Some(text(json!({"op": 9, "d": false})))));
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
