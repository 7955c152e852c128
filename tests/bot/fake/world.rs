//! Everything that the fake remembers, and the lock through which tests and routes share it.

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

/// The id of an interaction that has been sent to the bot.
pub type Pending = u64;

// These are the types of interaction.
pub(super) const COMMAND: u8 = 2;
pub(super) const COMPONENT: u8 = 3;
pub(super) const AUTOCOMPLETE: u8 = 4;

/// The start of 2015, in milliseconds since 1970. Discord's ids count time from then.
const DISCORD_EPOCH: u64 = 1_420_070_400_000;
/// Every permission but Administrator, which would override those that a test denies.
const USUAL_PERMISSIONS: u64 = (1 << 41) - 1 - (1 << 3);

/// Something that goes wrong with one request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The request has no effect, and is answered with this 5xx status.
    Status(u16),
    /// The answer is a 429 that asks for a wait of this many seconds.
    RateLimit(f64),
    /// The answer is a 4xx with this error code of Discord's.
    Refuse(u32),
    /// The connection is cut. `applied` says whether the request has taken effect by then.
    Drop { applied: bool },
    /// No answer ever comes. `applied` says whether the request takes effect all the same.
    Hang { applied: bool },
}

/// The forms in which Cloudflare says that it has banned an address.
#[derive(Clone, Copy, Debug)]
pub enum Ban {
    Json,
    Text,
    Html,
}

/// A command or a tap that was sent to the bot, and what the bot has done about it.
pub struct Interaction {
    pub payload: Value,
    pub channel: u64,
    /// The message whose button or menu was used.
    pub tapped: Option<u64>,
    pub sent: Instant,
    /// The type of its first answer, and how long that took.
    pub answered: Option<(u64, Duration)>,
    /// The message that its token edits.
    pub original: Option<u64>,
    /// The first message that it made or changed.
    pub result: Option<u64>,
    /// The suggestions with which the bot answered an autocomplete.
    pub choices: Option<Vec<Value>>,
    /// Whether its token has stopped working.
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
    /// The commands that the bot has registered.
    pub commands: Value,
    /// The locale of each person and server whose locale is not English.
    pub locales: HashMap<u64, &'static str>,
    pub sessions: Vec<Session>,
    /// Whether logins wait for `answer_logins`. Heartbeats are still answered meanwhile.
    pub ignores_logins: bool,
    pub gateway: super::gateway::Gateway,
    pub guilds: Vec<u64>,
    pub messages: BTreeMap<u64, Message>,
    /// The messages that have been deleted, as they last stood.
    pub deleted: BTreeMap<u64, Message>,
    /// The latest message that each channel has had, the bot's or anyone's.
    pub last_messages: HashMap<u64, u64>,
    pub interactions: HashMap<Pending, Interaction>,
    /// The text of each file that someone has attached.
    pub uploads: HashMap<u64, String>,
    /// Permission bits that the bot lacks, by channel.
    pub denied: HashMap<u64, u64>,
    /// The name of each thread that the bot has started.
    pub threads: HashMap<u64, String>,
    pub deleted_channels: HashSet<u64>,
    pub ban: Option<Ban>,
    /// How long every request takes.
    pub latency: Duration,
    /// Each of these fails one request whose method and path contain its pattern.
    pub faults: Vec<(&'static str, Fault)>,
    /// Each of these fails every request whose method and path contain its pattern.
    pub lasting_faults: Vec<(String, Fault)>,
    /// Every request with a file is refused with this code.
    pub refuses_uploads: Option<u32>,
    pub interactions_endpoint_url: Option<String>,
    pub privacy_policy_url: Option<String>,
    pub refuses_user_installs: bool,
    /// Whether the server without the bot denies Use External Apps.
    pub forces_privacy: bool,
    /// The DM channels whose owners take no messages from the bot.
    pub closed_dms: HashSet<u64>,
    pub buckets: Buckets,
    pub archived_threads: HashSet<u64>,
    /// Picks a fault, or none, for any request.
    pub mischief: Option<Box<dyn FnMut() -> Option<Fault> + Send>>,
    /// Requests that were told to wait, and until when.
    pub embargoes: HashMap<String, Instant>,
    /// How many requests each route has had, such as `PATCH /channels`.
    pub requests: BTreeMap<String, usize>,
    /// The rules of Discord's that the bot has broken. Any entry fails the test at its end.
    pub violations: Vec<String>,
}

/// Shares the world, and wakes whoever is waiting for it to change.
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

