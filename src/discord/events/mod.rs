//! What serenity's client receives, and where each event goes.
//!
//! Events come to serenity's thread in the order in which Discord sent them, but their tasks start
//! in any order. So whatever depends on that order is noted in memory before the task is spawned.

mod changes;
mod interactions;
mod membership;

use std::sync::{Arc, OnceLock};

use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::{
    Client, ClientBuilder, Context, Event, Framework, FullEvent, RawEventHandler, UnknownEvent,
};
use tokio::runtime::Handle;
use tracing::Instrument;

use crate::{
    club::InteractionId,
    discord::{
        app::App,
        commands::{self, Commands},
        gateway::{self, Repaired, Server},
        shared::invocations::Invocations,
    },
};

/// How many interaction ids are kept to spot one that is delivered again.
const REMEMBERED: usize = 8192;

/// serenity calls this on its own thread, which hands all slow work to the bot's runtime.
#[derive(Clone)]
pub struct Events(Arc<Shared>);

struct Shared {
    app: Arc<App>,
    runtime: Handle,
    /// poise's framework, which is made once the client is.
    commands: OnceLock<Commands>,
    invocations: Arc<Invocations>,
    seen: Mutex<LruCache<InteractionId, ()>>,
}

impl Events {
    /// Has the client that `builder` makes send its events to `app`, on `runtime`.
    pub fn attach(builder: ClientBuilder, app: Arc<App>, runtime: Handle) -> ClientBuilder {
        let events = Events(Arc::new(Shared {
            app,
            runtime,
            commands: OnceLock::new(),
            invocations: Arc::default(),
            seen: Mutex::new(LruCache::new(REMEMBERED)),
        }));
        builder.framework(events.clone()).raw_event_handler(events)
    }

    /// A shutdown waits for `work`.
    fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.0.app.tasks.spawn_on(work.in_current_span(), &self.0.runtime);
    }

    fn server(&self, server: &Server) {
        let app = self.0.app.clone();
        let present = changes::summarise(&app, server);
        app.servers.set(present.id, true);
        // The task of the first server to come also stores those that come meanwhile.
        if app.servers.queue(present) {
            self.spawn(async move { membership::store_described(&app).await });
        }
    }

    fn change(&self, event: FullEvent) {
        let app = self.0.app.clone();
        changes::note_servers(&app, &event);
        self.spawn(async move { changes::apply(&app, &event).await });
    }
}

impl Shared {
    async fn through_poise(&self, context: Context, event: FullEvent) {
        if let Some(commands) = self.commands.get() {
            commands.dispatch(context, event).await;
        }
    }
}

/// This wraps poise's framework, so that a command gets all that a tap gets before poise runs it: the
/// check for a repeat, a span in the log, and an answer within Discord's three seconds.
#[serenity::async_trait]
impl Framework for Events {
    async fn init(&mut self, client: &Client) {
        let mut commands = commands::framework(self.0.invocations.clone());
        commands.init(client).await;
        // serenity calls this once.
        let _ = self.0.commands.set(commands);
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let liveness = &self.0.app.liveness;
        let shard = context.shard_id.0;
        liveness.note_traffic(shard);
        match event {
            FullEvent::InteractionCreate { interaction } => {
                self.take_in(context, Box::new(interaction));
            }
            FullEvent::GuildCreate { guild, .. } => self.server(&Server::Whole(Box::new(guild))),
            FullEvent::Resume { .. } => {
                tracing::info!(shard, "resumed");
                liveness.note_resume(shard);
            }
            FullEvent::Ready { .. } => {
                liveness.note_login(shard);
                self.change(event.clone());
                self.0.through_poise(context, event).await;
            }
            _ => self.change(event),
        }
    }
}

/// An event that serenity cannot parse reaches only this handler.
#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let Event::Unknown(UnknownEvent { kind, value, .. }) = event else { return };
        match kind.as_str() {
            "INTERACTION_CREATE" => match gateway::read_interaction(value) {
                Repaired::Whole(interaction) => {
                    let event = FullEvent::InteractionCreate { interaction: *interaction };
                    self.dispatch(context, event).await;
                }
                Repaired::OnlyAnswerable(answerable) => {
                    let shared = self.0.clone();
                    self.spawn(async move { shared.apologise(answerable).await });
                }
                Repaired::Lost => {}
            },
            "GUILD_CREATE" => match Server::repair(value, self.0.app.user()) {
                Some(server) => self.server(&server),
                None => tracing::warn!("cannot read the description of a server"),
            },
            _ => tracing::debug!("serenity cannot read a {kind} event"),
        }
    }
}
