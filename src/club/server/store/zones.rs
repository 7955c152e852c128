//! The time zone that a server remembers.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{GuildId, tournament::rules::zone::Zone},
    db::{Flag, Reader, Transaction},
};

pub async fn of(db: &mut Reader, guild: Option<GuildId>) -> Result<Option<Zone>> {
    let find = query("SELECT zone FROM servers WHERE id = $1 AND zone IS NOT NULL").bind(guild);
    Ok(db.column::<String>(find).await?.pop().and_then(|name| name.parse().ok()))
}

/// Anyone's zone is remembered, but only a moderator can replace one that a moderator gave.
pub async fn remember(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    zone: &Zone,
    is_moderators: bool,
) -> Result<()> {
    let save = query(
        "UPDATE servers SET zone = $2, is_zone_moderators = $3 WHERE id = $1 AND is_zone_moderators <= $3",
    );
    tx.run(save.bind(guild).bind(zone.name().to_owned()).bind(Flag::from(is_moderators)))
        .await
        .map(drop)
}