    /// Looks again after each change, until `look` finds something.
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

    /// Makes an id that holds the time, as Discord's do.
    /// <https://discord.com/developers/docs/reference#snowflakes>
    pub fn new_id(&mut self) -> u64 {
        let since_2015 = self.now() as u64 - DISCORD_EPOCH;
        self.last_id = (self.last_id + 1).max(since_2015 << 22);
        self.last_id
    }

    /// The message that answers an interaction, once it is more than "thinking".
    pub fn answer(&self, pending: Pending) -> Option<&Message> {
        let id = self.interactions[&pending].result?;
        self.messages.get(&id).or(self.deleted.get(&id)).filter(|message| !message.thinking)
    }

    /// The permissions that the bot lacks in a channel.
    pub(super) fn denied_in(&self, channel: u64) -> u64 {
        self.denied.get(&channel).copied().unwrap_or(0)
    }

    /// Expires the token of every interaction that has been answered, as Discord does after 15 minutes.
    pub fn expire_tokens(&mut self) {
        for interaction in self.interactions.values_mut() {
            if interaction.answered.is_some() {
                interaction.expired = true;
            }
        }
    }

    /// Sends an interaction to the bot a second time.
    pub fn redeliver(&mut self, pending: Pending) {
        let Interaction { payload, channel, .. } = &self.interactions[&pending];
        self.deliver(*channel, &payload.clone());
    }

    fn deliver(&mut self, channel: u64, interaction: &Value) {
        let guild = if is_without_bot(channel) { None } else { guild_of(channel) };
        self.dispatch("INTERACTION_CREATE", guild, interaction);
    }

    /// Sends an event to each session whose shard has that server.
    pub fn dispatch(&mut self, name: &str, guild: Option<u64>, data: &Value) {
        for session in self.sessions.iter_mut().filter(|session| session.covers(guild)) {
            session.dispatch(name, data);
        }
    }

    /// Sends a new interaction to the bot.
    pub(super) fn interact(
        &mut self,
        who: Person,
        kind: u8,
        data: Value,
        tapped: Option<&Message>,
    ) -> Pending {
        let id = self.new_id();
        let channel = who.channel;
        let granted = USUAL_PERMISSIONS & !self.denied_in(channel);
        let mut payload = json!({
            "id": id.to_string(), "application_id": OUTFLANK.id.to_string(), "type": kind, "data": data, "token": format!("secret-{id}"),
            "version": 1, "channel_id": channel.to_string(), "channel": {"id": channel.to_string(), "type": 0},
            "app_permissions": granted.to_string(), "locale": self.locales.get(&who.id).unwrap_or(&"en-GB"), "entitlements": [], "attachment_size_limit": 1 << 23,
        });
        match guild_of(channel) {
            Some(guild) => {
                payload["guild_locale"] = json!(self.locales.get(&guild).unwrap_or(&"en-US"));
                payload["guild_id"] = guild.to_string().into();
                payload["member"] = who.member();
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
            // The person has installed the bot. Context 0 is a server, and 2 is a group DM.
            payload["authorizing_integration_owners"] = json!({"1": who.id.to_string()});
            payload["context"] = if guild_of(channel).is_some() { 0 } else { 2 }.into();
        }
        self.deliver(channel, &payload);
        let tapped = tapped.map(|message| message.id);
        let sent = Instant::now();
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
