//! The rows of `avoided`, which say who is never to be paired with whom.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::UserId,
    db::{Reader, Transaction},
};

pub(in crate::club::matchmaking) async fn add(
    tx: &mut Transaction,
    avoider: UserId,
    other: UserId,
) -> Result<()> {
    let add =
        query("INSERT INTO avoided (avoider_id, other_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    tx.run(add.bind(avoider).bind(other)).await.map(drop)
}

pub(in crate::club::matchmaking) async fn remove(
    tx: &mut Transaction,
    avoider: UserId,
    other: UserId,
) -> Result<()> {
    let remove = query("DELETE FROM avoided WHERE avoider_id = $1 AND other_id = $2");
    tx.run(remove.bind(avoider).bind(other)).await.map(drop)
}

pub(in crate::club::matchmaking) async fn avoids(
    db: &mut Reader,
    avoider: UserId,
    other: UserId,
) -> Result<bool> {
    let find = query("SELECT other_id FROM avoided WHERE avoider_id = $1 AND other_id = $2");
    db.exists(find.bind(avoider).bind(other)).await
}

/// The names of those whom someone avoids, which is all that they may learn of them.
pub async fn names(db: &mut Reader, user: UserId) -> Result<Vec<String>> {
    let names = query(
        "SELECT name FROM avoided JOIN players ON id = other_id WHERE avoider_id = $1 ORDER BY name",
    );
    db.column(names.bind(user)).await
}
