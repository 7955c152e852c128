//! The rows of `restrictions`, which remember the permissions that the bot lacks in a channel.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{ChannelId, GuildId},
    db::{Database, Flag, Timestamp, Unprompted, Values},
};

/// The permissions that the bot lacks in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Restriction {
    #[sqlx(rename = "guild_id")]
    pub guild: Option<GuildId>,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    /// Only `discord` knows what these bits mean.
    pub missing: i64,
    /// Whether the channel has been told.
    #[sqlx(try_from = "Flag")]
    pub named: bool,
    pub noted_at: Timestamp,
}

pub async fn all(db: &Database) -> Result<Vec<Restriction>> {
    db.read().await?.rows(query("SELECT * FROM restrictions")).await
}

pub async fn save(db: &Database, restriction: Restriction) -> Result<()> {
    let values = Values::default()
        .with("channel_id", restriction.channel)
        .with("guild_id", restriction.guild)
        .with("missing", restriction.missing)
        .with("named", Flag::from(restriction.named))
        .with("noted_at", restriction.noted_at);
    let mut tx = db.begin(Unprompted).await?;
    tx.run(values.upsert("restrictions", "channel_id")).await?;
    Ok(tx.commit().await?)
}

pub async fn lift(db: &Database, channel: ChannelId) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    tx.run(query("DELETE FROM restrictions WHERE channel_id = $1").bind(channel)).await?;
    Ok(tx.commit().await?)
}
