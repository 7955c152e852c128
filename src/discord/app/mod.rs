//! What every handler shares.

mod backlog;
mod host_links;
mod invites;
mod permissions;
mod servers;
mod under_way;

use std::sync::Arc;

use anyhow::Result;
use lockable::LockPool;
use tokio::sync::{Mutex, Semaphore};
use tokio_util::task::TaskTracker;

use crate::{
    club::{
        ChannelId,
        messages::{RecentPosts, Subject, TrackedId, actions::content::Content},
        uptime::{Shards, Uptime},
    },
    db::Database,
    discord::{
        gateway::Liveness,
        message::{Look, Message},
        metrics::Metrics,
        rest::Rest,
    },
    workers::Workers,
};
pub use backlog::Backlog;
pub use host_links::{HostLinks, LONGEST_LINK};
pub use invites::Invites;
pub use permissions::ChannelPermissions;
pub use servers::Servers;
pub use under_way::UnderWay;

/// The state of the running bot. There is one, which every task holds in an `Arc`.
pub struct App {
    pub db: Database,
    pub workers: Workers,
    pub shards: Shards,
    pub rest: Rest,
    pub liveness: Arc<Liveness>,
    pub uptime: Uptime,
    pub under_way: UnderWay,
    pub backlog: Backlog,
    pub servers: Servers,
    pub metrics: Metrics,
    /// Everything that a shutdown waits for.
    pub tasks: TaskTracker,
    pub(super) application: serenity::all::ApplicationId,
    pub(super) invites: Invites,
    pub(super) host_links: HostLinks,
    pub(super) permissions: ChannelPermissions,
    pub(super) recent_posts: Arc<RecentPosts>,
    /// A send first takes this lock, which is for its subject's family of messages in one channel.
    pub(super) family_locks: LockPool<(Subject, ChannelId)>,
    /// A send then takes this lock, which is for the one message.
    pub(super) message_locks: LockPool<TrackedId>,
    /// Words a lasting message. It is handed in so that `delivery` need not import any feature.
    pub(super) view: fn(&Content, Look) -> Message,
    /// Reading a file takes up to ten times its size in memory, so large ones take turns.
    pub(super) large_file_turn: Mutex<()>,
    /// Limits `off_thread` to one job for each core.
    pub(super) blocking_permits: Semaphore,
}

impl App {
    /// The bot's own user, which has its application's id.
    pub(super) fn user(&self) -> serenity::all::UserId {
        self.application.get().into()
    }

    /// Runs work on a thread of its own. Work that takes over a millisecond belongs here, since on
    /// an async thread it would keep taps waiting.
    pub(super) async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _permit = self.blocking_permits.acquire().await?;
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
