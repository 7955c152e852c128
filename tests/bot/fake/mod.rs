//! A small Discord on loopback, which runs the real binary and uses it as people would.

mod apps_menus;
mod bot;
mod buckets;
mod database;
mod gateway;
mod message;
mod people;
mod relay;
mod rest;
mod world;

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use axum::{Router, routing::get, serve::ListenerExt};
pub use bot::Bot;
pub use database::{Database, fixtures, numbers};
pub use message::Message;
pub use people::*;
pub use relay::Relay;
pub use rest::{ATTACH_FILES, CREATE_THREADS, SEND_MESSAGES, VIEW_CHANNEL};
use serde_json::{Value, json};
use tokio::net::TcpListener;
pub use world::{Ban, Fault, Hub, Interaction, Pending, World};

/// How long a test waits for something that should happen at once, before it fails.
pub const PATIENCE: Duration = Duration::from_secs(40);
pub const TOKEN: &str = "a.secret.token";

pub struct FakeDiscord {
    pub hub: Arc<Hub>,
    pub url: String,
    pub database: Database,
    pub bot: Option<Bot>,
    pub settings: Vec<(&'static str, String)>,
    /// This release's binary, unless a benchmark compares another.
    pub program: PathBuf,
}

impl FakeDiscord {
    pub async fn with_bot() -> FakeDiscord {
        let mut discord = FakeDiscord::listening(Database::new().await).await;
        discord.start_bot().await;
        discord
    }

    /// The second runs the shard of the away server.
    pub async fn with_two_processes() -> (FakeDiscord, Bot) {
        let mut discord = FakeDiscord::listening(Database::new().await).await;
        discord.settings.push(("SHARDS", "0/2".into()));
        discord.start_bot().await;
        let other = discord.launch(&[("SHARDS", "1/2")]);
        discord.until_connected(2).await;
        (discord, other)
    }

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

    pub async fn start_bot(&mut self) {
        self.hub.change(|world| world.sessions.clear());
        self.bot = Some(self.launch(&[]));
        self.until_connected(1).await;
    }

    pub async fn until_connected(&self, sessions: usize) {
        self.until("the bot to connect", |world| {
            (world.sessions.iter().filter(|session| session.is_open()).count() >= sessions)
                .then_some(())
        })
        .await;
    }

    pub fn bot(&mut self) -> &mut Bot {
        self.bot.as_mut().expect("the bot is running")
    }

    pub async fn kill_and_restart_bot(&mut self) {
        self.bot = None;
        self.start_bot().await;
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        tokio::time::timeout(PATIENCE, self.hub.until(look))
            .await
            .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
    }

    /// Waits until some message, newest first, is as wanted.
    pub async fn find(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.until("a message", |world| {
            world.messages.values().rev().find(|message| wanted(message)).cloned()
        })
        .await
    }

    pub async fn find_text(&self, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.values().rev().find(|message| message.says(text)).cloned()
        })
        .await
    }

    /// Waits until `message` says `text`.
    pub async fn until_it_says(&self, message: &Message, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.get(&message.id).filter(|message| message.says(text)).cloned()
        })
        .await
    }

    pub async fn until_deleted(&self, message: &Message) {
        self.until("a deletion", |world| world.deleted.contains_key(&message.id).then_some(()))
            .await;
    }

    /// What everyone sees in a channel, once the bot has nothing left to send.
    pub async fn settled(&self, channel: u64) -> Vec<Message> {
        self.database.until_all_is_shown().await;
        self.messages(|message| message.channel == channel && !message.private)
    }

    /// Someone says something, which pushes the bot's messages up.
    pub fn chat(&self, channel: u64) {
        self.hub.change(|world| {
            let id = world.new_id();
            world.last_messages.insert(channel, id);
        });
    }

    /// Everyone who has been notified so far, in order, also by messages that are gone.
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

    pub fn mend(&self) {
        self.hub.change(|world| {
            world.lasting_faults.clear();
            world.ban = None;
        });
    }

    pub async fn until_faults_are_hit(&self) {
        self.until("a request to fail", |world| world.faults.is_empty().then_some(())).await;
    }

    /// Waits for an interaction's answer, past any "thinking".
    pub async fn answer(&self, pending: Pending) -> Message {
        self.until("an answer", |world| world.answer(pending).cloned()).await
    }

    pub fn send_slash(&self, who: Person, command: &str, options: Value) -> Pending {
        self.hub.change(|world| {
            let data = people::command_data(world, command, &options);
            world.interact(who, 2, data, None)
        })
    }

    pub async fn slash(&self, who: Person, command: &str, options: Value) -> Message {
        self.answer(self.send_slash(who, command, options)).await
    }

    /// The labels that the bot suggests for the one option given.
    pub async fn suggestions(&self, who: Person, command: &str, option: Value) -> Vec<String> {
        let pending = self.hub.change(|world| {
            let mut data = people::command_data(world, command, &option);
            let first = &mut data["options"][0];
            let focused = if command.contains(' ') { &mut first["options"][0] } else { first };
            focused["focused"] = true.into();
            world.interact(who, 4, data, None)
        });
        let choices =
            self.until("suggestions", |world| world.interactions[&pending].choices.clone()).await;
        choices.iter().map(|choice| choice["name"].as_str().unwrap().to_owned()).collect()
    }

    /// Presses a button or picks an option as `message` showed it, even if it has changed since.
    pub fn send_tap(&self, who: Person, message: &Message, label: &str) -> Pending {
        self.send_component(who, message, message.control(label))
    }

    pub fn send_component(&self, who: Person, message: &Message, data: Value) -> Pending {
        self.hub.change(|world| world.interact(who.at(message.channel), 3, data, Some(message)))
    }

    pub async fn tap(&self, who: Person, message: &Message, label: &str) -> Message {
        self.answer(self.send_tap(who, message, label)).await
    }

    pub async fn start_game(&self, dark: Person, light: Person) -> Message {
        self.start_game_with(dark, light, json!({})).await
    }

    pub async fn start_game_with(
        &self,
        dark: Person,
        light: Person,
        mut options: Value,
    ) -> Message {
        (options["opponent"], options["color"]) = (light.id.into(), "Dark".into());
        let challenge = self.slash(dark, "challenge", options).await;
        self.tap(light, &challenge, "Accept").await
    }

    /// Has whoever is to move tap each move of `transcript`.
    pub async fn tap_out(&self, board: &Message, transcript: &str) -> Message {
        let mut board = board.clone();
        for at in (0..transcript.len()).step_by(2) {
            board = self
                .tap(board.to_move().expect("someone is to move"), &board, &transcript[at..at + 2])
                .await;
        }
        board
    }

    /// What `/healthz` or `/metrics` says, if `METRICS_ADDR` is set.
    pub async fn until_page_says(&mut self, path: &str, text: &str) {
        let url = format!("http://{}{path}", self.bot().logged("/metrics on ").await);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut polls = tokio::time::interval(Duration::from_millis(50));
        let mut page = async || {
            polls.tick().await;
            client.get(&url).send().await.unwrap().text().await.unwrap()
        };
        tokio::time::timeout(PATIENCE, async { while !page().await.contains(text) {} })
            .await
            .unwrap_or_else(|_| panic!("{path} never said {text}"));
    }

    pub async fn until_more_heartbeats(&self, session: usize, more: usize) {
        let count = |world: &World| world.sessions[session].heartbeats.len();
        let wanted = self.hub.read(count) + more;
        self.until("heartbeats", |world| (count(world) >= wanted).then_some(())).await;
    }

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
