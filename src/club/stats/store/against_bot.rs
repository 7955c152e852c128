//! The queries about one player's games against the bot. Where one takes a `guild`, only the games that
//! were played in public there count.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;

use super::Tally;
use crate::{
    club::{
        GameId, GuildId, UserId,
        game::{self, Match},
    },
    db::{Query, Reader, composed},
    engine::{Level, Rung},
    reversi::Color,
};

/// The best win is chosen from this many of the first wins against the strongest opponent.
const WINS_COMPARED: usize = 500;
/// The condition on a row of `games` that agrees with `Match::counts`.
const COUNTS: &str = "helped = 0 AND start IS NULL";

/// The longest run of wins that count, and the one that is going on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct WinningRun {
    #[sqlx(try_from = "i64")]
    pub now: usize,
    #[sqlx(try_from = "i64")]
    pub best: usize,
}

/// Makes a query of `sql`, in which `own` is a table of the player's results against the bot.
fn of_results(sql: &str, user: UserId, guild: Option<GuildId>) -> Query {
    let as_color = |color: Color| {
        let color = color.key();
        format!(
            "SELECT id, ended_at, bot_level, bot_rung, bot_color, result,
                 CASE WHEN result = '{color}' AND {COUNTS} THEN 1 ELSE 0 END AS is_counted_win,
                 CASE WHEN result = '{color}' THEN 0 ELSE 1 END AS ends_run
             FROM games WHERE {color}_id = $1 AND bot_level IS NOT NULL AND result IS NOT NULL
             AND ($2 = 0 OR (guild_id + 0 = $2 AND is_private = 0))"
        )
    };
    let own = Color::BOTH.map(as_color).iter().join(" UNION ALL ");
    composed(format!("WITH own AS ({own}) {sql}")).bind(user).bind(guild.map_or(0, |id| id.0))
}

pub async fn tally(db: &mut Reader, user: UserId, guild: Option<GuildId>) -> Result<Tally> {
    let counts = "SELECT bot_color, result, COUNT(*) FROM own GROUP BY bot_color, result";
    let mut tally = Tally::default();
    for (bot, result, games) in
        db.rows::<(Color, String, i64)>(of_results(counts, user, guild)).await?
    {
        tally.count(&result, !bot, games);
    }
    Ok(tally)
}

/// The strengths that a player has beaten in games that count.
pub async fn beaten(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<BTreeSet<Rung>> {
    let strengths = "SELECT DISTINCT bot_level, bot_rung FROM own WHERE is_counted_win = 1";
    let rows: Vec<(Level, Option<i64>)> = db.rows(of_results(strengths, user, guild)).await?;
    Ok(rows.into_iter().map(|(level, rung)| rung.map_or(level.into(), Rung::from)).collect())
}

/// The condition on a row of `games` that the bot played it at `rung`, by name or otherwise.
fn is_against(rung: Rung) -> String {
    match rung.level().filter(|&level| Rung::from(level) == rung) {
        Some(level) => format!("COALESCE(bot_rung, {rung}) = {rung} AND bot_level = '{level}'"),
        None => format!("bot_rung = {rung}"),
    }
}

/// The player's largest win against `rung`, of those that count.
pub async fn best_win(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
    rung: Rung,
) -> Result<Option<Match>> {
    let first = format!(
        "SELECT id FROM own WHERE is_counted_win = 1 AND {} ORDER BY id LIMIT {WINS_COMPARED}",
        is_against(rung)
    );
    let wins: Vec<GameId> = db.column(of_results(&first, user, guild)).await?;
    if wins.is_empty() {
        return Ok(None);
    }
    let games = game::store::several(db, &wins).await?.into_iter().map(|stored| stored.state);
    Ok(games.rev().max_by_key(Match::winners_discs))
}

/// A loss or a draw ends a run, and a win with help leaves it as it is.
pub async fn winning_run(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<WinningRun> {
    let runs = ", numbered AS (SELECT is_counted_win, SUM(ends_run) OVER (ORDER BY ended_at, id) AS run FROM own),
         runs AS (SELECT run, CAST(SUM(is_counted_win) AS BIGINT) AS wins FROM numbered GROUP BY run)
         SELECT wins AS now, (SELECT MAX(wins) FROM runs) AS best FROM runs ORDER BY run DESC LIMIT 1";
    Ok(db.row(of_results(runs, user, guild)).await?.unwrap_or_default())
}

/// Whether this game is its player's first win that counts against its strength of the bot.
pub async fn is_first_win(db: &mut Reader, game: &Match) -> Result<bool> {
    let winner = game.bot_beaten_by().filter(|_| game.counts());
    let Some((user, (_, strength))) = winner.zip(game.bot()) else { return Ok(false) };
    let earlier = format!(
        "SELECT id FROM own WHERE is_counted_win = 1 AND {} AND ended_at < $3 LIMIT 1",
        is_against(strength.rung())
    );
    Ok(!db.exists(of_results(&earlier, user, None).bind(game.ended_at())).await?)
}
