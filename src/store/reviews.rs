//! Analyses, and the reviews that are waiting for them.

use anyhow::{Context, Result};
use sqlx::{any::AnyRow, query};

use super::{
    Db,
    columns::{Columns, PLACE, bind_place, composed, in_shards},
};
use crate::{
    model::{Analysis, AnalysisId, Place, Review, ReviewId, Shards, Timestamp, UserId},
    reversi::{Game, notation},
};

impl Db {
    /// The analysis of these moves, which is begun if there is none.
    pub async fn analysis_of(&mut self, game: &Game, dealt: usize) -> Result<Analysis> {
        let find = || {
            query("SELECT * FROM analyses WHERE game = $1 AND dealt = $2")
                .bind(notation::write(game))
                .bind(dealt as i64)
        };
        if let Some(known) = self.one(find(), analysis).await? {
            return Ok(known);
        }
        let insert = query("INSERT INTO analyses VALUES ($1, $2, $3, '[]') ON CONFLICT DO NOTHING")
            .bind(self.next_number("analyses").await?);
        self.run(insert.bind(notation::write(game)).bind(dealt as i64)).await?;
        self.one(find(), analysis).await?.context("an analysis vanished")
    }

    pub async fn analysis(&mut self, id: AnalysisId) -> Result<Option<Analysis>> {
        self.one(query("SELECT * FROM analyses WHERE id = $1").bind(id.0), analysis).await
    }

    /// Another process may be further on with the same game, so grades are only ever added.
    pub async fn save_grades(&mut self, analysis: &Analysis) -> Result<()> {
        let sql = "UPDATE analyses SET grades = $2 WHERE id = $1 AND LENGTH(grades) < LENGTH($2)";
        self.run(query(sql).bind(analysis.id.0).bind(serde_json::to_string(&analysis.grades)?))
            .await
            .map(drop)
    }

    pub async fn insert_review(
        &mut self,
        analysis: AnalysisId,
        user: UserId,
        place: Place,
        now: Timestamp,
    ) -> Result<ReviewId> {
        let id = self.next_number("reviews").await?;
        let sql = format!(
            "INSERT INTO reviews ({PLACE}, id, analysis_id, user_id, analyse_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)"
        );
        self.run(
            bind_place(composed(sql), place).bind(id).bind(analysis.0).bind(user.0).bind(now.0),
        )
        .await?;
        self.note_due(Some(now));
        Ok(ReviewId(id))
    }

    pub async fn review(&mut self, id: ReviewId) -> Result<Option<Review>> {
        self.one(query("SELECT * FROM reviews WHERE id = $1").bind(id.0), review).await
    }

    pub async fn waiting_reviews(&mut self, shards: Shards) -> Result<Vec<Review>> {
        self.all(
            composed(format!(
                "SELECT * FROM reviews WHERE analyse_at IS NOT NULL AND {} ORDER BY id",
                in_shards(shards)
            )),
            review,
        )
        .await
    }

    pub async fn stop_waiting(&mut self, id: ReviewId) -> Result<()> {
        self.run(query("UPDATE reviews SET analyse_at = NULL WHERE id = $1").bind(id.0))
            .await
            .map(drop)
    }

    pub async fn delete_review(&mut self, id: ReviewId) -> Result<()> {
        self.run(query("DELETE FROM reviews WHERE id = $1").bind(id.0)).await.map(drop)
    }
}

fn analysis(row: &AnyRow) -> Result<Analysis> {
    Ok(Analysis {
        id: AnalysisId(row.number("id")?),
        game: row.text("game")?.unwrap_or_default().parse()?,
        dealt: row.number("dealt")?.try_into()?,
        grades: row.json("grades")?,
    })
}

fn review(row: &AnyRow) -> Result<Review> {
    Ok(Review {
        id: ReviewId(row.number("id")?),
        analysis: AnalysisId(row.number("analysis_id")?),
        user: UserId(row.number("user_id")?),
        place: row.place()?,
    })
}
