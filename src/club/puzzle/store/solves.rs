//! The rows of `puzzle_solves`, which say who has solved a day's puzzle in each server.

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{GuildId, UserId, player::Person, puzzle::Day},
    db::{Reader, Timestamp, Transaction},
};

#[derive(Clone, Debug, FromRow)]
pub struct Solver {
    #[sqlx(flatten)]
    pub person: Person,
    #[sqlx(try_from = "i64")]
    pub tries: u32,
}

#[derive(FromRow)]
pub struct Solve {
    pub guild_id: GuildId,
    pub day: Day,
    pub tries: i64,
    pub solved_at: Timestamp,
}

/// A day's solvers in a server. Those with the fewest tries come first, and then the earliest.
pub(in crate::club::puzzle) async fn solvers(
    db: &mut Reader,
    guild: GuildId,
    day: Day,
) -> Result<Vec<Solver>> {
    let all = query(
        "SELECT user_id, name, tries FROM puzzle_solves JOIN players ON id = user_id
         WHERE guild_id = $1 AND day = $2 ORDER BY tries, solved_at",
    );
    db.rows(all.bind(guild).bind(day)).await
}

/// The first day of the server's latest run of days with a solver, among those up to `day`.
pub(in crate::club::puzzle) async fn start_of_latest_streak(
    db: &mut Reader,
    guild: GuildId,
    day: Day,
) -> Result<Option<Day>> {
    let first = query(
        "SELECT day FROM puzzle_solves AS own WHERE guild_id = $1 AND day <= $2
         AND NOT EXISTS (SELECT 1 FROM puzzle_solves WHERE guild_id = $1 AND day = own.day - 1)
         ORDER BY day DESC LIMIT 1",
    );
    Ok(db.column(first.bind(guild).bind(day)).await?.pop())
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Solve>> {
    let all = query("SELECT * FROM puzzle_solves WHERE user_id = $1 ORDER BY day, guild_id");
    db.rows(all.bind(user)).await
}

/// Stores a solve. Returns false if the server already had one by this person for that day.
pub(in crate::club::puzzle) async fn add(
    tx: &mut Transaction,
    user: UserId,
    solve: Solve,
) -> Result<bool> {
    let add = query(
        "INSERT INTO puzzle_solves (guild_id, day, user_id, tries, solved_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let Solve { guild_id, day, tries, solved_at } = solve;
    Ok(tx.run(add.bind(guild_id).bind(day).bind(user).bind(tries).bind(solved_at)).await? > 0)
}
