//! The queries that erase a person, and that keep track of scrubbing the log afterwards.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{UserId, messages::TrackedMessage},
    db::{Reader, Timestamp, Transaction, composed},
};

/// Deletes a person. Every column that names them has a foreign key, which clears it or deletes
/// its row.
pub(in crate::club::player) async fn delete_player(
    tx: &mut Transaction,
    user: UserId,
) -> Result<()> {
    tx.run(query("DELETE FROM players WHERE id = $1").bind(user)).await.map(drop)
}

/// A query for the ids of the games in the DMs of the person `$1` in which no other person is left.
fn lone_games() -> String {
    // The `+ 0` makes the database search the player's games, and not all those outside servers.
    let in_a_dm = "guild_id + 0 IS NULL AND is_found = 0";
    format!(
        "SELECT id FROM games WHERE dark_id = $1 AND light_id + 0 IS NULL AND {in_a_dm}
         UNION ALL SELECT id FROM games WHERE light_id = $1 AND dark_id + 0 IS NULL AND {in_a_dm}"
    )
}

/// The messages that are not final yet, of the games that `delete_lone_games` would delete.
pub(in crate::club::player) async fn unfinished_messages_of_lone_games(
    db: &mut Reader,
    user: UserId,
) -> Result<Vec<TrackedMessage>> {
    let games = lone_games();
    let unfinished =
        format!("SELECT * FROM messages WHERE game_id IN ({games}) AND state <> 'final'");
    db.rows(composed(unfinished).bind(user)).await
}

/// Deletes the games in a person's DMs in which no other person is left.
pub(in crate::club::player) async fn delete_lone_games(
    tx: &mut Transaction,
    user: UserId,
) -> Result<()> {
    let games = lone_games();
    tx.run(composed(format!("DELETE FROM games WHERE id IN ({games})")).bind(user)).await.map(drop)
}

/// Makes a scrub due. If one is due already, its time is changed, which tells a scrub that is under
/// way that it has not seen everything.
pub(in crate::club::player) async fn plan_scrub(
    tx: &mut Transaction,
    now: Timestamp,
) -> Result<()> {
    let chore = query(
        "INSERT INTO chores (name, due_at) VALUES ('scrub', $1)
         ON CONFLICT (name) DO UPDATE SET due_at = chores.due_at + 1",
    );
    tx.run(chore.bind(now)).await.map(drop)
}

/// When a scrub is due, if one is planned.
pub(in crate::club::player) async fn planned_scrub(db: &mut Reader) -> Result<Option<Timestamp>> {
    Ok(db.column(query("SELECT due_at FROM chores WHERE name = 'scrub'")).await?.pop())
}

/// Whether a message in a DM is waiting for its last send. Until then its row stays, and holds the
/// id of the channel.
pub(in crate::club::player) async fn awaits_last_sends(db: &mut Reader) -> Result<bool> {
    let last_sends = query(
        "SELECT id FROM messages WHERE due_at IS NOT NULL AND guild_id IS NULL
         AND kind IN ('spent', 'spent_answer', 'erased_challenge', 'offer') LIMIT 1",
    );
    db.exists(last_sends).await
}

/// Marks the scrub that was `planned` as done. Returns false if another erasure has come since.
pub(in crate::club::player) async fn finish_scrub(
    tx: &mut Transaction,
    planned: Timestamp,
) -> Result<bool> {
    let done = query("DELETE FROM chores WHERE name = 'scrub' AND due_at = $1");
    Ok(tx.run(done.bind(planned)).await? > 0)
}
