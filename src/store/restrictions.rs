use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::model::{ChannelId, Restriction};

impl Db {
    pub async fn restrictions(&mut self) -> Result<Vec<(ChannelId, Restriction)>> {
        self.all(query("SELECT * FROM restrictions"), |row| {
            Ok((
                ChannelId(row.number("channel_id")?),
                Restriction { missing: row.number("missing")?, named: row.flag("named")? },
            ))
        })
        .await
    }

    pub async fn save_restriction(
        &mut self,
        channel: ChannelId,
        restriction: Option<Restriction>,
    ) -> Result<()> {
        self.run(query("DELETE FROM restrictions WHERE channel_id = $1").bind(channel.0)).await?;
        if let Some(Restriction { missing, named }) = restriction {
            self.run(
                query("INSERT INTO restrictions VALUES ($1, $2, $3)")
                    .bind(channel.0)
                    .bind(missing)
                    .bind(i64::from(named)),
            )
            .await?;
        }
        Ok(())
    }
}
