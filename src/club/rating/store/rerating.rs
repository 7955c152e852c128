//! The queries of a re-rating: its claim on a server, and the pages of games that it reads.

use anyhow::Result;
use sqlx::{FromRow, any::AnyRow, query};

use super::StoredChange;
use crate::{
    club::{GameId, GuildId, UserId},
    db::{InPlace, Reader, Timestamp, Transaction, readable_cell},
};

#[derive(FromRow)]
pub(in crate::club::rating) struct RatedGame {
    #[sqlx(flatten)]
    pub stored: StoredChange,
    pub dark_id: Option<UserId>,
    pub light_id: Option<UserId>,
    pub result: String,
    pub ended_at: Timestamp,
}

/// A row of a page of rated games. Its order is read apart from the rest, so that a run can step
/// past a game that is damaged.
pub(in crate::club::rating) struct PageRow {
    pub order: Option<i64>,
    pub game: Option<RatedGame>,
}

impl FromRow<'_, AnyRow> for PageRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<PageRow> {
        let InPlace(game) = InPlace::<RatedGame>::from_row(row)?;
        Ok(PageRow { order: readable_cell(row, "rated_order"), game })
    }
}

/// Up to `most` of a server's rated games whose order comes `after` the given one.
pub(in crate::club::rating) async fn page(
    db: &mut Reader,
    guild: GuildId,
    after: i64,
    most: usize,
) -> Result<Vec<PageRow>> {
    let page = query(
        "SELECT rating_changes.*, dark_id, light_id, result, ended_at FROM rating_changes JOIN games ON id = game_id
         WHERE rating_changes.guild_id = $1 AND rated_order > $2 ORDER BY rated_order LIMIT $3",
    );
    db.rows(page.bind(guild).bind(after).bind(most as i64)).await
}

pub(in crate::club::rating) async fn stored_change(
    db: &mut Reader,
    game: GameId,
) -> Result<Option<StoredChange>> {
    db.row(query("SELECT * FROM rating_changes WHERE game_id = $1").bind(game)).await
}

/// Deletes what a game did to the ratings. Returns whether it had done anything.
pub(in crate::club::rating) async fn delete_change(
    tx: &mut Transaction,
    game: GameId,
) -> Result<bool> {
    Ok(tx.run(query("DELETE FROM rating_changes WHERE game_id = $1").bind(game)).await? > 0)
}

/// Deletes a person's rating in a server, if they have no rated game left there.
pub(in crate::club::rating) async fn delete_rating_without_games(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<()> {
    let delete = query(
        "DELETE FROM ratings WHERE guild_id = $1 AND user_id = $2
         AND NOT EXISTS (SELECT 1 FROM games JOIN rating_changes ON game_id = id WHERE dark_id = $2 AND rating_changes.guild_id + 0 = $1)
         AND NOT EXISTS (SELECT 1 FROM games JOIN rating_changes ON game_id = id WHERE light_id = $2 AND rating_changes.guild_id + 0 = $1)",
    );
    tx.run(delete.bind(guild).bind(user)).await.map(drop)
}

/// Makes a run due in a server. Raising the run's number stops any run that is under way there.
pub(in crate::club::rating) async fn plan(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    at: Timestamp,
) -> Result<()> {
    let plan =
        query("UPDATE servers SET rerate_at = $2, rerate_run = rerate_run + 1 WHERE id = $1");
    tx.run(plan.bind(guild).bind(at)).await.map(drop)
}

/// Plans a new run in every server that has one due or under way.
pub(in crate::club::rating) async fn restart_all(
    tx: &mut Transaction,
    now: Timestamp,
) -> Result<()> {
    let restart = query(
        "UPDATE servers SET rerate_at = $1, rerate_run = rerate_run + 1 WHERE rerate_at IS NOT NULL",
    );
    tx.run(restart.bind(now)).await.map(drop)
}

/// Takes on a server's planned run, if it has one, and returns the run's number.
pub(in crate::club::rating) async fn claim(
    tx: &mut Transaction,
    guild: GuildId,
    lease_ends: Timestamp,
) -> Result<Option<i64>> {
    let claim = query(
        "UPDATE servers SET rerate_at = $2, rerate_run = rerate_run + 1 WHERE id = $1 AND rerate_at IS NOT NULL
         RETURNING rerate_run",
    );
    Ok(tx.column(claim.bind(guild).bind(lease_ends)).await?.pop())
}

/// Extends a run's lease. Returns false if a later run has overtaken it.
pub(in crate::club::rating) async fn renew(
    tx: &mut Transaction,
    guild: GuildId,
    number: i64,
    lease_ends: Timestamp,
) -> Result<bool> {
    let renew = query("UPDATE servers SET rerate_at = $3 WHERE id = $1 AND rerate_run = $2");
    Ok(tx.run(renew.bind(guild).bind(number).bind(lease_ends)).await? > 0)
}

pub(in crate::club::rating) async fn finish(tx: &mut Transaction, guild: GuildId) -> Result<()> {
    tx.run(query("UPDATE servers SET rerate_at = NULL WHERE id = $1").bind(guild)).await.map(drop)
}
