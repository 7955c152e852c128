use anyhow::Result;
use sqlx::{any::AnyRow, query};

use super::{
    Db,
    columns::{Columns, word},
};
use crate::model::{GameId, Offer, OfferId};

impl Db {
    pub async fn next_offer_id(&mut self) -> Result<OfferId> {
        self.next_number("offers").await.map(OfferId)
    }

    pub async fn save_offer(&mut self, offer: &Offer) -> Result<()> {
        let sql = "INSERT INTO offers VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT (id) DO UPDATE SET status = excluded.status";
        let upsert = query(sql)
            .bind(offer.id.0)
            .bind(offer.game.0)
            .bind(word(offer.kind)?)
            .bind(offer.by.key())
            .bind(word(offer.status)?);
        self.run(upsert).await.map(drop)
    }

    pub async fn offer(&mut self, id: OfferId) -> Result<Option<Offer>> {
        self.one(query("SELECT * FROM offers WHERE id = $1").bind(id.0), offer).await
    }

    /// The offers made since the game last moved.
    pub async fn current_offers(&mut self, game: GameId) -> Result<Vec<Offer>> {
        self.all(
            query("SELECT * FROM offers WHERE game_id = $1 AND is_current = 1").bind(game.0),
            offer,
        )
        .await
    }

    /// Lets the same offers be made again.
    pub async fn outdate_offers(&mut self, game: GameId) -> Result<()> {
        self.run(query("UPDATE offers SET is_current = 0 WHERE game_id = $1").bind(game.0))
            .await
            .map(drop)
    }
}

fn offer(row: &AnyRow) -> Result<Offer> {
    Ok(Offer {
        id: OfferId(row.number("id")?),
        game: GameId(row.number("game_id")?),
        kind: row.word("kind")?,
        by: row.word("by_color")?,
        status: row.word("status")?,
    })
}
