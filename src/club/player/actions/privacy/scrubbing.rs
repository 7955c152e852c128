//! Emptying SQLite's log after an erasure, because it still holds the rows as they were.
//!
//! That cannot be done while a backup is reading, so it is a chore that stays due until it is done.

use anyhow::Result;
use sqlx::query;

use crate::db::{Database, Timestamp, Transaction, Unprompted};

pub(super) async fn plan(tx: &mut Transaction, now: Timestamp) -> Result<()> {
    // The time always changes, which tells a scrub that is under way that it has not seen everything.
    let chore = query(
        "INSERT INTO chores (name, due_at) VALUES ('scrub', $1)
         ON CONFLICT (name) DO UPDATE SET due_at = chores.due_at + 1",
    );
    tx.run(chore.bind(now)).await.map(drop)
}

/// Tries once, and says whether nothing is left to do.
pub async fn scrub(db: &Database) -> Result<bool> {
    let chore = query("SELECT due_at FROM chores WHERE name = 'scrub'");
    let Some(planned) = db.read().await?.column::<Timestamp>(chore).await?.pop() else {
        return Ok(true);
    };
    // A message in someone's DM keeps its row, with the channel's id, until its last send.
    let last_sends = query(
        "SELECT id FROM messages WHERE due_at IS NOT NULL AND guild_id IS NULL
         AND kind IN ('spent', 'spent_answer', 'erased_challenge', 'offer') LIMIT 1",
    );
    let awaits_last_sends = db.read().await?.exists(last_sends).await?;
    if !db.flush_log().await? || awaits_last_sends {
        return Ok(false);
    }
    let mut tx = db.begin(Unprompted).await?;
    let done = query("DELETE FROM chores WHERE name = 'scrub' AND due_at = $1");
    let is_done = tx.run(done.bind(planned)).await? > 0;
    tx.commit().await?;
    Ok(is_done)
}
