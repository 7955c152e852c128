use anyhow::Result;
use sqlx::query;

use super::{Db, columns::Columns};
use crate::{
    model::Day,
    reversi::{Game, Position},
};

impl Db {
    pub async fn daily_puzzle(&mut self, day: Day) -> Result<Option<Position>> {
        let read = |row: &sqlx::any::AnyRow| {
            Ok(row.text("board")?.unwrap_or_default().parse::<Game>()?.position())
        };
        self.one(query("SELECT board FROM daily_puzzles WHERE day = $1").bind(day.0), read).await
    }

    /// The first to be stored stays the day's puzzle.
    pub async fn offer_daily_puzzle(&mut self, day: Day, puzzle: Position) -> Result<()> {
        self.run(
            query("INSERT INTO daily_puzzles VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(day.0)
                .bind(puzzle.to_string()),
        )
        .await
        .map(drop)
    }
}
