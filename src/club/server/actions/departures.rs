//! Channels that are deleted, and servers that remove the bot or have it.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, query};

use super::{closing::close_all, welcome};
use crate::{
    club::{ChannelId, GuildId, Outcome, Place, UserId, player::Language, uptime::Shard},
    db::{Database, Timestamp, Unprompted, Values, composed},
};

/// A server that adds the bot again within this time has lost nothing but its live games.
const KEPT_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Closes, with no result, the games and tournaments of a channel and its threads.
pub async fn channel_deleted(
    db: &Database,
    guild: Option<GuildId>,
    channel: ChannelId,
    now: Timestamp,
) -> Outcome<()> {
    close_all(db, guild, Some(channel), now).await?;
    let mut tx = db.begin(Unprompted).await?;
    tx.run(query("DELETE FROM threads WHERE channel_id = $1").bind(channel)).await?;
    tx.run(query("DELETE FROM restrictions WHERE channel_id = $1").bind(channel)).await?;
    Ok(tx.commit().await?)
}

pub async fn bot_removed(db: &Database, guild: GuildId, now: Timestamp) -> Outcome<()> {
    close_all(db, Some(guild), None, now).await?;
    let mut tx = db.begin(Unprompted).await?;
    let plan = query("UPDATE servers SET purge_at = $2 WHERE id = $1 AND purge_at IS NULL");
    tx.run(plan.bind(guild).bind(now + KEPT_AFTER_REMOVAL)).await?;
    Ok(tx.commit().await?)
}

/// Calls off the purge of a server that the bot is in.
pub async fn bot_present(db: &Database, guild: GuildId) -> Result<()> {
    let is_planned =
        query("SELECT id FROM servers WHERE id = $1 AND purge_at IS NOT NULL").bind(guild);
    if db.read().await?.exists(is_planned).await? {
        let mut tx = db.begin(Unprompted).await?;
        tx.run(query("UPDATE servers SET purge_at = NULL WHERE id = $1").bind(guild)).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// What Discord says of a server that the bot is in.
#[derive(Clone, Copy)]
pub struct PresentServer {
    pub id: GuildId,
    pub locale: Language,
    /// Set if it has just added the bot, and has a channel in which to be greeted.
    pub greeting: Option<Greeting>,
}

#[derive(Clone, Copy)]
pub struct Greeting {
    pub channel: ChannelId,
    pub joined_at: Timestamp,
}

#[derive(FromRow)]
struct StoredServer {
    id: GuildId,
    locale: Option<Language>,
    purge_at: Option<Timestamp>,
}

/// Calls off these servers' purges, keeps their locales, and greets the new ones. If nothing has
/// changed, as at most starts, that takes one query.
pub async fn servers_present(
    db: &Database,
    servers: &[PresentServer],
    now: Timestamp,
) -> Result<()> {
    if servers.is_empty() {
        return Ok(());
    }
    let ids = servers.iter().map(|server| server.id).join(", ");
    let find = composed(format!("SELECT id, locale, purge_at FROM servers WHERE id IN ({ids})"));
    let stored: Vec<StoredServer> = db.read().await?.rows(find.persistent(false)).await?;
    let stored: HashMap<_, _> = stored.into_iter().map(|row| (row.id, row)).collect();
    // Most servers have Discord's default locale, and need no row for it.
    let has_changed = |server: &&PresentServer| match stored.get(&server.id) {
        Some(row) => row.purge_at.is_some() || row.locale.unwrap_or_default() != server.locale,
        None => server.locale != Language::default(),
    };
    let row = |server: &PresentServer| {
        Values::default()
            .with("id", server.id)
            .with("shard_key", server.id.shard_key())
            .with("locale", server.locale)
            .with("purge_at", None::<Timestamp>)
    };
    let latest = servers.iter().rev().unique_by(|server| server.id);
    let changed: Vec<Values> = latest.filter(has_changed).map(row).collect();
    if !changed.is_empty() {
        let mut tx = db.begin(Unprompted).await?;
        tx.insert_all(changed, "servers", "id").await?;
        tx.commit().await?;
    }
    for present in servers {
        if let Some(Greeting { channel, joined_at }) = present.greeting {
            welcome::welcome(db, Place::new(Some(present.id), channel), joined_at, now).await?;
        }
    }
    Ok(())
}

/// Catches up with a shard's servers that removed or added `bot` while it was down.
pub async fn reconcile(
    db: &Database,
    bot: UserId,
    shard: Shard,
    is_present: impl Fn(GuildId) -> bool,
    now: Timestamp,
) -> Outcome<()> {
    // Another bot's token, tried on this database by mistake, must not end every game.
    if !belongs_to(db, bot).await? {
        tracing::warn!(
            "this database was first used by another bot, so games in servers that this one is not in stay open"
        );
        return Ok(());
    }
    let known = composed(format!("SELECT id, purge_at FROM servers WHERE {}", shard.condition()));
    let known: Vec<(GuildId, Option<Timestamp>)> = db.read().await?.rows(known).await?;
    for (guild, purge_at) in known {
        match (is_present(guild), purge_at) {
            (true, Some(_)) => bot_present(db, guild).await?,
            (false, None) => bot_removed(db, guild, now).await?,
            _ => {}
        }
    }
    Ok(())
}

/// Whether `bot` is the first bot to have used this database.
async fn belongs_to(db: &Database, bot: UserId) -> Result<bool> {
    let mut tx = db.begin(Unprompted).await?;
    let first = query(
        "INSERT INTO counters (name, value) VALUES ('bot', $1) ON CONFLICT (name) DO UPDATE SET value = counters.value RETURNING value",
    );
    let first: Option<UserId> = tx.column(first.bind(bot)).await?.pop();
    tx.commit().await?;
    Ok(first == Some(bot))
}
