//! The settings in the rows of `servers`.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        GuildId,
        game::{Clock, ClockColumns},
        player::Language,
    },
    db::{Flag, Reader, Transaction},
};

/// What a server's moderators have chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    /// The clock for games between people that name none.
    pub clock: Clock,
    /// Whether each game opens in a thread of its own.
    pub threads: bool,
    pub reminders_off: bool,
    /// Whether games against the bot, stats, leaderboards and replays answer privately.
    pub is_private: bool,
    /// The language of the messages that everyone sees. If none is set, each message follows its
    /// players.
    pub language: Option<Language>,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    clock: ClockColumns,
    threads: Flag,
    reminders_off: Flag,
    is_private: Flag,
    language: Option<Language>,
}

/// Makes sure that a server has a row, so that other rows can refer to it.
pub async fn make_known(tx: &mut Transaction, guild: Option<GuildId>) -> Result<()> {
    let Some(guild) = guild else { return Ok(()) };
    let insert =
        query("INSERT INTO servers (id, shard_key) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    tx.run(insert.bind(guild).bind(guild.shard_key())).await.map(drop)
}

pub async fn settings(db: &mut Reader, guild: Option<GuildId>) -> Result<ServerSettings> {
    let row: Option<Row> = db.row(query("SELECT * FROM servers WHERE id = $1").bind(guild)).await?;
    let read = |row: Row| ServerSettings {
        clock: row.clock.clock().unwrap_or_default(),
        threads: row.threads.into(),
        reminders_off: row.reminders_off.into(),
        is_private: row.is_private.into(),
        language: row.language,
    };
    Ok(row.map(read).unwrap_or_default())
}

pub async fn save_settings(
    tx: &mut Transaction,
    guild: GuildId,
    settings: ServerSettings,
) -> Result<()> {
    make_known(tx, Some(guild)).await?;
    let values = ClockColumns::values(Some(settings.clock))
        .with("threads", Flag::from(settings.threads))
        .with("reminders_off", Flag::from(settings.reminders_off))
        .with("is_private", Flag::from(settings.is_private))
        .with("language", settings.language);
    tx.run(values.update("servers", guild)).await.map(drop)
}
