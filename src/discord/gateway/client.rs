//! serenity's client, on a thread of its own.
//!
//! After some of Discord's close codes, serenity 0.12 reads a closed socket in a loop that never
//! yields. On a thread of its own, that holds up no tap until the watchdog ends it. serenity also
//! sets no time limit on opening a socket, and ending the thread is the only way to give up on one.

use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, ShardManager};
use tokio::{
    runtime::{self, Handle, Runtime},
    sync::Mutex,
};

use crate::{club::uptime::Shards, discord::rest::TOKEN_REJECTED};

/// Interactions need no intent. This one tells of servers, channels and threads that change or go.
pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

/// Dropping it closes its sockets.
pub struct RunningClient {
    pub handles: Handles,
    _runtime: InBackground,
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
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        let runtime = InBackground(Some(runtime));
        let handle = runtime.handle();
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
        Ok((RunningClient { handles, _runtime: runtime }, refusal))
    }
}

/// A runtime that can be dropped inside another, because it does not wait for its thread.
struct InBackground(Option<Runtime>);

impl InBackground {
    fn handle(&self) -> Handle {
        self.0.as_ref().expect("it is taken only when dropped").handle().clone()
    }
}

impl Drop for InBackground {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}
