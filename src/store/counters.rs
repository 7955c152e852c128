//! Numbers that only go up, and commands that have been seen.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{RequestId, Timestamp, UserId};

const REQUEST_MEMORY: Duration = Duration::from_secs(60 * 60);

impl Db {
    pub(super) async fn next_number(&mut self, name: &'static str) -> Result<i64> {
        let sql = "INSERT INTO counters VALUES ($1, 1) ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value";
        self.one(query(sql).bind(name), |row| row.number("value"))
            .await?
            .context("the counter returned nothing")
    }

    /// Whether `bot` is the first bot to have used this database.
    pub async fn belongs_to(&mut self, bot: UserId) -> Result<bool> {
        let sql = "INSERT INTO counters VALUES ('bot', $1) ON CONFLICT (name) DO UPDATE SET value = counters.value RETURNING value";
        Ok(self.one(query(sql).bind(bot.0), |row| row.number("value")).await? == Some(bot.0))
    }

    /// Remembers a command, and says whether it is new.
    pub async fn is_new_request(&mut self, request: RequestId, now: Timestamp) -> Result<bool> {
        self.run(
            query("DELETE FROM requests WHERE received_at < $1").bind((now - REQUEST_MEMORY).0),
        )
        .await?;
        Ok(self
            .run(
                query("INSERT INTO requests VALUES ($1, $2) ON CONFLICT DO NOTHING")
                    .bind(request.0)
                    .bind(now.0),
            )
            .await?
            == 1)
    }

    pub async fn ping(&mut self) -> Result<()> {
        self.rows(query("SELECT value FROM counters WHERE name = 'starts'")).await.map(drop)
    }
}
