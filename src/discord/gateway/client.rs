//! serenity's client, on a thread of its own.
//!
//! After some of Discord's close codes, serenity 0.12 reads a closed socket in a loop that never
//! yields. On a thread of its own, that holds up no tap until the watchdog ends it. serenity also
//! sets no time limit on opening a socket, and ending the thread is the only way to give up on one.

use std::{sync::Arc, thread};

use anyhow::{Error, Result, anyhow};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, ShardManager};
use tokio::{
    runtime::{self, Handle},
    sync::{Mutex, oneshot},
};

use crate::{club::uptime::Shards, discord::rest::TOKEN_REJECTED};

/// Interactions need no intent. This one tells of servers, channels and threads that change or go.
pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

/// Dropping it closes its sockets.
pub struct RunningClient {
    pub handles: Handles,
    _keep_running: oneshot::Sender<()>,
}

#[derive(Clone)]
pub struct Handles {
    pub manager: Arc<ShardManager>,
    /// serenity locks this to open a socket, so no shard can log in while someone else holds it.
    pub url: Arc<Mutex<String>>,
    pub runtime: Handle,
}

impl RunningClient {
    /// Also returns a future that ends if Discord refuses the bot for good.
    pub async fn start(
        builder: ClientBuilder,
        url: &str,
        shards: Shards,
    ) -> Result<(RunningClient, impl Future<Output = Error> + use<>)> {
        // With one thread and no more, events reach the handlers in the order in which they came.
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        let (keep_running, is_dropped) = oneshot::channel();
        thread::Builder::new().name("gateway".into()).spawn(move || {
            let _ = runtime.block_on(is_dropped);
        })?;
        let mut client = handle.spawn(builder.into_future()).await??;
        // If serenity's own request for the address failed, it has fallen back to Discord's host.
        *client.ws_url.lock().await = url.to_owned();
        let handles = Handles {
            manager: client.shard_manager.clone(),
            url: client.ws_url.clone(),
            runtime: handle.clone(),
        };
        // serenity runs the last shard of this range too.
        let range = shards.first..shards.last;
        let running =
            handle.spawn(async move { client.start_shard_range(range, shards.total).await });
        let refusal = async {
            match running.await {
                Ok(Ok(())) => std::future::pending().await,
                Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                    anyhow!(TOKEN_REJECTED)
                }
                Ok(Err(error)) => anyhow!("the connection to Discord failed for good: {error}"),
                Err(panic) => anyhow!("the connection to Discord failed for good: {panic}"),
            }
        };
        Ok((RunningClient { handles, _keep_running: keep_running }, refusal))
    }
}
