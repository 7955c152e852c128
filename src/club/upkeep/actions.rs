//! Deleting what is no longer needed, a page to a transaction so that moves get in between.

use std::time::Duration;

use anyhow::Result;

use super::store::litter::{self, Litter};
use crate::{
    club::GuildId,
    db::{Database, Timestamp, Unprompted},
};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

/// Deletes the rows that have outlived their use, and plans the next sweep.
pub async fn sweep(db: &Database, now: Timestamp) -> Result<()> {
    for rows in litter::to_sweep(now) {
        delete(db, &rows).await?;
    }
    let mut tx = db.begin(Unprompted).await?;
    litter::plan_sweep(&mut tx, now + SWEEP_EVERY).await?;
    Ok(tx.commit().await?)
}

/// Deletes a server that has removed the bot. What is played there through a user install stays.
pub async fn purge(db: &Database, guild: GuildId, now: Timestamp) -> Result<()> {
    for rows in litter::to_purge(guild, now) {
        delete(db, &rows).await?;
    }
    let mut tx = db.begin(Unprompted).await?;
    litter::forget_server(&mut tx, guild, now).await?;
    tracing::info!(server = guild.0, "purged, since it removed the bot");
    Ok(tx.commit().await?)
}

async fn delete(db: &Database, rows: &Litter) -> Result<()> {
    loop {
        let mut tx = db.begin(Unprompted).await?;
        let may_be_more = rows.delete_page(&mut tx).await?;
        tx.commit().await?;
        if !may_be_more {
            return Ok(());
        }
        db.give_way().await;
    }
}
