//! Everything that happens before the first event.

pub mod findings;
mod health;
mod registration;

use std::{net::SocketAddr, num::NonZeroUsize, sync::Arc};

use anyhow::{Error, Result};
use lockable::LockPool;
use serenity::all::{ClientBuilder, HttpBuilder};
use tokio::{runtime::Handle, sync::Semaphore};

use crate::{
    club::{messages, uptime::Shards},
    db::{Database, Timestamp},
    discord::{
        app::{App, ChannelPermissions, HostLinks, Invites},
        commands,
        events::Events,
        gateway::{Gateway, GatewayInfo, INTENTS, Liveness},
        lasting,
        metrics::Metrics,
        rest::{Request, Rest, application::Application},
    },
    text::Language,
    workers::Workers,
};

/// It has no `Debug`, because it holds the token.
pub struct Config {
    pub token: String,
    pub database_url: String,
    pub api_base: Option<String>,
    pub engine_threads: NonZeroUsize,
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
    /// A URL at which players can reach the host.
    pub contact: Option<String>,
}

pub struct RunningBot {
    pub app: Arc<App>,
    gateway: Gateway,
}

impl RunningBot {
    /// Receives events. It ends only if Discord refuses the bot for good.
    pub async fn run(&self) -> Error {
        self.gateway.run(&self.app.rest, &self.app.liveness).await
    }

    pub async fn close(&self) {
        self.gateway.shut_down().await;
    }
}

/// Waits for as long as Discord is down.
pub async fn start(config: &Config) -> Result<RunningBot> {
    let db = Database::open(&config.database_url).await?;
    let started = health::StartedApp::default();
    if let Some(address) = config.metrics_addr {
        health::serve(address, started.clone()).await?;
    }
    let metrics = Metrics::default();
    let rest =
        Rest::new(&config.token, config.api_base.as_deref(), config.shards, metrics.clone())?;
    let application: Application = rest.ask_until_answered(Request::application).await?;
    let info: GatewayInfo = rest.ask_until_answered(Request::gateway).await?;
    let allows_user_install = application.allows_user_install();
    let invites = Invites::new(application.id, allows_user_install);
    announce(&invites);
    let contact = config.contact.as_deref();
    findings::about_application(&application, contact).iter().for_each(findings::Finding::log);
    let shards = config.shards.unwrap_or(Shards::all(info.shards));
    let app = Arc::new(App {
        permissions: ChannelPermissions::load(&db).await?,
        db,
        workers: Workers::start(config.engine_threads)?,
        shards,
        rest,
        liveness: Arc::new(Liveness::new(shards)),
        uptime: Default::default(),
        under_way: Default::default(),
        backlog: Default::default(),
        servers: Default::default(),
        metrics,
        tasks: Default::default(),
        application: application.id,
        invites,
        host_links: HostLinks::new(&application, contact),
        recent_posts: Default::default(),
        family_locks: LockPool::new(),
        message_locks: LockPool::new(),
        large_file_turn: Default::default(),
        view: lasting::view,
        blocking_permits: Semaphore::new(
            std::thread::available_parallelism().map_or(1, usize::from),
        ),
    });
    registration::register(&app, commands::definitions(Language::default(), allows_user_install))
        .await;

    messages::take_over_sends(&app.db, shards, Timestamp::now()).await?;
    started.get_or_init(|| app.clone());
    let gateway = Gateway::new(shards, info, client_builder(config, &app));
    Ok(RunningBot { app, gateway })
}

/// serenity's own requests are only for the gateway's address, and autocomplete answers.
fn client_builder(config: &Config, app: &Arc<App>) -> impl Fn() -> ClientBuilder + use<> {
    let token = config.token.clone();
    let api_base = config.api_base.clone();
    let app = app.clone();
    let runtime = Handle::current();
    move || {
        // serenity ignores a proxy unless its rate limiter is off.
        let mut http = HttpBuilder::new(&token)
            .client(app.rest.client())
            .application_id(app.application)
            .ratelimiter_disabled(true);
        if let Some(base) = &api_base {
            http = http.proxy(base);
        }
        let builder = ClientBuilder::new_with_http(http.build(), INTENTS);
        Events::attach(builder, app.clone(), runtime.clone())
    }
}

fn announce(invites: &Invites) {
    tracing::info!("invite the bot: {}", invites.server);
    if let Some(link) = &invites.account {
        tracing::info!("or add it to an account, to play anywhere: {link}");
    }
}
