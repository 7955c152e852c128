//! The only code that knows Discord.
//!
//! A tap travels one way: `gateway` receives it, `taps` or a command asks the club, a view words
//! the result, and `courier` or `responder` gives it to `sender`. `due` starts what nobody asked for.

mod access;
mod action;
mod commands;
mod courier;
mod due;
mod gateway;
mod jobs;
mod lanes;
mod logins;
mod message;
mod metrics;
mod request;
mod responder;
mod sender;
mod serve;
mod taps;
mod views;
mod visit;

use std::{net::SocketAddr, num::NonZeroUsize};

pub use serve::serve;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use crate::{club::Club, model::Shards, workers::Workers};

/// It has no `Debug`, because it holds the token.
pub struct Config {
    pub token: String,
    pub database_url: String,
    pub api_base: Option<String>,
    pub engine_threads: NonZeroUsize,
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
}

/// What every handler shares.
struct App {
    club: Club,
    workers: Workers,
    sender: sender::Sender,
    lanes: lanes::Lanes,
    access: access::Access,
    metrics: metrics::Metrics,
    gateway: gateway::Status,
    application: serenity::all::ApplicationId,
    shards: Shards,
    /// One permit a core.
    easels: Semaphore,
    /// Everything under way, so that a shutdown can wait for it.
    tasks: TaskTracker,
}

impl App {
    /// Draws off the async threads. There, each step of every transaction would wait behind a picture.
    async fn draw<T: Send + 'static>(
        &self,
        view: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let _easel = self.easels.acquire().await?;
        Ok(tokio::task::spawn_blocking(view).await?)
    }
}
