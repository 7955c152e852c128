//! Deleting what is no longer needed, a page to a transaction so that moves get in between.

use std::time::Duration;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{GuildId, player::store::references::COLUMNS_NAMING_PLAYERS},
    db::{Database, Timestamp, Unprompted, composed},
};

const PAGE: u64 = 200;
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub async fn sweep(db: &Database, now: Timestamp) -> Result<()> {
    let older = |column: &str, age: Duration| format!("{column} < {}", (now - age).0);
    let unnamed = |table: &str, column: &str, id: &str| {
        format!(" AND NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = {id})")
    };
    let nobody: String = COLUMNS_NAMING_PLAYERS
        .iter()
        .map(|(table, column)| unnamed(table, column, "players.id"))
        .collect();
    let litter = [
        ("requests", "id", older("received_at", HOUR)),
        ("declines", "challenger_id, opponent_id", older("expire_at", Duration::ZERO)),
        ("uploads", "id", older("created_at", DAY)),
        ("puzzle_attempts", "id", "day IS NULL AND ".to_owned() + &older("created_at", 30 * DAY)),
        // One that still holds is noted afresh by any interaction in its channel.
        ("restrictions", "channel_id", older("noted_at", 30 * DAY)),
        (
            "offers",
            "id",
            "is_current = 0".to_owned() + &unnamed("messages", "offer_id", "offers.id"),
        ),
        (
            "reviews",
            "id",
            "analyse_at IS NULL".to_owned() + &unnamed("messages", "review_id", "reviews.id"),
        ),
        // Own boards say where one person is, and no moderator's ruling needs them later.
        (
            "messages",
            "id",
            format!(
                "seat IS NOT NULL AND EXISTS (SELECT 1 FROM games WHERE games.id = game_id AND {})",
                older("ended_at", DAY)
            ),
        ),
        // Someone who was only challenged.
        ("players", "id", format!("name IS NULL{nobody}")),
    ];
    for (table, key, condition) in litter {
        delete(db, table, key, &condition).await?;
    }
    let mut tx = db.begin(Unprompted).await?;
    tx.run(query("UPDATE chores SET due_at = $1 WHERE name = 'sweep'").bind(now + HOUR)).await?;
    Ok(tx.commit().await?)
}

/// Deletes a server that has removed the bot, but for what is played there through a user install.
pub async fn purge(db: &Database, guild: GuildId, now: Timestamp) -> Result<()> {
    // Each page checks this again, in case the server adds the bot meanwhile.
    let is_due = format!("id = {guild} AND purge_at <= {}", now.0);
    let its_own = format!("guild_id = {guild} AND EXISTS (SELECT 1 FROM servers WHERE {is_due})");
    for table in ["games", "challenges"] {
        delete(db, table, "id", &format!("{its_own} AND tokens_only = 0")).await?;
    }
    for (table, key) in [
        ("tournaments", "id"),
        ("ratings", "guild_id, user_id"),
        ("puzzle_solves", "guild_id, day, user_id"),
        ("threads", "channel_id"),
        ("restrictions", "channel_id"),
    ] {
        delete(db, table, key, &its_own).await?;
    }
    let mut tx = db.begin(Unprompted).await?;
    let unused = format!(
        "DELETE FROM servers WHERE {is_due} AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = {guild})"
    );
    let reset = format!(
        "UPDATE servers SET clock_minutes = NULL, clock_increment = NULL, clock_hours = NULL, threads = 0, reminders_off = 0,
         puzzle_channel_id = NULL, puzzle_state = 'off', language = NULL, purge_at = NULL WHERE {is_due}"
    );
    for statement in [unused, reset] {
        tx.run(composed(statement).persistent(false)).await?;
    }
    tracing::info!(server = guild.0, "purged, since it removed the bot");
    Ok(tx.commit().await?)
}

async fn delete(db: &Database, table: &str, key: &str, condition: &str) -> Result<()> {
    let page = format!(
        "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT {PAGE})"
    );
    loop {
        let mut tx = db.begin(Unprompted).await?;
        let deleted = tx.run(composed(page.clone()).persistent(false)).await?;
        tx.commit().await?;
        if deleted < PAGE {
            return Ok(());
        }
        db.give_way().await;
    }
}
