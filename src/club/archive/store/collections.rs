//! The rows of `collections` and `collected_games`.

use anyhow::{Result, ensure};
use itertools::Itertools;
use sqlx::query;

use crate::{
    club::CollectionId,
    db::{Reader, Transaction, Values, composed},
};

/// Gives up every collection that is not whole, and returns them.
pub async fn abandon_unfinished(tx: &mut Transaction) -> Result<Vec<CollectionId>> {
    tx.run(query("UPDATE collections SET state = 'abandoned' WHERE state = 'filling'")).await?;
    tx.column(query("SELECT id FROM collections WHERE state = 'abandoned'")).await
}

pub async fn begin(tx: &mut Transaction) -> Result<CollectionId> {
    let id = CollectionId(tx.next_number("collections").await?);
    tx.run(Values::default().with("id", id).with("state", "filling").insert("collections")).await?;
    Ok(id)
}

/// Fails if another import has taken this one for an interrupted one.
pub async fn check_is_filling(db: &mut Reader, id: CollectionId) -> Result<()> {
    let filling = query("SELECT id FROM collections WHERE id = $1 AND state = 'filling'");
    ensure!(db.exists(filling.bind(id)).await?, "another import has begun; run one at a time");
    Ok(())
}

pub async fn finish(tx: &mut Transaction, id: CollectionId) -> Result<()> {
    tx.run(Values::default().with("state", "whole").update("collections", id)).await.map(drop)
}

/// Notes these games as the collection's, and returns those that no collection had yet.
pub async fn claim(
    tx: &mut Transaction,
    id: CollectionId,
    fingerprints: &[i64],
) -> Result<Vec<i64>> {
    let rows = fingerprints.iter().map(|fingerprint| format!("({fingerprint},{id})")).join(",");
    let sql = format!(
        "INSERT INTO collected_games (fingerprint, collection) VALUES {rows} ON CONFLICT DO NOTHING RETURNING fingerprint"
    );
    tx.column(composed(sql).persistent(false)).await
}

/// Deletes up to `page` of an abandoned collection's rows from each table. Returns whether it is gone.
pub async fn delete_page(tx: &mut Transaction, id: CollectionId, page: usize) -> Result<bool> {
    let moves = query(
        "DELETE FROM continuations WHERE source = $1 AND move_key IN (SELECT move_key FROM continuations WHERE source = $1 LIMIT $2)",
    );
    let games = query(
        "DELETE FROM collected_games WHERE fingerprint IN (SELECT fingerprint FROM collected_games WHERE collection = $1 LIMIT $2)",
    );
    let mut deleted = 0;
    for rows in [moves, games] {
        deleted += tx.run(rows.bind(id).bind(page as i64)).await?;
    }
    if deleted == 0 {
        tx.run(query("DELETE FROM collections WHERE id = $1").bind(id)).await?;
    }
    Ok(deleted == 0)
}
