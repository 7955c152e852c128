use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        Place,
        messages::{self, Draft, Subject},
        server::store::settings::make_known,
    },
    db::{Database, Timestamp, Unprompted},
};

/// Discord tells of every server at each start, and only one joined this lately is new.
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
    let first = query("UPDATE servers SET welcomed_for = $2 WHERE id = $1 AND welcomed_for < $2");
    if tx.run(first.bind(place.guild).bind(joined_at)).await? > 0 {
        messages::announce(&mut tx, Draft::new(Subject::Welcome, place), now).await?;
        tx.commit().await?;
    }
    Ok(())
}
