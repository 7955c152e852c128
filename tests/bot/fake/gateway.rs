//! The WebSocket: hello, identify, heartbeats, resuming, and events.

use std::sync::Arc;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message as Frame, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{Hub, OUTFLANK, World};

pub struct Session {
    /// Its shard, and how many there are.
    shard: (u64, u64),
    sequence: u64,
    socket: Option<UnboundedSender<String>>,
}

impl Session {
    pub fn is_open(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| !socket.is_closed())
    }

    pub fn cut(&mut self) {
        self.send(String::new());
        self.socket = None;
    }

    /// Tells the bot that it must identify afresh.
    pub fn invalidate(&mut self) {
        self.send(json!({"op": 9, "d": false}).to_string());
        self.socket = None;
    }

    pub(super) fn covers(&self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22) % self.shard.1 == self.shard.0
    }

    pub(super) fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        self.send(format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence));
    }

    fn send(&self, frame: String) {
        if let Some(socket) = &self.socket {
            let _ = socket.send(frame);
        }
    }
}

pub async fn connect(State(hub): State<Arc<Hub>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(move |socket| serve(hub, socket))
}

async fn serve(hub: Arc<Hub>, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    outbox.send(json!({"op": 10, "d": {"heartbeat_interval": 41250}}).to_string()).unwrap();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                if frame.is_empty() || socket.send(Frame::text(frame)).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => hub.change(|world| receive(world, &serde_json::from_str(&text).unwrap(), &outbox)),
                Some(Ok(_)) => {}
                _ => return,
            }
        }
    }
}

fn receive(world: &mut World, frame: &Value, outbox: &UnboundedSender<String>) {
    let data = &frame["d"];
    match frame["op"].as_u64() {
        Some(1) => drop(outbox.send(json!({"op": 11}).to_string())),
        Some(2) if !world.ignores_logins => {
            if data["intents"] != 1 {
                world.violations.push(format!("asked for intents {}", data["intents"]));
            }
            let shard = (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
            let mut session = Session { shard, sequence: 0, socket: Some(outbox.clone()) };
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
        Some(6) => {
            let session =
                &mut world.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
            session.socket = Some(outbox.clone());
            session.dispatch("RESUMED", &json!({}));
        }
        _ => {}
    }
}
