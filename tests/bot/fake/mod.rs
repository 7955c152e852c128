//! A small Discord on loopback, which runs the real binary and uses it as people would.
//!
//! A test holds a `FakeDiscord`, acts through the methods in `using`, and waits through those in
//! `waiting`. The bot talks to `gateway` and `rest`. Both sides read and change one `World`.

mod answers;
mod apps_menus;
mod bot;
mod buckets;
mod codes;
mod commands;
mod database;
mod gateway;
mod message;
mod people;
mod relay;
mod rest;
mod routes;
mod using;
mod waiting;
mod world;

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use axum::{Router, routing::get, serve::ListenerExt};
pub use bot::Bot;
pub use database::{Database, fixtures, numbers};
pub use message::Message;
pub use people::*;
pub use relay::Relay;
pub use routes::{ATTACH_FILES, CREATE_THREADS, READ_HISTORY, SEND_MESSAGES, VIEW_CHANNEL};
use serde_json::Value;
use tokio::net::TcpListener;
pub use world::{Ban, Fault, Hub, Interaction, Pending, World};

/// How long a test waits for something that should happen at once, before it fails.
pub const PATIENCE: Duration = Duration::from_secs(40);
pub const TOKEN: &str = "a.secret.token";

/// A Discord, a database and a bot for one test. When dropped, it fails the test if the bot has
/// broken one of Discord's rules.
pub struct FakeDiscord {
    pub hub: Arc<Hub>,
    pub url: String,
    pub database: Database,
    pub bot: Option<Bot>,
    /// More environment variables for each bot that is launched.
    pub settings: Vec<(&'static str, String)>,
    /// The binary to run. It is this release's, unless a benchmark compares another.
    pub program: PathBuf,
}

impl FakeDiscord {
    /// Starts a Discord, and a bot with a new database.
    pub async fn with_bot() -> FakeDiscord {
        let mut discord = FakeDiscord::listening(Database::new().await).await;
        discord.start_bot().await;
        discord
    }

    /// Like `with_bot`, for a test that midnight or a club night must not fall in the middle of.
    pub async fn with_bot_at_noon() -> FakeDiscord {
        let mut discord = FakeDiscord::listening_at_noon().await;
        discord.start_bot().await;
        discord
    }

    /// Starts two bots that share a database. The one returned runs the shard of the away server.
    pub async fn with_two_processes() -> (FakeDiscord, Bot) {
        FakeDiscord::listening(Database::new().await).await.start_two_processes().await
    }

    pub async fn with_two_processes_at_noon() -> (FakeDiscord, Bot) {
        FakeDiscord::listening_at_noon().await.start_two_processes().await
    }

    async fn start_two_processes(mut self) -> (FakeDiscord, Bot) {
        self.settings.push(("SHARDS", "0/2".into()));
        self.start_bot().await;
        let other = self.launch(&[("SHARDS", "1/2")]);
        self.until_connected(2).await;
        (self, other)
    }

    /// Starts a Discord whose clock, which the bot follows, is put forward to the next noon UTC.
    async fn listening_at_noon() -> FakeDiscord {
        const DAY: i64 = 24 * 60 * 60 * 1000;
        let discord = FakeDiscord::listening(Database::new().await).await;
        discord.hub.change(|world| {
            let until_noon = (DAY / 2 - world.now()).rem_euclid(DAY);
            world.host_is_fast_by = -until_noon;
        });
        discord
    }

    /// Starts a Discord with no bot yet.
    pub async fn listening(database: Database) -> FakeDiscord {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let hub = Arc::new(Hub::new(&url));
        let router = Router::new()
            .route("/", get(gateway::connect))
            .route("/files/{id}", get(rest::download))
            .fallback(rest::answer);
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, router.with_state(hub.clone())).into_future());
        FakeDiscord {
            hub,
            url,
            database,
            bot: None,
            settings: Vec::new(),
            program: env!("CARGO_BIN_EXE_outflank").into(),
        }
    }

    /// Starts the binary, without waiting for it.
    pub fn launch(&self, settings: &[(&str, &str)]) -> Bot {
        let usual = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_BASE", &self.url),
            ("DATABASE_URL", &self.database.url),
        ];
        let own = self.settings.iter().map(|(name, value)| (*name, value.as_str()));
        Bot::launch(&self.program, usual.into_iter().chain(own).chain(settings.iter().copied()))
    }

    /// Forgets any earlier sessions, starts the binary and waits for it to log in.
    pub async fn start_bot(&mut self) {
        self.hub.change(|world| world.sessions.clear());
        self.bot = Some(self.launch(&[]));
        self.until_connected(1).await;
    }

    pub fn bot(&mut self) -> &mut Bot {
        self.bot.as_mut().expect("the bot is running")
    }

    pub async fn kill_and_restart_bot(&mut self) {
        self.bot = None;
        self.start_bot().await;
    }

    /// Everyone who has been notified so far, in order, even by messages that are now deleted.
    pub fn pings(&self) -> Vec<u64> {
        self.hub.read(|world| {
            let all: BTreeMap<_, _> = world.messages.iter().chain(&world.deleted).collect();
            all.values().flat_map(|message| message.pinged.clone()).collect()
        })
    }

    /// What a message shows now.
    pub fn current(&self, message: &Message) -> Message {
        self.hub.read(|world| world.messages[&message.id].clone())
    }

    pub fn messages(&self, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
        self.hub.read(|world| {
            world.messages.values().filter(|message| wanted(message)).cloned().collect()
        })
    }

    /// Fails the next `times` requests whose method and path contain `pattern`.
    pub fn fail(&self, pattern: &'static str, fault: Fault, times: usize) {
        self.hub.change(|world| world.faults.extend(std::iter::repeat_n((pattern, fault), times)));
    }

    /// Fails every request whose method and path contain `pattern`, until `mend` is called.
    pub fn keep_failing(&self, pattern: impl Into<String>, fault: Fault) {
        self.hub.change(|world| world.lasting_faults.push((pattern.into(), fault)));
    }

    /// Ends the lasting faults and the ban.
    pub fn mend(&self) {
        self.hub.change(|world| {
            world.lasting_faults.clear();
            world.ban = None;
        });
    }

    /// Sends the bot an event about a server.
    pub fn event(&self, name: &str, guild: u64, data: Value) {
        self.hub.change(|world| world.dispatch(name, Some(guild), &data));
    }
}

impl Drop for FakeDiscord {
    fn drop(&mut self) {
        let violations = self.hub.read(|world| world.violations.clone());
        if std::thread::panicking() {
            for message in self.messages(|_| true).iter().rev().take(8).rev() {
                eprintln!("{message:?}");
            }
            eprintln!("{violations:?}\n{}", self.bot.as_ref().map(Bot::log).unwrap_or_default());
        } else {
            assert_eq!(violations, [""; 0]);
        }
    }
}
