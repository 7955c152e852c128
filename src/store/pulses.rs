//! When each set of shards was last up, and giving back the time that it was not.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use super::{
    Db,
    columns::{Columns, composed, in_shards},
};
use crate::model::{Shards, Timestamp};

/// A board that counts in days is not worth an edit for less.
const NOTICEABLE_IN_DAYS: Duration = Duration::from_secs(60 * 60);

impl Db {
    pub async fn save_pulse(&mut self, shards: Shards, now: Timestamp) -> Result<()> {
        let upsert = query(
            "INSERT INTO pulses VALUES ($1, $2) ON CONFLICT (shards) DO UPDATE SET beat_at = $2",
        );
        self.run(
            upsert.bind(format!("{}-{}/{}", shards.first, shards.last, shards.total)).bind(now.0),
        )
        .await
        .map(drop)
    }

    /// Moves the clocks of `ours` on by the time since a process last ran each game's shard, under
    /// whatever shard count.
    pub async fn refund_downtime(&mut self, ours: Shards, now: Timestamp) -> Result<()> {
        let pulses = self.all(query("SELECT * FROM pulses ORDER BY beat_at DESC"), |row| {
            let shards = row
                .text("shards")?
                .unwrap_or_default()
                .parse::<Shards>()
                .map_err(anyhow::Error::msg)?;
            Ok((shards, Timestamp(row.number("beat_at")?)))
        });
        let mut unrefunded = format!("alarm_at IS NOT NULL AND {}", in_shards(ours));
        for (shards, beat) in pulses.await? {
            let games = format!("{unrefunded} AND {}", in_shards(shards));
            let refund = "CASE WHEN moved_at > $2 THEN 0 WHEN moved_at > $1 THEN $2 - moved_at ELSE $2 - $1 END";
            let shift = format!(
                "UPDATE games SET moved_at = moved_at + {refund}, alarm_at = alarm_at + {refund} WHERE {games}"
            );
            self.run(composed(shift).bind(beat.min(now).0).bind(now.0)).await?;
            let changed = if now.since(beat) > NOTICEABLE_IN_DAYS {
                "bot_level IS NULL"
            } else {
                "time_left IS NOT NULL"
            };
            // Slow games are spread over ten minutes, so that live ones do not queue behind them.
            let delay = "CASE WHEN time_left IS NULL THEN id % 600 * 1000 ELSE 0 END";
            let show = format!(
                "UPDATE posts SET version = version + 1, show_at = COALESCE(show_at, $1 + (SELECT {delay} FROM games WHERE id = subject_id))
                 WHERE kind = 'game' AND subject_id IN (SELECT id FROM games WHERE {games} AND {changed})"
            );
            self.run(composed(show).bind(now.0)).await?;
            unrefunded += &format!(" AND NOT {}", in_shards(shards));
        }
        self.note_due(Some(now));
        Ok(())
    }
}
