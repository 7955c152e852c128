//! The rows of `analyses`, and of the `reviews` that are waiting for them.

pub mod findings;
pub mod perspectives;
pub mod uploads;

use anyhow::Result;
use sqlx::{FromRow, query};

use super::rules::analysis::{Analysis, read_grades, write_grades};
use crate::{
    club::{AnalysisId, Caller, Place, ReviewId, UserId, uptime::Shards},
    db::{Flag, Reader, Transaction, Values, composed},
    engine::{Review, Thoroughness},
    reversi::{Game, notation},
};

/// Someone's wait for an analysis.
#[derive(Clone, Copy, Debug, FromRow)]
pub(super) struct Wait {
    pub id: ReviewId,
    #[sqlx(rename = "analysis_id")]
    pub analysis: AnalysisId,
    #[sqlx(rename = "user_id")]
    pub user: UserId,
}

#[derive(FromRow)]
pub(super) struct AnalysisRow {
    id: AnalysisId,
    game: String,
    #[sqlx(try_from = "i64")]
    dealt: usize,
    grades: String,
    deep_grades: String,
    /// Whether the review is a deep one. It is read only when a review is joined to the analysis.
    #[sqlx(default)]
    is_deep: Flag,
}

impl AnalysisRow {
    pub fn at(&self, thoroughness: Thoroughness) -> Result<Analysis> {
        let assessments = read_grades(match thoroughness {
            Thoroughness::Plain => &self.grades,
            Thoroughness::Deep => &self.deep_grades,
        });
        let review = Review { assessments, ..Review::new(self.game.parse()?, self.dealt) };
        Ok(Analysis { id: self.id, thoroughness, review, hidden_for: Default::default() })
    }
}

/// Returns the row for these moves, and makes one if there is none.
pub(super) async fn analysis_of(
    tx: &mut Transaction,
    game: &Game,
    dealt: usize,
) -> Result<AnalysisRow> {
    let game = notation::write(game);
    let find = query("SELECT * FROM analyses WHERE game = $1 AND dealt = $2");
    if let Some(known) = tx.row(find.bind(game.clone()).bind(dealt as i64)).await? {
        return Ok(known);
    }
    let id = AnalysisId(tx.next_number("analyses").await?);
    let values = Values::default()
        .with("id", id)
        .with("game", game.clone())
        .with("dealt", dealt as i64)
        .with("grades", "");
    tx.run(values.insert("analyses")).await?;
    Ok(AnalysisRow {
        id,
        game,
        dealt,
        grades: String::new(),
        deep_grades: String::new(),
        is_deep: false.into(),
    })
}

/// The plain analysis of these moves, if anyone has asked for one.
pub async fn find_plain(db: &mut Reader, game: &Game, dealt: usize) -> Result<Option<Analysis>> {
    let find = query("SELECT id, grades FROM analyses WHERE game = $1 AND dealt = $2");
    let row: Option<(AnalysisId, String)> =
        db.row(find.bind(notation::write(game)).bind(dealt as i64)).await?;
    Ok(row.map(|(id, grades)| {
        let review =
            Review { assessments: read_grades(&grades), ..Review::new(game.clone(), dealt) };
        Analysis { id, thoroughness: Thoroughness::Plain, review, hidden_for: Default::default() }
    }))
}

/// The id of the analysis of these moves, which is made if there is none.
pub async fn id_for(tx: &mut Transaction, game: &Game, dealt: usize) -> Result<AnalysisId> {
    Ok(analysis_of(tx, game, dealt).await?.id)
}

pub(super) async fn analysis(db: &mut Reader, id: AnalysisId) -> Result<Option<AnalysisRow>> {
    db.row(query("SELECT * FROM analyses WHERE id = $1").bind(id)).await
}

/// Returns the analysis that a review shows, at the thoroughness that was asked for.
pub(super) async fn analysis_for(db: &mut Reader, review: ReviewId) -> Result<Option<Analysis>> {
    let find = query(
        "SELECT analyses.*, is_deep FROM analyses JOIN reviews ON analysis_id = analyses.id WHERE reviews.id = $1",
    );
    let read = |row: AnalysisRow| row.at(thoroughness(row.is_deep));
    db.row(find.bind(review)).await?.map(read).transpose()
}

/// Stores the grades if there are more of them than before. Another process may be further on with
/// the same game, so grades are never taken away.
pub(super) async fn save_grades(tx: &mut Transaction, new: &Analysis) -> Result<()> {
    let old = analysis(tx, new.id).await?.map(|row| row.at(new.thoroughness)).transpose()?;
    if old.is_some_and(|old| old.review.assessments.len() < new.review.assessments.len()) {
        let column = if is_deep(new.thoroughness).into() { "deep_grades" } else { "grades" };
        let values = Values::default().with(column, write_grades(&new.review)?);
        tx.run(values.update("analyses", new.id)).await?;
    }
    Ok(())
}

fn is_deep(thoroughness: Thoroughness) -> Flag {
    (thoroughness == Thoroughness::Deep).into()
}

fn thoroughness(is_deep: Flag) -> Thoroughness {
    if is_deep.into() { Thoroughness::Deep } else { Thoroughness::Plain }
}

pub(super) async fn insert_review(
    tx: &mut Transaction,
    analysis: &Analysis,
    caller: &Caller,
) -> Result<ReviewId> {
    let id = ReviewId(tx.next_number("reviews").await?);
    let values = Values::default()
        .with("id", id)
        .and(caller.place.values())
        .with("analysis_id", analysis.id)
        .with("is_deep", is_deep(analysis.thoroughness))
        .with("user_id", caller.user)
        .with("analyse_at", tx.due(caller.now));
    tx.run(values.insert("reviews")).await?;
    Ok(id)
}

/// The reviews on these shards that are waiting for the engine, oldest first.
pub(super) async fn waiting(
    db: &mut Reader,
    shards: Shards,
    thoroughness: Thoroughness,
) -> Result<Vec<Wait>> {
    let find = composed(format!(
        "SELECT * FROM reviews WHERE analyse_at IS NOT NULL AND is_deep = $1 AND {} ORDER BY id",
        shards.condition()
    ));
    db.rows(find.bind(is_deep(thoroughness))).await
}

pub(super) async fn stop_waiting(tx: &mut Transaction, id: ReviewId) -> Result<()> {
    tx.run(query("UPDATE reviews SET analyse_at = NULL WHERE id = $1").bind(id)).await.map(drop)
}

/// Deletes a review. The foreign key deletes the row of its message too.
pub async fn delete_review(tx: &mut Transaction, id: ReviewId) -> Result<()> {
    tx.run(query("DELETE FROM reviews WHERE id = $1").bind(id)).await.map(drop)
}

/// The places in which `user` is waiting for a review.
pub async fn places_awaited_by(db: &mut Reader, user: UserId) -> Result<Vec<Place>> {
    db.rows(query("SELECT * FROM reviews WHERE user_id = $1").bind(user)).await
}

pub async fn asker_of(db: &mut Reader, id: ReviewId) -> Result<Option<UserId>> {
    Ok(db.column(query("SELECT user_id FROM reviews WHERE id = $1").bind(id)).await?.pop())
}
