//! Everything that happens before the first event.

use std::{net::SocketAddr, num::NonZeroUsize, sync::Arc, time::Duration};

use anyhow::{Context, Error, Result, anyhow};
use lockable::LockPool;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use serenity::all::{ApplicationId, HttpBuilder};
use tokio::{net::TcpListener, sync::Semaphore};

use super::{
    app::{App, ChannelPermissions, Invites},
    events::Events,
    features,
    gateway::{self, Gateway, GatewayInfo, Liveness, TOKEN_REJECTED},
    health,
    metrics::Metrics,
    registration,
    rest::{Cause, Request, Rest, SendError},
};
use crate::{
    club::{Shards, outbox},
    db::{Database, Timestamp},
    text::Language,
    workers::Workers,
};

const USER_INSTALL: &str = "1";
const PATIENCE: Duration = Duration::from_secs(120);

/// It has no `Debug`, because it holds the token.
pub struct Config {
    pub token: String,
    pub database_url: String,
    pub api_base: Option<String>,
    pub engine_threads: NonZeroUsize,
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    /// It has a key for each way in which the application can be installed.
    integration_types_config: Option<Map<String, Value>>,
}

pub struct Connection {
    pub app: Arc<App>,
    gateway: Gateway,
}

impl Connection {
    /// Receives events. It ends only if Discord refuses the bot for good.
    pub async fn run(&self) -> Error {
        tokio::select! {
            error = self.gateway.run() => error,
            error = gateway::wasted_logins(&self.app.rest, &self.app.liveness, self.app.shards) => error,
        }
    }

    pub async fn close(&self) {
        self.gateway.shut_down().await;
    }
}

pub async fn start(config: &Config) -> Result<Connection> {
    let db = Database::open(&config.database_url).await?;
    let metrics = Metrics::default();
    let rest =
        Rest::new(&config.token, config.api_base.as_deref(), config.shards, metrics.clone())?;
    let application: Application = ask(&rest, Request::application(), "the application").await?;
    let info: GatewayInfo = ask(&rest, Request::gateway(), "the gateway").await?;
    let allows_user_install = application
        .integration_types_config
        .as_ref()
        .is_some_and(|ways| ways.contains_key(USER_INSTALL));
    let invites = Invites::new(application.id, allows_user_install);
    announce(&application, &invites);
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
        family_locks: LockPool::new(),
        message_locks: LockPool::new(),
        large_file_turn: Default::default(),
        view: features::view,
        blocking_permits: Semaphore::new(
            std::thread::available_parallelism().map_or(1, usize::from),
        ),
    });
    registration::register(&app, features::definitions(Language::default(), allows_user_install))
        .await;

    let pause = info.session_start_limit.pause(shards.total);
    if !pause.is_zero() {
        tracing::warn!(
            "few of the day's logins are left, so waiting {} s before connecting",
            pause.as_secs()
        );
        tokio::time::sleep(pause).await;
    }
    outbox::stop_waiting_for_answers(&app.db, shards, Timestamp::now()).await?;
    if let Some(address) = config.metrics_addr {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on METRICS_ADDR, {address}"))?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        tokio::spawn(axum::serve(listener, health::router(app.clone())).into_future());
    }

    // serenity's own requests are only autocomplete answers.
    let mut http = HttpBuilder::new(&config.token)
        .client(app.rest.client())
        .application_id(application.id)
        .ratelimiter_disabled(true);
    if let Some(base) = &config.api_base {
        http = http.proxy(base);
    }
    let gateway = Gateway::new(
        http.build(),
        info.url,
        shards,
        app.liveness.clone(),
        Arc::new(Events::new(app.clone())),
    );
    Ok(Connection { app, gateway })
}

fn announce(application: &Application, invites: &Invites) {
    tracing::info!("invite the bot: {}", invites.server);
    match &invites.account {
        Some(link) => tracing::info!("or add it to an account, to play anywhere: {link}"),
        None => tracing::info!(
            "people cannot add the bot to their accounts; to let them play anywhere, tick User Install under Installation \
             at https://discord.com/developers/applications, and start the bot again"
        ),
    }
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        tracing::error!(
            "this application has an Interactions Endpoint URL, so Discord sends every command and tap there and none to the bot; \
             clear it under General Information at https://discord.com/developers/applications"
        );
    }
}

async fn ask<T: DeserializeOwned>(rest: &Rest, request: Request, about: &str) -> Result<T> {
    match rest.send(request.with_patience(PATIENCE)).await {
        Ok(reply) => reply.parse(),
        Err(error) if error.cause() == Some(Cause::BadToken) => Err(anyhow!(TOKEN_REJECTED)),
        Err(SendError::Unavailable { .. }) => Err(anyhow!(
            "cannot reach Discord; check the network, and DISCORD_API_BASE if it is set"
        )),
        Err(error) => Err(error).context(format!("cannot ask Discord about {about}")),
    }
}
