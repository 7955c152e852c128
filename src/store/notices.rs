use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{Notice, NoticeId};

impl Db {
    pub async fn insert_notice(&mut self, notice: &Notice) -> Result<NoticeId> {
        let id = self.next_number("notices").await?;
        let insert = query("INSERT INTO notices VALUES ($1, $2, $3)")
            .bind(id)
            .bind(notice.user().map(|user| user.0));
        self.run(insert.bind(serde_json::to_string(notice)?)).await?;
        Ok(NoticeId(id))
    }

    pub async fn notice(&mut self, id: NoticeId) -> Result<Option<Notice>> {
        self.one(query("SELECT body FROM notices WHERE id = $1").bind(id.0), |row| row.json("body"))
            .await
    }

    pub async fn delete_notice(&mut self, id: NoticeId) -> Result<()> {
        self.run(query("DELETE FROM notices WHERE id = $1").bind(id.0)).await.map(drop)
    }
}
