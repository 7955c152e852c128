//! The queries that count one player's results.

use std::collections::BTreeMap;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{GuildId, UserId, game::Sides},
    db::{Reader, composed},
    engine::{Level, Rung},
    reversi::Color,
};

/// A history holds at most this many of the latest games.
const HISTORY: i64 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    /// Adds games that have this stored result, and in which the player had `color`.
    fn count(&mut self, result: &str, color: Color, games: i64) {
        let count = match result {
            "draw" => &mut self.drawn,
            winner if winner == color.key() => &mut self.won,
            _ => &mut self.lost,
        };
        *count += games as usize;
    }
}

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

/// A player's results against each level, and against Auto. If `guild` is given, only the games
/// that were played in public there count.
pub(super) async fn against_bot(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<(BTreeMap<Level, Tally>, Option<Tally>)> {
    let counts = query(
        "SELECT bot_level, bot_rung, bot_color, result, COUNT(*) FROM games WHERE (dark_id = $1 OR light_id = $1) AND bot_level IS NOT NULL
         AND result IS NOT NULL AND ($2 = 0 OR (guild_id = $2 AND is_private = 0)) GROUP BY bot_level, bot_rung, bot_color, result",
    );
    let counts = counts.bind(user).bind(guild.map_or(0, |id| id.0));
    let mut by_level = BTreeMap::<Level, Tally>::new();
    let mut auto = None;
    for (level, rung, bot, result, games) in
        db.rows::<(Level, Option<i64>, Color, String, i64)>(counts).await?
    {
        let tally = match rung {
            Some(_) => auto.get_or_insert_default(),
            None => by_level.entry(level).or_default(),
        };
        tally.count(&result, !bot, games);
    }
    Ok((by_level, auto))
}

/// The highest level that a player has beaten with no hint, undo or handicap. If `guild` is given,
/// only the games that were played in public there count.
pub(super) async fn highest_level_beaten(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<Option<Level>> {
    let levels = query(
        "SELECT DISTINCT bot_level, bot_rung FROM games WHERE ((dark_id = $1 AND result = 'dark') OR (light_id = $1 AND result = 'light'))
         AND bot_level IS NOT NULL AND helped = 0 AND start IS NULL AND ($2 = 0 OR (guild_id = $2 AND is_private = 0))",
    );
    let beaten: Vec<(Level, Option<i64>)> =
        db.rows(levels.bind(user).bind(guild.map_or(0, |id| id.0))).await?;
    let level = |(level, rung): (Level, Option<i64>)| match rung {
        Some(rung) => Rung::from(rung).level(),
        None => Some(level),
    };
    Ok(beaten.into_iter().filter_map(level).max())
}
