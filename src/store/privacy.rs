//! Everything that is stored about one person.

use anyhow::Result;
use sqlx::query;

use super::{Backend, Db, Store, challenges::challenge, columns::Columns};
use crate::model::{Challenge, GuildId, Notice, Place, Rating, UserId};

/// Every column that can hold a person's id is here.
const ERASURES: [&str; 9] = [
    "UPDATE games SET dark_id = NULL WHERE dark_id = $1",
    "UPDATE games SET light_id = NULL WHERE light_id = $1",
    "UPDATE entrants SET user_id = NULL WHERE user_id = $1",
    "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = $1",
    "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
    "DELETE FROM notices WHERE user_id = $1",
    "DELETE FROM reviews WHERE user_id = $1",
    "DELETE FROM ratings WHERE user_id = $1",
    "DELETE FROM players WHERE id = $1",
];

impl Db {
    pub async fn ratings_of(&mut self, user: UserId) -> Result<Vec<(GuildId, Rating)>> {
        self.all(query("SELECT * FROM ratings WHERE user_id = $1").bind(user.0), |row| {
            Ok((GuildId(row.number("guild_id")?), row.json("rating")?))
        })
        .await
    }

    pub async fn challenges_naming(&mut self, user: UserId) -> Result<Vec<Challenge>> {
        self.all(
            query("SELECT * FROM challenges WHERE challenger_id = $1 OR opponent_id = $1")
                .bind(user.0),
            challenge,
        )
        .await
    }

    pub async fn notices_naming(&mut self, user: UserId) -> Result<Vec<Notice>> {
        self.all(query("SELECT body FROM notices WHERE user_id = $1").bind(user.0), |row| {
            row.json("body")
        })
        .await
    }

    /// Where someone is waiting for a review.
    pub async fn reviews_for(&mut self, user: UserId) -> Result<Vec<Place>> {
        self.all(query("SELECT * FROM reviews WHERE user_id = $1").bind(user.0), |row| row.place())
            .await
    }

    pub async fn erase(&mut self, user: UserId) -> Result<()> {
        for erasure in ERASURES {
            self.run(query(erasure).bind(user.0)).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Empties SQLite's log, where erased rows would otherwise linger.
    pub async fn flush_log(&self) -> Result<()> {
        if self.backend == Backend::Sqlite {
            self.write_once().await?.rows(query("PRAGMA wal_checkpoint(TRUNCATE)")).await?;
        }
        Ok(())
    }
}
