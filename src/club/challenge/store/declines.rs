//! Who has lately declined whom. That challenger may ask again, but cannot ping.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::UserId,
    db::{Reader, Timestamp, Transaction, Values},
};

const QUIET_FOR: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(sqlx::FromRow)]
pub struct Decline {
    pub challenger_id: UserId,
    pub opponent_id: UserId,
    pub expire_at: Timestamp,
}

pub(in crate::club::challenge) async fn note(
    tx: &mut Transaction,
    challenger: UserId,
    opponent: UserId,
    now: Timestamp,
) -> Result<()> {
    let values = Values::default()
        .with("challenger_id", challenger)
        .with("opponent_id", opponent)
        .with("expire_at", now + QUIET_FOR);
    tx.run(values.upsert("declines", "challenger_id, opponent_id")).await.map(drop)
}

pub(in crate::club::challenge) async fn stands(
    db: &mut Reader,
    challenger: UserId,
    opponent: Option<UserId>,
    now: Timestamp,
) -> Result<bool> {
    let find = query(
        "SELECT expire_at FROM declines WHERE challenger_id = $1 AND opponent_id = $2 AND expire_at > $3",
    );
    db.exists(find.bind(challenger).bind(opponent).bind(now)).await
}

pub async fn naming(db: &mut Reader, user: UserId) -> Result<Vec<Decline>> {
    db.rows(query("SELECT * FROM declines WHERE challenger_id = $1 OR opponent_id = $1").bind(user))
        .await
}
