//! The queries that count one player's results.

pub mod against_bot;

use anyhow::Result;

use super::rules::Tally;
use crate::{
    club::{GuildId, UserId, game::Sides},
    db::{Reader, composed},
    reversi::Color,
};

/// A history holds at most this many of the latest games.
const HISTORY: i64 = 200;

/// A player's points in a server before their latest rated games, and after each of them.
pub(super) async fn history(db: &mut Reader, guild: GuildId, user: UserId) -> Result<Vec<i32>> {
    // The `+ 0` makes the database search the player's games, and not the server's.
    let [dark, light] = Color::BOTH.map(Color::key).map(|color| {
        format!(
            "SELECT {color}_rating_before, {color}_rating_after, rated_order FROM games JOIN rating_changes ON game_id = id
             WHERE {color}_id = $2 AND rating_changes.guild_id + 0 = $1"
        )
    });
    let latest =
        composed(format!("{dark} UNION ALL {light} ORDER BY rated_order DESC LIMIT {HISTORY}"));
    let games: Vec<(f64, f64)> = db.rows(latest.bind(guild).bind(user)).await?;
    let before = games.last().map(|&(before, _)| before);
    let points = before.into_iter().chain(games.iter().rev().map(|&(_, after)| after));
    Ok(points.map(|points| points.round() as i32).collect())
}

/// A player's results against people, by colour. If `guild` or `opponent` is given, only the games
/// there, or against that person, count.
pub(super) async fn tally(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
    opponent: Option<UserId>,
) -> Result<Sides<Tally>> {
    let mut tallies = Sides::<Tally>::default();
    for color in Color::BOTH {
        let (own, other) = (color.key(), (!color).key());
        let sql = format!(
            "SELECT result, COUNT(*) FROM games WHERE {own}_id = $1 AND bot_level IS NULL AND result IS NOT NULL
             AND ($2 = 0 OR guild_id = $2) AND ($3 = 0 OR {other}_id = $3) GROUP BY result"
        );
        let counts = composed(sql)
            .bind(user)
            .bind(guild.map_or(0, |id| id.0))
            .bind(opponent.map_or(0, |id| id.0));
        for (result, games) in db.rows::<(String, i64)>(counts).await? {
            tallies[color].count(&result, color, games);
        }
    }
    Ok(tallies)
}
