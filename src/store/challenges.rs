use anyhow::Result;
use sqlx::{any::AnyRow, query};

use super::{
    Db,
    columns::{Columns, PLACE, bind_place, composed, word},
};
use crate::model::{Challenge, ChallengeId, Timestamp, UserId};

impl Db {
    pub async fn next_challenge_id(&mut self) -> Result<ChallengeId> {
        self.next_number("challenges").await.map(ChallengeId)
    }

    pub async fn save_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let sql = format!(
            "INSERT INTO challenges ({PLACE}, id, challenger_id, opponent_id, terms, status, created_at, expire_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (id) DO UPDATE SET status = excluded.status, expire_at = excluded.expire_at"
        );
        let upsert = bind_place(composed(sql), challenge.place)
            .bind(challenge.id.0)
            .bind(challenge.challenger.0)
            .bind(challenge.opponent.map(|user| user.0))
            .bind(serde_json::to_string(&challenge.terms)?)
            .bind(word(challenge.status)?)
            .bind(challenge.created_at.0)
            .bind(challenge.expire_at.0);
        self.run(upsert).await.map(drop)
    }

    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.one(
            composed(format!("SELECT * FROM challenges WHERE id = $1 {}", self.locking()))
                .bind(id.0),
            challenge,
        )
        .await
    }

    /// Those that are open, and those that closed lately without a game.
    pub async fn challenges_by(&mut self, user: UserId) -> Result<Vec<Challenge>> {
        self.all(query("SELECT * FROM challenges WHERE challenger_id = $1 AND status <> 'accepted' ORDER BY id").bind(user.0), challenge).await
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        self.run(query("DELETE FROM challenges WHERE id = $1").bind(id.0)).await.map(drop)
    }
}

pub(super) fn challenge(row: &AnyRow) -> Result<Challenge> {
    Ok(Challenge {
        id: ChallengeId(row.number("id")?),
        place: row.place()?,
        challenger: UserId(row.number("challenger_id")?),
        opponent: row.optional("opponent_id")?.map(UserId),
        terms: row.json("terms")?,
        status: row.word("status")?,
        created_at: Timestamp(row.number("created_at")?),
        expire_at: Timestamp(row.number("expire_at")?),
    })
}
