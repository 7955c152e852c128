//! The rows of `searches`, and of `pools`, which keeps a running count of the open searches for
//! each kind of game.

pub mod avoided;
mod columns;

use anyhow::Result;
use sqlx::query;

use super::rules::{GameWish, Search, SearchStatus};
use crate::{
    club::{ChannelId, GameId, GuildId, SearchId, UserId},
    db::{Reader, Timestamp, Transaction, Values, composed},
};

/// How many pools are offered. Each is a button, and a row holds five:
/// <https://discord.com/developers/docs/components/reference#action-row>
const MOST_POOLS: usize = 5;

/// How many people are waiting for one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct Pool {
    #[sqlx(flatten)]
    pub wish: GameWish,
    #[sqlx(try_from = "i64")]
    pub waiting: usize,
}

/// Stores a search. `due_at` is when it next widens, ends or is forgotten.
pub(super) async fn save(tx: &mut Transaction, search: &Search, due_at: Timestamp) -> Result<()> {
    let is_pooled = search.status == SearchStatus::Open && search.rematch_of.is_none();
    let values = Values::default()
        .with("id", search.id)
        .with("user_id", search.user)
        .and(search.place.values())
        .and(search.wish.values())
        .with("pool", is_pooled.then(|| search.wish.pool()))
        .with("rating", search.rating)
        .with("rematch_of", search.rematch_of)
        .with("status", search.status)
        .with("game_id", search.game)
        .with("created_at", search.created_at)
        .with("expire_at", search.expire_at())
        .with("due_at", tx.due(due_at));
    tx.run(values.upsert("searches", "id")).await.map(drop)
}

/// Adds `change` to the count of the search's pool: 1 when it opens, and -1 when it closes. A
/// search for a rematch is in no pool.
pub(super) async fn count(tx: &mut Transaction, search: &Search, change: i64) -> Result<()> {
    if search.rematch_of.is_some() {
        return Ok(());
    }
    let pool = search.wish.pool();
    let adjust = query("UPDATE pools SET waiting = waiting + $2 WHERE id = $1");
    let is_known = tx.run(adjust.bind(pool).bind(change)).await? > 0;
    if !is_known {
        let values = search.wish.values().with("id", pool).with("waiting", change.max(0));
        tx.run(values.insert("pools")).await?;
    }
    Ok(())
}

/// The fullest pools. The search `own` is not counted in them.
pub async fn pools(db: &mut Reader, own: &Search) -> Result<Vec<Pool>> {
    let fullest =
        query("SELECT * FROM pools WHERE waiting > 0 ORDER BY waiting DESC, id DESC LIMIT $1");
    let pools = db.rows::<Pool>(fullest.bind(MOST_POOLS as i64 + 1)).await?.into_iter();
    let is_pooled = own.status == SearchStatus::Open && own.rematch_of.is_none();
    let others = pools.map(|pool| Pool {
        waiting: pool.waiting - usize::from(is_pooled && pool.wish == own.wish),
        ..pool
    });
    Ok(others.filter(|pool| pool.waiting > 0).take(MOST_POOLS).collect())
}

/// The open search with the same wish and the nearest rating, of anyone whom its player may meet.
pub(super) async fn nearest(
    db: &mut Reader,
    search: &Search,
    now: Timestamp,
) -> Result<Option<Search>> {
    let side = |(name, comparison, order)| {
        format!(
            "SELECT * FROM (SELECT * FROM searches WHERE pool = $1 AND rating {comparison} $2 AND user_id <> $3 AND expire_at > $4
             AND NOT EXISTS (SELECT 1 FROM avoided WHERE avoider_id = $3 AND other_id = user_id)
             AND NOT EXISTS (SELECT 1 FROM avoided WHERE avoider_id = user_id AND other_id = $3)
             ORDER BY rating {order} LIMIT 1) AS {name}"
        )
    };
    let sql = [("above", ">=", "ASC"), ("below", "<", "DESC")].map(side).join(" UNION ALL ");
    let both =
        composed(sql).bind(search.wish.pool()).bind(search.rating).bind(search.user).bind(now);
    let candidates: Vec<Search> = db.rows(both).await?;
    let by_distance =
        |one: &Search, other: &Search| search.distance(one).total_cmp(&search.distance(other));
    Ok(candidates.into_iter().min_by(by_distance))
}

pub async fn get(db: &mut Reader, id: SearchId) -> Result<Option<Search>> {
    db.row(query("SELECT * FROM searches WHERE id = $1").bind(id)).await
}

/// Returns the search if it is still due. It may have changed since the scheduler saw it.
pub(super) async fn get_due(
    db: &mut Reader,
    id: SearchId,
    now: Timestamp,
) -> Result<Option<Search>> {
    db.row(query("SELECT * FROM searches WHERE id = $1 AND due_at <= $2").bind(id).bind(now)).await
}

/// A person's open searches, and their closed ones that are not forgotten yet.
pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Search>> {
    db.rows(query("SELECT * FROM searches WHERE user_id = $1 ORDER BY id").bind(user)).await
}

pub(super) async fn rematches_of(db: &mut Reader, game: GameId) -> Result<Vec<Search>> {
    db.rows(query("SELECT * FROM searches WHERE rematch_of = $1").bind(game)).await
}

/// The open rematches that either of two people has asked of the other, after any of their games.
pub(super) async fn open_rematches_between(
    db: &mut Reader,
    one: UserId,
    other: UserId,
) -> Result<Vec<Search>> {
    let open = query(
        "SELECT * FROM searches WHERE user_id IN ($1, $2) AND status = 'open' AND EXISTS (
             SELECT 1 FROM games WHERE games.id = searches.rematch_of AND dark_id IN ($1, $2) AND light_id IN ($1, $2)
         )",
    );
    db.rows(open.bind(one).bind(other)).await
}

/// The open searches in `channel` and its threads. If no channel is given, it returns all those
/// that need the bot to be in `guild`.
pub(super) async fn open_in(
    db: &mut Reader,
    guild: GuildId,
    channel: Option<ChannelId>,
) -> Result<Vec<Search>> {
    let open = query(
        "SELECT * FROM searches WHERE guild_id = $1 AND status = 'open' AND (($2 = 0 AND tokens_only = 0) OR channel_id = $2 OR parent_id = $2)",
    );
    db.rows(open.bind(guild).bind(channel.map_or(0, |id| id.0))).await
}

pub(super) async fn delete(tx: &mut Transaction, id: SearchId) -> Result<()> {
    tx.run(query("DELETE FROM searches WHERE id = $1").bind(id)).await.map(drop)
}
