//! Everything that the fake remembers.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    AWAY, HOME, Message, OUTFLANK, Person, buckets::Buckets, gateway::Session, guild_of,
    is_without_bot, parent_of,
};

/// An interaction's id.
pub type Pending = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A 5xx with no effect.
    Status(u16),
    /// A 429, with its wait in seconds.
    RateLimit(f64),
    /// A 4xx with one of Discord's codes.
    Refuse(u32),
    /// The connection is cut, after the request has taken effect or before.
    Drop { applied: bool },
    /// No answer ever comes.
    Hang { applied: bool },
}

/// The forms in which Cloudflare says that it has banned an address.
#[derive(Clone, Copy, Debug)]
pub enum Ban {
    Json,
    Text,
    Html,
}

pub struct Interaction {
    pub payload: Value,
    pub channel: u64,
    pub tapped: Option<u64>,
    pub sent: Instant,
    /// The type of its first answer, and how long that took.
    pub answered: Option<(u64, Duration)>,
    /// The message that its token edits.
    pub original: Option<u64>,
    /// The first message that it made or changed.
    pub result: Option<u64>,
    pub choices: Option<Vec<Value>>,
    pub expired: bool,
    pub follow_ups: Vec<u64>,
}

#[derive(Default)]
pub struct World {
    pub url: String,
    last_id: u64,
    /// How many milliseconds this machine's clock is ahead of Discord's.
    pub host_is_fast_by: i64,
    /// Whether the `Date` header comes from this machine's clock, as a proxy's would.
    pub dates_are_the_hosts: bool,
    pub commands: Value,
    /// Of people and servers, where it is not English.
    pub locales: HashMap<u64, &'static str>,
    pub sessions: Vec<Session>,
    /// Heartbeats are still answered, and a login gets its session once this is cleared.
    pub ignores_logins: bool,
    pub gateway: super::gateway::Gateway,
    pub guilds: Vec<u64>,
    pub messages: BTreeMap<u64, Message>,
    /// As they last stood.
    pub deleted: BTreeMap<u64, Message>,
    /// The latest message that each channel has had, the bot's or anyone's.
    pub last_messages: HashMap<u64, u64>,
    pub interactions: HashMap<Pending, Interaction>,
    pub uploads: HashMap<u64, String>,
    /// Permission bits that the bot lacks, by channel.
    pub denied: HashMap<u64, u64>,
    /// With their names.
    pub threads: HashMap<u64, String>,
    pub deleted_channels: HashSet<u64>,
    pub ban: Option<Ban>,
    /// How long every request takes.
    pub latency: Duration,
    pub faults: Vec<(&'static str, Fault)>,
    pub lasting_faults: Vec<(String, Fault)>,
    /// Every request with a file is refused with this code.
    pub refuses_uploads: Option<u32>,
    pub interactions_endpoint_url: Option<String>,
    pub privacy_policy_url: Option<String>,
    pub refuses_user_installs: bool,
    /// Whether the server without the bot denies Use External Apps.
    pub forces_privacy: bool,
    pub closed_dms: HashSet<u64>,
    pub buckets: Buckets,
    pub archived_threads: HashSet<u64>,
    /// Picks a fault, or none, for any request.
    pub mischief: Option<Box<dyn FnMut() -> Option<Fault> + Send>>,
    /// Requests that were told to wait, and until when.
    pub embargoes: HashMap<String, Instant>,
    /// How many requests each route has had, such as `PATCH /channels`.
    pub requests: BTreeMap<String, usize>,
    pub violations: Vec<String>,
}

pub struct Hub {
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl Hub {
    pub fn new(url: &str) -> Hub {
        Hub {
            world: Mutex::new(World {
                url: url.into(),
                guilds: vec![HOME, AWAY],
                ..World::default()
            }),
            changed: watch::Sender::new(()),
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.world.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.send_replace(());
        result
    }

    pub async fn until<T>(&self, mut look: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        loop {
            if let Some(found) = self.read(&mut look) {
                return found;
            }
            changes.changed().await.unwrap();
        }
    }
}

impl World {
    /// Discord's time, in milliseconds since 1970.
    pub fn now(&self) -> i64 {
        std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 - self.host_is_fast_by
    }

    pub fn new_id(&mut self) -> u64 {
        // Ids hold the time, as Discord's do.
        let since_2015 = self.now() as u64 - 1_420_070_400_000;
        self.last_id = (self.last_id + 1).max(since_2015 << 22);
        self.last_id
    }

    pub fn answer(&self, pending: Pending) -> Option<&Message> {
        let id = self.interactions[&pending].result?;
        self.messages.get(&id).or(self.deleted.get(&id)).filter(|message| !message.thinking)
    }

    pub fn expire_tokens(&mut self) {
        self.interactions
            .values_mut()
            .for_each(|interaction| interaction.expired |= interaction.answered.is_some());
    }

    pub fn redeliver(&mut self, pending: Pending) {
        let Interaction { payload, channel, .. } = &self.interactions[&pending];
        self.deliver(*channel, &payload.clone());
    }

    fn deliver(&mut self, channel: u64, interaction: &Value) {
        self.dispatch(
            "INTERACTION_CREATE",
            guild_of(channel).filter(|_| !is_without_bot(channel)),
            interaction,
        );
    }

    pub fn dispatch(&mut self, name: &str, guild: Option<u64>, data: &Value) {
        for session in self.sessions.iter_mut().filter(|session| session.covers(guild)) {
            session.dispatch(name, data);
        }
    }

    pub(super) fn interact(
        &mut self,
        who: Person,
        kind: u8,
        data: Value,
        tapped: Option<&Message>,
    ) -> Pending {
        let (id, channel) = (self.new_id(), who.channel);
        let granted = ((1 << 41) - 1 - 8) & !self.denied.get(&channel).unwrap_or(&0);
        let mut payload = json!({
            "id": id.to_string(), "application_id": OUTFLANK.id.to_string(), "type": kind, "data": data, "token": format!("secret-{id}"),
            "version": 1, "channel_id": channel.to_string(), "channel": {"id": channel.to_string(), "type": 0},
            "app_permissions": granted.to_string(), "locale": self.locales.get(&who.id).unwrap_or(&"en-GB"), "entitlements": [], "attachment_size_limit": 1 << 23,
        });
        match guild_of(channel) {
            Some(guild) => {
                payload["guild_locale"] = json!(self.locales.get(&guild).unwrap_or(&"en-US"));
                (payload["guild_id"], payload["member"]) = (guild.to_string().into(), who.member())
            }
            None => payload["user"] = who.user(),
        }
        if let Some(parent) = parent_of(channel) {
            let metadata = json!({"archived": false, "auto_archive_duration": 1440});
            payload["channel"] = json!({"id": channel.to_string(), "type": 11, "parent_id": parent.to_string(), "thread_metadata": metadata});
        }
        if let Some(message) = tapped {
            payload["message"] = message.wire();
        }
        if is_without_bot(channel) {
            payload["authorizing_integration_owners"] = json!({"1": who.id.to_string()});
            payload["context"] = if guild_of(channel).is_some() { 0 } else { 2 }.into();
        }
        self.deliver(channel, &payload);
        let (tapped, sent) = (tapped.map(|message| message.id), Instant::now());
        let interaction = Interaction {
            payload,
            channel,
            tapped,
            sent,
            answered: None,
            original: None,
            result: None,
            choices: None,
            expired: false,
            follow_ups: Vec::new(),
        };
        self.interactions.insert(id, interaction);
        id
    }
}
