//! Keeping track of where the bot is: the channels that are deleted, and the servers that add or
//! remove it.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use itertools::Itertools;

use super::{closing::close_all, welcome};
use crate::{
    club::{
        ChannelId, GuildId, Outcome, Place, UserId, player::Language, server::store::presence,
        uptime::Shard,
    },
    db::{Database, Timestamp, Unprompted},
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
    presence::forget_channel(&mut tx, channel).await?;
    Ok(tx.commit().await?)
}

/// Closes all that was going on in a server that has removed the bot, and plans its purge.
pub async fn bot_removed(db: &Database, guild: GuildId, now: Timestamp) -> Outcome<()> {
    close_all(db, Some(guild), None, now).await?;
    let mut tx = db.begin(Unprompted).await?;
    presence::plan_purge(&mut tx, guild, now + KEPT_AFTER_REMOVAL).await?;
    Ok(tx.commit().await?)
}

/// Calls off the purge of a server that the bot is in.
pub async fn bot_present(db: &Database, guild: GuildId) -> Result<()> {
    let is_planned = presence::is_purge_planned(&mut db.read().await?, guild).await?;
    if is_planned {
        let mut tx = db.begin(Unprompted).await?;
        presence::call_off_purge(&mut tx, guild).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// What Discord says of a server that the bot is in.
#[derive(Clone, Copy)]
pub struct PresentServer {
    pub id: GuildId,
    pub locale: Language,
    /// This is set if the server has just added the bot, and has a channel in which to be greeted.
    pub greeting: Option<Greeting>,
}

#[derive(Clone, Copy)]
pub struct Greeting {
    pub channel: ChannelId,
    pub joined_at: Timestamp,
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
    let ids: Vec<GuildId> = servers.iter().map(|server| server.id).collect();
    let stored = presence::several(&mut db.read().await?, &ids).await?;
    let stored: HashMap<_, _> = stored.into_iter().map(|row| (row.id, row)).collect();
    // Most servers have Discord's default locale, and need no row for it.
    let has_changed = |server: &&PresentServer| match stored.get(&server.id) {
        Some(row) => row.purge_at.is_some() || row.locale.unwrap_or_default() != server.locale,
        None => server.locale != Language::default(),
    };
    // If a server is given more than once, its last entry counts.
    let latest = servers.iter().rev().unique_by(|server| server.id);
    let changed: Vec<_> =
        latest.filter(has_changed).map(|server| (server.id, server.locale)).collect();
    if !changed.is_empty() {
        let mut tx = db.begin(Unprompted).await?;
        presence::save_present(&mut tx, &changed).await?;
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
    let known = presence::on_shard(&mut db.read().await?, shard).await?;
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
    let first = presence::first_bot(&mut tx, bot).await?;
    tx.commit().await?;
    Ok(first == Some(bot))
}
