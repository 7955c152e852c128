//! The rows of `offers`. A row gives an offer the number that its buttons hold.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{GameId, OfferId, game::rules::offer::Offer},
    db::{Flag, Reader, Transaction, Values},
};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct StoredOffer {
    pub id: OfferId,
    #[sqlx(rename = "game_id")]
    pub game: GameId,
    #[sqlx(flatten)]
    pub offer: Offer,
    /// Whether the offer was made since the game's last move.
    #[sqlx(try_from = "Flag")]
    pub is_current: bool,
}

pub async fn get(db: &mut Reader, id: OfferId) -> Result<Option<StoredOffer>> {
    db.row(query("SELECT * FROM offers WHERE id = $1").bind(id)).await
}

/// The offers that have been made since the game's last move.
pub(in crate::club::game) async fn current(db: &mut Reader, game: GameId) -> Result<Vec<Offer>> {
    db.rows(
        query("SELECT * FROM offers WHERE game_id = $1 AND is_current = 1 ORDER BY id").bind(game),
    )
    .await
}

pub async fn current_numbers(db: &mut Reader, game: GameId) -> Result<Vec<OfferId>> {
    db.column(query("SELECT id FROM offers WHERE game_id = $1 AND is_current = 1").bind(game)).await
}

pub async fn insert(tx: &mut Transaction, game: GameId, offer: Offer) -> Result<OfferId> {
    let id = OfferId(tx.next_number("offers").await?);
    let values = Values::default()
        .with("id", id)
        .with("game_id", game)
        .with("kind", offer.kind)
        .with("by_color", offer.by)
        .with("status", offer.status)
        .with("is_current", Flag::from(true));
    tx.run(values.insert("offers")).await.map(|_| id)
}

pub async fn close(tx: &mut Transaction, game: GameId, offer: Offer) -> Result<Option<OfferId>> {
    let close = query(
        "UPDATE offers SET status = $4 WHERE game_id = $1 AND status = 'open' AND kind = $2 AND by_color = $3 RETURNING id",
    );
    Ok(tx.column(close.bind(game).bind(offer.kind).bind(offer.by).bind(offer.status)).await?.pop())
}

/// Marks a game's closed offers as no longer current, and returns their numbers.
pub async fn clear(tx: &mut Transaction, game: GameId) -> Result<Vec<OfferId>> {
    let clear = query(
        "UPDATE offers SET is_current = 0 WHERE game_id = $1 AND is_current = 1 AND status <> 'open' RETURNING id",
    );
    tx.column(clear.bind(game)).await
}
