//! Starting the bot, and stopping it.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use reqwest::{Method, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};
use tokio::{net::TcpListener, sync::Semaphore, time::timeout};

use super::{
    App, Config,
    access::{self, Access},
    commands, due,
    gateway::Dispatcher,
    logins::{self, Gateway},
    metrics::{self, Metrics},
    request::{Request, SendError},
    sender::Sender,
};
use crate::{
    club::Club,
    model::{Shards, Timestamp},
    store::Store,
    workers::Workers,
};

/// How long a shutdown waits for what is under way. Whatever is left is due at the next start.
const GRACE: Duration = Duration::from_secs(4);
const TOKEN_REJECTED: &str = "Discord rejected DISCORD_TOKEN; open your application at https://discord.com/developers/applications, choose Bot, then Reset Token";

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}

/// Runs the bot until it is told to stop.
pub async fn serve(config: Config) -> Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let (app, mut client, store) = tokio::select! {
        started = start(&config) => started?,
        () = &mut stop => return Ok(()),
    };
    let manager = client.shard_manager.clone();
    let Shards { first, last, total } = app.shards;
    tokio::select! {
        // serenity includes the end of this range.
        ended = client.start_shard_range(first..last, total) => return ended.map_err(|error| match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(TOKEN_REJECTED),
            error => anyhow!("the connection to Discord failed for good: {error}"),
        }),
        error = logins::wasted(&app) => return Err(error),
        () = due::run(app.clone()) => {}
        () = stop => tracing::info!("stopping"),
    }
    app.tasks.close();
    let finish = async {
        let _ = timeout(GRACE / 4, manager.shutdown_all()).await;
        app.tasks.wait().await;
        store.close().await;
    };
    if timeout(GRACE, finish).await.is_err() {
        tracing::warn!("left some work for the next start");
    }
    Ok(())
}

async fn start(config: &Config) -> Result<(Arc<App>, serenity::Client, Store)> {
    let store = Store::open(&config.database_url).await?;
    let metrics = Metrics::new();
    let sender = Sender::new(&config.token, config.api_base.as_deref(), metrics.clone())?;
    let Application { id: application } =
        set_up(&sender, Method::GET, "/applications/@me".into(), Value::Null).await?;
    let gateway: Gateway = set_up(&sender, Method::GET, "/gateway/bot".into(), Value::Null).await?;
    let definitions = json!(commands::definitions());
    let _: Value =
        set_up(&sender, Method::PUT, format!("/applications/{application}/commands"), definitions)
            .await?;
    tracing::info!(
        "invite the bot: https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        access::INVITED.bits()
    );

    // serenity's own requests are only autocomplete answers and one look-up of the gateway.
    let mut http = HttpBuilder::new(&config.token)
        .client(sender.client())
        .application_id(application)
        .ratelimiter_disabled(true);
    if let Some(base) = &config.api_base {
        http = http.proxy(base);
    }
    let shards = config.shards.unwrap_or(Shards::all(gateway.shards));
    let pause = gateway.session_start_limit.pause(shards.total);
    if !pause.is_zero() {
        tracing::warn!(
            "few of the day's logins are left, so waiting {} s before connecting",
            pause.as_secs()
        );
        tokio::time::sleep(pause).await;
    }
    let club = Club::new(store.clone(), shards);
    club.take_over(Timestamp::now()).await?;
    let app = Arc::new(App {
        access: Access::load(&club).await?,
        club,
        workers: Workers::start(config.engine_threads)?,
        sender,
        lanes: Default::default(),
        metrics,
        gateway: Default::default(),
        application,
        shards,
        easels: Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)),
        tasks: Default::default(),
    });
    if let Some(address) = config.metrics_addr {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on METRICS_ADDR, {address}"))?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        tokio::spawn(axum::serve(listener, metrics::router(app.clone())).into_future());
    }
    let client = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
        .framework(Dispatcher::new(app.clone()))
        .await?;
    // If serenity's look-up failed, it has fallen back to Discord's own host.
    *client.ws_url.lock().await = gateway.url;
    Ok((app, client, store))
}

async fn set_up<T: DeserializeOwned>(
    sender: &Sender,
    method: Method,
    path: String,
    body: Value,
) -> Result<T> {
    match sender.send(Request::set_up(method, path.clone(), body)).await {
        Ok(answer) => answer.parse(),
        Err(SendError::Refused { status: StatusCode::UNAUTHORIZED, .. }) => {
            Err(anyhow!(TOKEN_REJECTED))
        }
        Err(SendError::Unavailable { .. }) => Err(anyhow!(
            "cannot reach Discord; check the network, and DISCORD_API_BASE if it is set"
        )),
        Err(error) => Err(error).context(format!("cannot set up {path}")),
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
