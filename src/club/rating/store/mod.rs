//! The rows of `ratings`, `global_ratings`, `puzzle_ratings` and `rating_changes`.

pub mod leaderboard;
pub(super) mod rerating;

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, Row, any::AnyRow, query};

use super::rules::{LastRating, Rating, RatingChange};
use crate::{
    club::{
        GameId, GuildId, UserId,
        game::{Sides, StoredGame},
    },
    db::{Reader, Timestamp, Transaction, Values, composed, upsert_numbers},
    reversi::Color,
};

const CHANGE_COLUMNS: &str = "game_id, guild_id, rated_order, \
    dark_rating_before, dark_deviation_before, dark_volatility_before, dark_games_before, \
    light_rating_before, light_deviation_before, light_volatility_before, light_games_before, \
    dark_rating_after, dark_deviation_after, dark_volatility_after, dark_games_after, \
    light_rating_after, light_deviation_after, light_volatility_after, light_games_after";

#[derive(Clone, Copy, FromRow)]
pub(super) struct StoredChange {
    #[sqlx(rename = "game_id")]
    pub game: GameId,
    #[sqlx(rename = "rated_order")]
    pub order: i64,
    #[sqlx(flatten)]
    pub change: RatingChange,
}

impl FromRow<'_, AnyRow> for RatingChange {
    fn from_row(row: &AnyRow) -> sqlx::Result<RatingChange> {
        let rating = |color: &str, when: &str| -> sqlx::Result<Rating> {
            let column = |figure| format!("{color}_{figure}_{when}");
            Ok(Rating {
                rating: row.try_get(&*column("rating"))?,
                deviation: row.try_get(&*column("deviation"))?,
                volatility: row.try_get(&*column("volatility"))?,
                games: row.try_get::<i64, _>(&*column("games"))? as u32,
            })
        };
        let sides = |when| {
            Ok::<_, sqlx::Error>(Sides {
                dark: rating("dark", when)?,
                light: rating("light", when)?,
            })
        };
        Ok(RatingChange { before: sides("before")?, after: sides("after")? })
    }
}

/// A rating's four figures, written as values for an SQL statement.
fn figures(Rating { rating, deviation, volatility, games }: Rating) -> String {
    format!("{rating:?}, {deviation:?}, {volatility:?}, {games}")
}

pub(super) async fn save_changes(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    changes: &[StoredChange],
) -> Result<()> {
    let guild = guild.map_or("NULL".to_owned(), |guild| guild.to_string());
    let rows = changes.iter().map(
        |&StoredChange { game, order, change: RatingChange { before, after } }| {
            let ratings = [before.dark, before.light, after.dark, after.light].map(figures);
            format!("{game}, {guild}, {order}, {}", ratings.join(", "))
        },
    );
    upsert_numbers(tx, "rating_changes", CHANGE_COLUMNS, "game_id", rows.collect()).await
}

pub(super) async fn save_ratings(
    tx: &mut Transaction,
    guild: Option<GuildId>,
    ratings: &[(UserId, LastRating)],
) -> Result<()> {
    let (table, key, guild) = match guild {
        Some(guild) => ("ratings", "guild_id, user_id", format!("{guild}, ")),
        None => ("global_ratings", "user_id", String::new()),
    };
    let rows = ratings.iter().map(|(user, last)| {
        format!("{guild}{user}, {}, {}", figures(last.rating), last.played_at.0)
    });
    let columns = format!("{key}, rating, deviation, volatility, games, played_at");
    upsert_numbers(tx, table, &columns, key, rows.collect()).await
}

/// A person's rating as it stands at `now`, if they have played a rated game.
pub async fn rating(
    db: &mut Reader,
    guild: Option<GuildId>,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Rating>> {
    let find = match guild {
        Some(guild) => {
            query("SELECT * FROM ratings WHERE guild_id = $1 AND user_id = $2").bind(guild)
        }
        None => query("SELECT * FROM global_ratings WHERE user_id = $1"),
    };
    Ok(db.row::<LastRating>(find.bind(user)).await?.map(|last| last.at(now)))
}

/// Rates a game that has just ended, if it is rated and has a result.
pub async fn rate(tx: &mut Transaction, game: &StoredGame) -> Result<()> {
    let StoredGame { venue, state, .. } = game;
    let Sides { dark, light } = state.players();
    let (Some(dark), Some(light)) = (dark.user(), light.user()) else { return Ok(()) };
    let Some(played_at) = state.ended_at() else { return Ok(()) };
    if !state.terms().rated || !state.has_result() {
        return Ok(());
    }
    let guild = venue.server();
    let before = Sides {
        dark: rating(tx, guild, dark, played_at).await?.unwrap_or_default(),
        light: rating(tx, guild, light, played_at).await?.unwrap_or_default(),
    };
    let change = RatingChange::new(before, state.winner());
    let last = |color| LastRating { rating: change.after[color], played_at };
    save_ratings(tx, guild, &[(dark, last(Color::Dark)), (light, last(Color::Light))]).await?;
    let order = tx.next_number("rated").await?;
    save_changes(tx, guild, &[StoredChange { game: state.id(), order, change }]).await
}

pub async fn change_of(db: &mut Reader, game: GameId) -> Result<Option<RatingChange>> {
    db.row(query("SELECT * FROM rating_changes WHERE game_id = $1").bind(game)).await
}

pub async fn changes_of(
    db: &mut Reader,
    games: &[GameId],
) -> Result<HashMap<GameId, RatingChange>> {
    let sql =
        format!("SELECT * FROM rating_changes WHERE game_id IN ({})", games.iter().join(", "));
    let stored: Vec<StoredChange> = db.rows(composed(sql).persistent(false)).await?;
    Ok(stored.into_iter().map(|stored| (stored.game, stored.change)).collect())
}

/// Someone's rating in each server, as it is stored.
pub async fn ratings_of(db: &mut Reader, user: UserId) -> Result<Vec<(GuildId, Rating)>> {
    #[derive(FromRow)]
    struct InServer {
        guild_id: GuildId,
        #[sqlx(flatten)]
        rating: Rating,
    }
    let all: Vec<InServer> =
        db.rows(query("SELECT * FROM ratings WHERE user_id = $1").bind(user)).await?;
    Ok(all.into_iter().map(|row| (row.guild_id, row.rating)).collect())
}

pub async fn puzzle_rating(db: &mut Reader, user: UserId) -> Result<Option<Rating>> {
    db.row(query("SELECT * FROM puzzle_ratings WHERE user_id = $1").bind(user)).await
}

pub async fn save_puzzle_rating(tx: &mut Transaction, user: UserId, rating: Rating) -> Result<()> {
    let values = Values::default()
        .with("user_id", user)
        .with("rating", rating.rating)
        .with("deviation", rating.deviation)
        .with("volatility", rating.volatility)
        .with("games", i64::from(rating.games));
    tx.run(values.upsert("puzzle_ratings", "user_id")).await.map(drop)
}
