//! Greeting a server that has just added the bot.

use std::time::Duration;

use anyhow::Result;

use crate::{
    club::{
        Place,
        messages::{self, Draft, Subject},
        server::store::{presence, settings::make_known},
    },
    db::{Database, Timestamp, Unprompted},
};

/// A server counts as new for this long after it adds the bot. Discord tells of every server at
/// each start, and not only of new ones:
/// <https://discord.com/developers/docs/events/gateway-events#guild-create>
pub const NEW_FOR: Duration = Duration::from_secs(5 * 60);

/// Greets a server, once for each time that it adds the bot.
pub async fn welcome(
    db: &Database,
    place: Place,
    joined_at: Timestamp,
    now: Timestamp,
) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    make_known(&mut tx, place.guild).await?;
    if presence::mark_welcomed(&mut tx, place.guild, joined_at).await? {
        messages::announce(&mut tx, Draft::new(Subject::Welcome, place), now).await?;
        tx.commit().await?;
    }
    Ok(())
}
