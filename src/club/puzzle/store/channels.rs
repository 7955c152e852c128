//! The columns of `servers` that say where and when the day's puzzle is posted.

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{ChannelId, GuildId, player::Language},
    db::{Reader, Timestamp, Transaction, Values, stored_names},
};

/// Whether a server has the day's puzzle posted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posting {
    #[default]
    Off,
    On,
    /// The posts stopped because their channel is gone.
    ChannelGone,
    /// The posts stopped because the bot may not post in their channel.
    Forbidden,
}

stored_names!(Posting {
    "off" => [Posting::Off],
    "on" => [Posting::On],
    "channel_gone" => [Posting::ChannelGone],
    "forbidden" => [Posting::Forbidden],
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct PuzzleChannel {
    #[sqlx(rename = "puzzle_channel_id")]
    pub channel: Option<ChannelId>,
    #[sqlx(rename = "puzzle_state")]
    pub posting: Posting,
    #[sqlx(rename = "puzzle_language")]
    pub language: Option<Language>,
}

pub async fn channel_of(db: &mut Reader, guild: GuildId) -> Result<PuzzleChannel> {
    Ok(db.row(query("SELECT * FROM servers WHERE id = $1").bind(guild)).await?.unwrap_or_default())
}

pub(in crate::club::puzzle) async fn turn_on(
    tx: &mut Transaction,
    guild: GuildId,
    channel: ChannelId,
    language: Language,
) -> Result<()> {
    let on = Values::default()
        .with("puzzle_channel_id", channel)
        .with("puzzle_state", Posting::On)
        .with("puzzle_language", language);
    tx.run(on.update("servers", guild)).await.map(drop)
}

pub(in crate::club::puzzle) async fn set_posting(
    tx: &mut Transaction,
    guild: GuildId,
    posting: Posting,
) -> Result<()> {
    tx.run(Values::default().with("puzzle_state", posting).update("servers", guild)).await.map(drop)
}

/// Whether the server's next post is due.
pub(in crate::club::puzzle) async fn is_due(
    db: &mut Reader,
    guild: GuildId,
    now: Timestamp,
) -> Result<bool> {
    let due = query("SELECT id FROM servers WHERE id = $1 AND puzzle_at <= $2");
    db.exists(due.bind(guild).bind(now)).await
}

/// Sets when the server's next post is due, if it is to have one.
pub(in crate::club::puzzle) async fn set_due(
    tx: &mut Transaction,
    guild: GuildId,
    at: Option<Timestamp>,
) -> Result<()> {
    tx.run(Values::default().with("puzzle_at", at).update("servers", guild)).await.map(drop)
}
