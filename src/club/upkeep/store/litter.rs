//! Which rows are no longer needed, and the statements that delete them.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use sqlx::query;

use crate::{
    club::{GuildId, player::store::references::COLUMNS_NAMING_PLAYERS},
    db::{Timestamp, Transaction, composed},
};

/// How many rows one transaction deletes.
const PAGE: u64 = 200;
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The rows of one table that are to be deleted.
pub struct Litter {
    table: &'static str,
    /// The columns of the table's primary key.
    key: &'static str,
    condition: String,
}

impl Litter {
    fn new(table: &'static str, key: &'static str, condition: String) -> Litter {
        Litter { table, key, condition }
    }

    /// Deletes a page of these rows. Returns whether there may be more.
    pub async fn delete_page(&self, tx: &mut Transaction) -> Result<bool> {
        let Litter { table, key, condition } = self;
        let page = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT {PAGE})"
        );
        Ok(tx.run(composed(page).persistent(false)).await? >= PAGE)
    }
}

/// All that a sweep deletes, in order.
pub fn to_sweep(now: Timestamp) -> Vec<Litter> {
    let older = |column: &str, age: Duration| format!("{column} < {}", (now - age).0);
    let unnamed = |table: &str, column: &str, id: &str| {
        format!("NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = {id})")
    };
    let old_practice = format!("day IS NULL AND {}", older("created_at", 30 * DAY));
    let unshown_offer =
        format!("is_current = 0 AND {}", unnamed("messages", "offer_id", "offers.id"));
    let unshown_review =
        format!("analyse_at IS NULL AND {}", unnamed("messages", "review_id", "reviews.id"));
    let old_own_board = format!(
        "seat IS NOT NULL AND EXISTS (SELECT 1 FROM games WHERE games.id = game_id AND {})",
        older("ended_at", DAY)
    );
    let named_nowhere = COLUMNS_NAMING_PLAYERS
        .iter()
        .map(|(table, column)| unnamed(table, column, "players.id"))
        .join(" AND ");
    vec![
        Litter::new("requests", "id", older("received_at", HOUR)),
        Litter::new("declines", "challenger_id, opponent_id", older("expire_at", Duration::ZERO)),
        Litter::new("uploads", "id", older("created_at", DAY)),
        Litter::new("perspectives", "user_id, analysis_id", older("opened_at", 30 * DAY)),
        Litter::new("studies", "id", older("moved_at", 30 * DAY)),
        Litter::new("puzzle_attempts", "id", old_practice),
        // A restriction that still holds is noted afresh by any interaction in its channel.
        Litter::new("restrictions", "channel_id", older("noted_at", 30 * DAY)),
        Litter::new("offers", "id", unshown_offer),
        Litter::new("reviews", "id", unshown_review),
        // A player's own board says where that person is, and no moderator's ruling needs it later.
        Litter::new("messages", "id", old_own_board),
        // A person with no name has a row only so that others can refer to it, as a challenge does.
        Litter::new("players", "id", format!("name IS NULL AND {named_nowhere}")),
    ]
}

pub async fn plan_sweep(tx: &mut Transaction, at: Timestamp) -> Result<()> {
    tx.run(query("UPDATE chores SET due_at = $1 WHERE name = 'sweep'").bind(at)).await.map(drop)
}

/// The condition on `servers` that a server's purge is due. Every statement of a purge checks it,
/// in case the server adds the bot again meanwhile.
fn purge_is_due(guild: GuildId, now: Timestamp) -> String {
    format!("id = {guild} AND purge_at <= {}", now.0)
}

/// All that the purge of a server deletes, in order, apart from the server's own row.
pub fn to_purge(guild: GuildId, now: Timestamp) -> Vec<Litter> {
    let is_due = purge_is_due(guild, now);
    let is_still_due = format!("EXISTS (SELECT 1 FROM servers WHERE {is_due})");
    let its_own = format!("guild_id = {guild} AND {is_still_due}");
    let needs_the_bot = format!("{its_own} AND tokens_only = 0");
    vec![
        Litter::new("games", "id", needs_the_bot.clone()),
        Litter::new(
            "continuations",
            "source, move_key",
            format!("source = {guild} AND {is_still_due}"),
        ),
        Litter::new("challenges", "id", needs_the_bot),
        Litter::new("tournaments", "id", its_own.clone()),
        Litter::new("ratings", "guild_id, user_id", its_own.clone()),
        Litter::new("puzzle_solves", "guild_id, day, user_id", its_own.clone()),
        Litter::new("threads", "channel_id", its_own.clone()),
        Litter::new("restrictions", "channel_id", its_own),
    ]
}

/// Deletes a purged server's row. If games still refer to the row, its settings are reset instead.
pub async fn forget_server(tx: &mut Transaction, guild: GuildId, now: Timestamp) -> Result<()> {
    let is_due = purge_is_due(guild, now);
    let unused = format!(
        "DELETE FROM servers WHERE {is_due} AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = {guild})"
    );
    let reset = format!(
        "UPDATE servers SET clock_minutes = NULL, clock_increment = NULL, clock_hours = NULL, threads = 0, reminders_off = 0,
         puzzle_channel_id = NULL, puzzle_state = 'off', puzzle_language = NULL, is_private = 0, language = NULL,
         zone = NULL, is_zone_moderators = 0, purge_at = NULL WHERE {is_due}"
    );
    for statement in [unused, reset] {
        tx.run(composed(statement).persistent(false)).await?;
    }
    Ok(())
}
