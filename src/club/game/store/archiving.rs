//! The rows of `threads`: those that the bot opened, and so may archive.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{ChannelId, GuildId, Place, game},
    db::{Database, Timestamp, Transaction, Unprompted, Values},
};

/// Time to look at the result, talk it over and ask for a rematch.
const OPEN_AFTER_GAME: Duration = Duration::from_secs(15 * 60);

pub(in crate::club::game) async fn note_opened(tx: &mut Transaction, thread: Place) -> Result<()> {
    let values = Values::default()
        .with("channel_id", thread.channel)
        .with("guild_id", thread.guild)
        .with("shard_key", thread.shard_key());
    tx.run(values.upsert("threads", "channel_id")).await.map(drop)
}

pub(in crate::club::game) async fn plan(
    tx: &mut Transaction,
    place: Place,
    now: Timestamp,
) -> Result<()> {
    if place.parent.is_some() {
        set_archive_time(tx, place.channel, Some(now + OPEN_AFTER_GAME)).await?;
    }
    Ok(())
}

/// Whether no game is being played in one of the bot's threads.
pub async fn is_finished(db: &Database, thread: ChannelId) -> Result<bool> {
    let mut db = db.read().await?;
    let guild: Option<GuildId> = db
        .column(query("SELECT guild_id FROM threads WHERE channel_id = $1").bind(thread))
        .await?
        .pop();
    Ok(guild.is_some()
        && game::store::live_games_in(&mut db, guild, Some(thread)).await?.is_empty())
}

/// With no time, it is left alone until another game ends there.
pub async fn archive_at(db: &Database, thread: ChannelId, at: Option<Timestamp>) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    set_archive_time(&mut tx, thread, at).await?;
    Ok(tx.commit().await?)
}

async fn set_archive_time(
    tx: &mut Transaction,
    thread: ChannelId,
    at: Option<Timestamp>,
) -> Result<()> {
    tx.run(query("UPDATE threads SET archive_at = $2 WHERE channel_id = $1").bind(thread).bind(at))
        .await
        .map(drop)
}
