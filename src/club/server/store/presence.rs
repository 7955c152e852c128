//! The queries that follow the bot into a server, and out of a server or a channel.

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, query};

use crate::{
    club::{ChannelId, GuildId, UserId, player::Language, uptime::Shard},
    db::{Reader, Timestamp, Transaction, Values, composed},
};

#[derive(FromRow)]
pub(in crate::club::server) struct StoredServer {
    pub id: GuildId,
    pub locale: Option<Language>,
    pub purge_at: Option<Timestamp>,
}

/// Those of these servers that have a row. At least one id must be given.
pub(in crate::club::server) async fn several(
    db: &mut Reader,
    ids: &[GuildId],
) -> Result<Vec<StoredServer>> {
    let ids = ids.iter().join(", ");
    let find = composed(format!("SELECT id, locale, purge_at FROM servers WHERE id IN ({ids})"));
    db.rows(find.persistent(false)).await
}

/// The stored servers of a shard, each with the time of its purge, if one is planned.
pub(in crate::club::server) async fn on_shard(
    db: &mut Reader,
    shard: Shard,
) -> Result<Vec<(GuildId, Option<Timestamp>)>> {
    db.rows(composed(format!("SELECT id, purge_at FROM servers WHERE {}", shard.condition()))).await
}

/// Stores the locales of servers that the bot is in, and calls off their purges.
pub(in crate::club::server) async fn save_present(
    tx: &mut Transaction,
    servers: &[(GuildId, Language)],
) -> Result<()> {
    let rows = servers.iter().map(|&(id, locale)| {
        Values::default()
            .with("id", id)
            .with("shard_key", id.shard_key())
            .with("locale", locale)
            .with("purge_at", None::<Timestamp>)
    });
    tx.insert_all(rows.collect(), "servers", "id").await?;
    Ok(())
}

/// Plans a server's purge, unless one is planned already.
pub(in crate::club::server) async fn plan_purge(
    tx: &mut Transaction,
    guild: GuildId,
    at: Timestamp,
) -> Result<()> {
    let plan = query("UPDATE servers SET purge_at = $2 WHERE id = $1 AND purge_at IS NULL");
    tx.run(plan.bind(guild).bind(at)).await.map(drop)
}

pub(in crate::club::server) async fn is_purge_planned(
    db: &mut Reader,
    guild: GuildId,
) -> Result<bool> {
    db.exists(query("SELECT id FROM servers WHERE id = $1 AND purge_at IS NOT NULL").bind(guild))
        .await
}

pub(in crate::club::server) async fn call_off_purge(
    tx: &mut Transaction,
    guild: GuildId,
) -> Result<()> {
    tx.run(query("UPDATE servers SET purge_at = NULL WHERE id = $1").bind(guild)).await.map(drop)
}

/// Notes that a server is greeted for the time that it added the bot. Returns false if it has been.
pub(in crate::club::server) async fn mark_welcomed(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    joined_at: Timestamp,
) -> Result<bool> {
    let mark = query("UPDATE servers SET welcomed_for = $2 WHERE id = $1 AND welcomed_for < $2");
    Ok(tx.run(mark.bind(guild).bind(joined_at)).await? > 0)
}

/// Returns the first bot that used this database. If none has yet, `bot` is stored as the first.
pub(in crate::club::server) async fn first_bot(
    tx: &mut Transaction,
    bot: UserId,
) -> Result<Option<UserId>> {
    let first = query(
        "INSERT INTO counters (name, value) VALUES ('bot', $1) ON CONFLICT (name) DO UPDATE SET value = counters.value RETURNING value",
    );
    Ok(tx.column(first.bind(bot)).await?.pop())
}

/// Deletes what is stored about a channel itself.
pub(in crate::club::server) async fn forget_channel(
    tx: &mut Transaction,
    channel: ChannelId,
) -> Result<()> {
    tx.run(query("DELETE FROM threads WHERE channel_id = $1").bind(channel)).await?;
    tx.run(query("DELETE FROM restrictions WHERE channel_id = $1").bind(channel)).await.map(drop)
}

/// Marks the seats in a channel, or in a whole server, as cut off. From then on, only a tap's token
/// is used to reach their boards.
pub(in crate::club::server) async fn cut_off_seats(
    tx: &mut Transaction,
    guild: GuildId,
    channel: Option<ChannelId>,
) -> Result<()> {
    let there =
        "guild_id = $1 AND tokens_only = 0 AND ($2 = 0 OR channel_id = $2 OR parent_id = $2)";
    let boards = format!("game_id IN (SELECT game_id FROM seats WHERE {there}) AND {there}");
    let statements = [
        format!("UPDATE messages SET tokens_only = 1, shard_key = 0 WHERE {boards}"),
        format!("UPDATE seats SET tokens_only = 1, shard_key = 0, is_cut_off = 1 WHERE {there}"),
    ];
    for statement in statements {
        let leave = composed(statement);
        tx.run(leave.bind(guild).bind(channel.map_or(0, |id| id.0))).await?;
    }
    Ok(())
}
