//! Emptying SQLite's log after an erasure, because it still holds the rows as they were.
//!
//! That cannot be done while a backup is reading, so it is a chore that stays due until it is done.

use anyhow::Result;

use crate::{
    club::player::store::erasure,
    db::{Database, Unprompted},
};

/// Tries once to empty the log. Returns whether nothing is left to do.
pub async fn scrub(db: &Database) -> Result<bool> {
    let Some(planned) = erasure::planned_scrub(&mut db.read().await?).await? else {
        return Ok(true);
    };
    let awaits_last_sends = erasure::awaits_last_sends(&mut db.read().await?).await?;
    let is_flushed = db.flush_log().await?;
    if !is_flushed || awaits_last_sends {
        return Ok(false);
    }
    let mut tx = db.begin(Unprompted).await?;
    let is_done = erasure::finish_scrub(&mut tx, planned).await?;
    tx.commit().await?;
    Ok(is_done)
}
