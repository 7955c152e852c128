//! Keeping the database in step with the servers and channels that the bot is in.
//!
//! Discord tells of each change only once, so each is tried until the database takes it. It tells
//! of every server at every start, so those are stored many at a time, on one connection.

use std::time::Duration;

use crate::{
    club::{ChannelId, GuildId, Outcome, UserId, server::actions::departures, uptime::Shard},
    db::Timestamp,
    discord::app::App,
};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// After about ten minutes, a change is left for the next start or the next send to find.
const MOST_TRIES: usize = 25;

/// A shard has connected, and has listed all of its servers.
pub async fn listed(app: &App, bot: UserId, shard: Shard) {
    let is_present = |guild| app.servers.contains(guild);
    let reconcile = || departures::reconcile(&app.db, bot, shard, is_present, Timestamp::now());
    persist(app, "which servers removed the bot", reconcile).await;
}

/// Stores the servers that Discord has described, until no more of them are waiting.
pub async fn store_described(app: &App) {
    while let Some(batch) = app.servers.next_batch() {
        let store = || async {
            let mut present = batch.clone();
            present.retain(|server| app.servers.contains(server.id));
            Ok(departures::servers_present(&app.db, &present, Timestamp::now()).await?)
        };
        persist(app, "the servers that the bot is in", store).await;
    }
}

pub async fn removed(app: &App, guild: GuildId) {
    let store = || async {
        // The server may have added the bot again since then.
        if app.servers.contains(guild) {
            return Ok(());
        }
        departures::bot_removed(&app.db, guild, Timestamp::now()).await
    };
    persist(app, "that a server removed the bot", store).await;
}

pub async fn channel_deleted(app: &App, guild: GuildId, channel: ChannelId) {
    let store = || departures::channel_deleted(&app.db, Some(guild), channel, Timestamp::now());
    persist(app, "that a channel was deleted", store).await;
}

async fn persist<F: Future<Output = Outcome<()>>>(app: &App, what: &str, store: impl Fn() -> F) {
    let mut pause = FIRST_PAUSE;
    for _ in 0..MOST_TRIES {
        let Err(error) = store().await else { return };
        tracing::error!("cannot record {what}: {error:#}");
        app.metrics.count_fault();
        // The bot is stopping.
        if app.tasks.is_closed() {
            return;
        }
        tokio::time::sleep(pause).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}
