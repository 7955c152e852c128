use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{GuildId, ServerSettings};

impl Db {
    pub async fn settings(&mut self, guild: Option<GuildId>) -> Result<ServerSettings> {
        let find = query("SELECT settings FROM servers WHERE id = $1").bind(guild.map(|id| id.0));
        Ok(self.one(find, |row| row.json("settings")).await?.unwrap_or_default())
    }

    pub async fn save_settings(&mut self, guild: GuildId, settings: ServerSettings) -> Result<()> {
        let upsert = query(
            "INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2",
        );
        self.run(upsert.bind(guild.0).bind(serde_json::to_string(&settings)?)).await.map(drop)
    }
}
