//! The rows of `declines`, which say who has lately declined whom. A challenger who was declined
//! may ask again, but the new challenge pings nobody.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::UserId,
    db::{Reader, Timestamp, Transaction, Values},
};

/// How long after a decline the challenger cannot ping that opponent.
const QUIET_FOR: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(sqlx::FromRow)]
pub struct Decline {
    pub challenger_id: UserId,
    pub opponent_id: UserId,
    pub expire_at: Timestamp,
}

/// Records that `opponent` has declined `challenger`.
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

/// Whether `opponent` has declined `challenger` so lately that a new challenge must be quiet.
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

/// The declines that `user` has made or received.
pub async fn naming(db: &mut Reader, user: UserId) -> Result<Vec<Decline>> {
    db.rows(query("SELECT * FROM declines WHERE challenger_id = $1 OR opponent_id = $1").bind(user))
        .await
}
