use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{Preferences, Streak, UserId};

impl Db {
    /// Keeps a name for the places where Discord cannot show a mention.
    pub async fn save_name(&mut self, user: UserId, name: &str) -> Result<()> {
        let sql = "INSERT INTO players (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = excluded.name";
        self.run(query(sql).bind(user.0).bind(name.to_owned())).await.map(drop)
    }

    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        let stored = self
            .one(query("SELECT preferences FROM players WHERE id = $1").bind(user.0), |row| {
                row.json::<Option<_>>("preferences")
            });
        Ok(stored.await?.flatten().unwrap_or_default())
    }

    pub async fn save_preferences(&mut self, user: UserId, preferences: Preferences) -> Result<()> {
        self.run(
            query("UPDATE players SET preferences = $2 WHERE id = $1")
                .bind(user.0)
                .bind(serde_json::to_string(&preferences)?),
        )
        .await
        .map(drop)
    }

    pub async fn streak(&mut self, user: UserId) -> Result<Streak> {
        let stored = self
            .one(query("SELECT streak FROM players WHERE id = $1").bind(user.0), |row| {
                row.json::<Option<_>>("streak")
            });
        Ok(stored.await?.flatten().unwrap_or_default())
    }

    pub async fn save_streak(&mut self, user: UserId, streak: Streak) -> Result<()> {
        self.run(
            query("UPDATE players SET streak = $2 WHERE id = $1")
                .bind(user.0)
                .bind(serde_json::to_string(&streak)?),
        )
        .await
        .map(drop)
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
