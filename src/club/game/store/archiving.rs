//! The rows of `threads`: those that the bot opened, and so may archive.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{ChannelId, GuildId, Place, game},
    db::{Database, Timestamp, Transaction, Unprompted, Values},
};

/// How long a thread stays open after its game, so that the players can look at the result, talk it
/// over and ask for a rematch.
const OPEN_AFTER_GAME: Duration = Duration::from_secs(15 * 60);

pub(in crate::club::game) async fn note_opened(tx: &mut Transaction, thread: Place) -> Result<()> {
    let values = Values::default()
        .with("channel_id", thread.channel)
        .with("guild_id", thread.guild)
        .with("shard_key", thread.shard_key());
    tx.run(values.upsert("threads", "channel_id")).await.map(drop)
}

/// Plans to archive the thread in which a game has just ended, if the bot opened it.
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

/// Whether this is one of the bot's threads, and no game is being played in it.
pub async fn is_finished(db: &Database, thread: ChannelId) -> Result<bool> {
    let mut db = db.read().await?;
    let guild: Option<GuildId> = db
        .column(query("SELECT guild_id FROM threads WHERE channel_id = $1").bind(thread))
        .await?
        .pop();
    Ok(guild.is_some()
        && game::store::live_games_in(&mut db, guild, Some(thread)).await?.is_empty())
}

/// Sets when to archive a thread. With `None`, the thread is left alone until another game ends
/// there.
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
