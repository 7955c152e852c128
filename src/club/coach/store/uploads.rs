//! The games of a pasted text or file, kept while its sender chooses one.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{Outcome, Refusal, UploadId},
    db::{Database, Timestamp, Unprompted, Values},
    reversi::notation::{self, Record},
};

/// Stores the games of an upload. Records that cannot be read are left out.
pub async fn keep(db: &Database, records: &[&Record], now: Timestamp) -> Result<UploadId> {
    let mut tx = db.begin(Unprompted).await?;
    let id = UploadId(tx.next_number("uploads").await?);
    tx.run(Values::default().with("id", id).with("created_at", now).insert("uploads")).await?;
    let games = records.iter().filter_map(|record| {
        let [dark, light] =
            record.players.each_ref().map(|name| name.as_deref().unwrap_or_default());
        Some(notation::write_ggf(record.game.as_ref().ok()?, record.dealt, dark, light))
    });
    let rows = (0i64..).zip(games).map(|(number, game)| {
        Values::default().with("upload_id", id).with("number", number).with("game", game)
    });
    tx.insert_all(rows.collect(), "uploaded_games", "").await?;
    tx.commit().await?;
    Ok(id)
}

pub async fn get(db: &Database, id: UploadId, index: usize) -> Outcome<Record> {
    let find = query("SELECT game FROM uploaded_games WHERE upload_id = $1 AND number = $2")
        .bind(id)
        .bind(index as i64);
    let game: String = db.read().await?.column(find).await?.pop().ok_or(Refusal::Forgotten)?;
    let mut records = notation::read(&game).map_err(Refusal::Unreadable)?;
    Ok(records.pop().ok_or(Refusal::Forgotten)?)
}
