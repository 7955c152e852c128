//! Ratings, and the results that statistics are made of.

use std::collections::HashMap;

use anyhow::Result;
use sqlx::query;

use super::{
    Db,
    columns::{Columns, composed},
    games::table,
};
use crate::{
    engine::Level,
    model::{GameId, GuildId, Rating, RatingChange, Sides, Table, Tally, UserId},
    reversi::Color,
};

impl Db {
    pub async fn rating(&mut self, guild: GuildId, user: UserId) -> Result<Option<Rating>> {
        self.one(
            query("SELECT rating FROM ratings WHERE guild_id = $1 AND user_id = $2")
                .bind(guild.0)
                .bind(user.0),
            |row| row.json("rating"),
        )
        .await
    }

    pub async fn save_rating(
        &mut self,
        guild: GuildId,
        user: UserId,
        rating: Rating,
    ) -> Result<()> {
        let sql = "INSERT INTO ratings VALUES ($1, $2, $3, $4) ON CONFLICT (guild_id, user_id) DO UPDATE SET rank_key = $3, rating = $4";
        let rank_key = (rating.rating * 1000.0) as i64;
        self.run(
            query(sql)
                .bind(guild.0)
                .bind(user.0)
                .bind(rank_key)
                .bind(serde_json::to_string(&rating)?),
        )
        .await
        .map(drop)
    }

    pub async fn replace_ratings(
        &mut self,
        guild: GuildId,
        ratings: HashMap<UserId, Rating>,
    ) -> Result<()> {
        self.run(query("DELETE FROM ratings WHERE guild_id = $1").bind(guild.0)).await?;
        for (user, rating) in ratings {
            self.save_rating(guild, user, rating).await?;
        }
        Ok(())
    }

    pub async fn count_ratings(&mut self, guild: GuildId) -> Result<usize> {
        let count = self.one(
            query("SELECT COUNT(*) AS players FROM ratings WHERE guild_id = $1").bind(guild.0),
            |row| row.number("players"),
        );
        Ok(count.await?.unwrap_or(0) as usize)
    }

    /// Highest first.
    pub async fn top_ratings(
        &mut self,
        guild: GuildId,
        skip: usize,
        take: usize,
    ) -> Result<Vec<(UserId, Rating)>> {
        let sql = "SELECT user_id, rating FROM ratings WHERE guild_id = $1 ORDER BY rank_key DESC, user_id LIMIT $2 OFFSET $3";
        self.all(query(sql).bind(guild.0).bind(take as i64).bind(skip as i64), |row| {
            Ok((UserId(row.number("user_id")?), row.json("rating")?))
        })
        .await
    }

    /// Gives a game the next place in the order in which games are rated.
    pub async fn mark_rated(&mut self, game: GameId) -> Result<()> {
        let order = self.next_number("rated").await?;
        self.run(query("UPDATE games SET rated_order = $2 WHERE id = $1").bind(game.0).bind(order))
            .await
            .map(drop)
    }

    pub async fn save_rating_change(&mut self, game: GameId, change: &RatingChange) -> Result<()> {
        self.run(
            query("UPDATE games SET ratings = $2 WHERE id = $1")
                .bind(game.0)
                .bind(serde_json::to_string(change)?),
        )
        .await
        .map(drop)
    }

    pub async fn unrate_game(&mut self, game: GameId) -> Result<()> {
        self.run(
            query("UPDATE games SET ratings = NULL, rated_order = NULL WHERE id = $1").bind(game.0),
        )
        .await
        .map(drop)
    }

    /// In the order in which they were rated.
    pub async fn rated_games(&mut self, guild: GuildId) -> Result<Vec<Table>> {
        self.all(query("SELECT * FROM games WHERE guild_id = $1 AND rated_order IS NOT NULL ORDER BY rated_order").bind(guild.0), table).await
    }

    /// The rating after each rated game, oldest first.
    pub async fn rating_history(&mut self, guild: GuildId, user: UserId) -> Result<Vec<Rating>> {
        let sql = "SELECT rated_order, 'dark' AS color, ratings FROM games WHERE dark_id = $2 AND guild_id = $1 AND ratings IS NOT NULL
                   UNION ALL SELECT rated_order, 'light', ratings FROM games WHERE light_id = $2 AND guild_id = $1 AND ratings IS NOT NULL
                   ORDER BY rated_order";
        self.all(query(sql).bind(guild.0).bind(user.0), |row| {
            Ok(row.json::<RatingChange>("ratings")?.after[row.word("color")?])
        })
        .await
    }

    /// Results against people by colour: in `guild` and against `opponent`, where those are given.
    pub async fn tally(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
        opponent: Option<UserId>,
    ) -> Result<Sides<Tally>> {
        let mut tallies = Sides::<Tally>::default();
        for color in Color::BOTH {
            let (own, other) = (color.key(), (!color).key());
            let sql = format!(
                "SELECT result, COUNT(*) AS games FROM games WHERE {own}_id = $1 AND bot_level IS NULL AND result IS NOT NULL
                 AND ($2 = 0 OR guild_id = $2) AND ($3 = 0 OR {other}_id = $3) GROUP BY result"
            );
            let counts = composed(sql)
                .bind(user.0)
                .bind(guild.map_or(0, |id| id.0))
                .bind(opponent.map_or(0, |id| id.0));
            for (result, games) in self
                .all(counts, |row| Ok((row.text("result")?, row.number("games")? as usize)))
                .await?
            {
                match result.as_deref() {
                    Some("draw") => tallies[color].drawn = games,
                    Some(winner) if winner == own => tallies[color].won = games,
                    _ => tallies[color].lost = games,
                }
            }
        }
        Ok(tallies)
    }

    /// The highest level beaten with no hint, undo or handicap, in `guild` if it is given.
    pub async fn highest_level_beaten(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<Option<Level>> {
        let sql = "SELECT DISTINCT bot_level FROM games WHERE ((dark_id = $1 AND result = 'dark') OR (light_id = $1 AND result = 'light'))
                   AND bot_level IS NOT NULL AND helped = 0 AND start IS NULL AND ($2 = 0 OR guild_id = $2)";
        let levels = query(sql).bind(user.0).bind(guild.map_or(0, |id| id.0));
        Ok(self
            .all(levels, |row| Ok(row.text("bot_level")?.unwrap_or_default().parse()?))
            .await?
            .into_iter()
            .max())
    }
}
