//! The rows of `gradings`: the analyses that someone's insights are waiting for.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{AnalysisId, Place, UserId},
    db::{Reader, Timestamp, Transaction},
};

/// A grading as it is exported.
#[derive(FromRow, Serialize)]
pub struct Grading {
    transcript: String,
    due_at: Timestamp,
}

pub(super) async fn queue(
    tx: &mut Transaction,
    user: UserId,
    analysis: AnalysisId,
    place: Place,
    at: Timestamp,
) -> Result<()> {
    // A game that is waiting already keeps its place.
    let add = query(
        "INSERT INTO gradings (user_id, analysis_id, shard_key, due_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    );
    let add = add.bind(user).bind(analysis).bind(place.shard_key()).bind(tx.due(at));
    tx.run(add).await.map(drop)
}

/// Takes an analysis out of the queue, and returns the people who were waiting for it.
pub(super) async fn finish(tx: &mut Transaction, analysis: AnalysisId) -> Result<Vec<UserId>> {
    tx.column(query("DELETE FROM gradings WHERE analysis_id = $1 RETURNING user_id").bind(analysis))
        .await
}

pub(super) async fn count_waiting(db: &mut Reader, user: UserId) -> Result<usize> {
    let count = query("SELECT COUNT(*) FROM gradings WHERE user_id = $1");
    Ok(db.column::<i64>(count.bind(user)).await?.pop().unwrap_or(0) as usize)
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Grading>> {
    let find = query(
        "SELECT game AS transcript, due_at FROM gradings JOIN analyses ON id = analysis_id WHERE user_id = $1 ORDER BY due_at",
    );
    db.rows(find.bind(user)).await
}
