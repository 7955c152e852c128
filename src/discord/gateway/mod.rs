//! Starts serenity's client, which holds the shards, and watches whether each shard is alive.

mod allowance;
mod client;
mod liveness;
mod repair;
mod server;
mod watch;
mod watchdog;

use std::sync::Arc;

use anyhow::{Error, Result};
use parking_lot::Mutex;
use serenity::all::ClientBuilder;

use crate::{
    club::uptime::Shards,
    discord::rest::{Request, Rest},
};
pub use allowance::GatewayInfo;
pub use client::INTENTS;
use client::RunningClient;
pub use liveness::Liveness;
pub use repair::{Answerable, Repaired, read_interaction};
pub use server::Server;

pub struct Gateway {
    shards: Shards,
    /// As it stood at the start.
    info: GatewayInfo,
    /// Makes a builder that has the bot's handlers.
    builder: Box<dyn Fn() -> ClientBuilder + Send + Sync>,
    client: Mutex<Option<RunningClient>>,
}

impl Gateway {
    pub fn new(
        shards: Shards,
        info: GatewayInfo,
        builder: impl Fn() -> ClientBuilder + Send + Sync + 'static,
    ) -> Gateway {
        Gateway { shards, info, builder: Box::new(builder), client: Mutex::default() }
    }

    /// Keeps the shards connected, and ends only if Discord refuses the bot for good. Dropping this
    /// future leaves them running until [`Gateway::shut_down`].
    pub async fn run(&self, rest: &Rest, liveness: &Arc<Liveness>) -> Error {
        let mut info = self.info.clone();
        loop {
            let replaced = async {
                self.run_until_stuck(rest, liveness, &info).await?;
                tracing::warn!("cannot open a socket to the gateway, so starting afresh");
                rest.ask_until_answered(Request::gateway).await
            };
            match replaced.await {
                Ok(latest) => info = latest,
                Err(error) => return error,
            }
        }
    }

    async fn run_until_stuck(
        &self,
        rest: &Rest,
        liveness: &Arc<Liveness>,
        info: &GatewayInfo,
    ) -> Result<()> {
        *self.client.lock() = None;
        info.wait_for_logins(self.shards.total).await;
        let (client, refusal) =
            RunningClient::start((self.builder)(), &info.url, self.shards).await?;
        let handles = client.handles.clone();
        *self.client.lock() = Some(client);
        tokio::select! {
            error = refusal => Err(error),
            error = allowance::ration_logins(rest, liveness, &handles.url, self.shards) => Err(error),
            () = watchdog::watch_until_stuck(&handles, liveness, self.shards) => Ok(()),
        }
    }

    /// Logs the shards out. It does not wait for the handlers' tasks.
    pub async fn shut_down(&self) {
        let manager = self.client.lock().as_ref().map(|client| client.handles.manager.clone());
        if let Some(manager) = manager {
            manager.shutdown_all().await;
        }
    }
}
