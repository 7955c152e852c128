use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::UserId;

impl Db {
    /// Keeps a name for the places where Discord cannot show a mention.
    pub async fn save_name(&mut self, user: UserId, name: &str) -> Result<()> {
        let sql = "INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = excluded.name";
        self.run(query(sql).bind(user.0).bind(name.to_owned())).await.map(drop)
    }

    pub async fn name(&mut self, user: UserId) -> Result<Option<String>> {
        Ok(self
            .one(query("SELECT name FROM players WHERE id = $1").bind(user.0), |row| {
                row.text("name")
            })
            .await?
            .flatten())
    }
}
