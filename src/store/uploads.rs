//! The games of a pasted text or file, kept while its sender chooses one.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{Timestamp, UploadId};

const KEPT: Duration = Duration::from_secs(24 * 60 * 60);

impl Db {
    pub async fn insert_upload(&mut self, games: &[String], now: Timestamp) -> Result<UploadId> {
        self.run(query("DELETE FROM uploads WHERE created_at < $1").bind((now - KEPT).0)).await?;
        let id = self.next_number("uploads").await?;
        self.run(
            query("INSERT INTO uploads VALUES ($1, $2, $3)")
                .bind(id)
                .bind(serde_json::to_string(games)?)
                .bind(now.0),
        )
        .await?;
        Ok(UploadId(id))
    }

    pub async fn upload(&mut self, id: UploadId) -> Result<Vec<String>> {
        Ok(self
            .one(query("SELECT games FROM uploads WHERE id = $1").bind(id.0), |row| {
                row.json("games")
            })
            .await?
            .unwrap_or_default())
    }
}
