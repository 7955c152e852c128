//! The rows of `perspectives`.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use super::{is_deep, thoroughness};
use crate::{
    club::{
        AnalysisId, GameId, UserId,
        coach::rules::reading::{Perspective, Provenance},
        game::Sides,
    },
    db::{Flag, Reader, Timestamp, Transaction, Values},
    reversi::Color,
};

/// A perspective as it is stored and exported, with the moves of its game.
#[derive(FromRow, Serialize)]
pub struct PerspectiveRow {
    #[sqlx(default)]
    transcript: String,
    color: Option<Color>,
    #[serde(rename = "game")]
    game_id: Option<GameId>,
    dark_name: Option<String>,
    light_name: Option<String>,
    #[sqlx(try_from = "Flag")]
    #[serde(rename = "deep")]
    is_deep: bool,
    opened_at: Timestamp,
}

pub(in crate::club::coach) async fn get(
    db: &mut Reader,
    user: UserId,
    analysis: AnalysisId,
) -> Result<Perspective> {
    let find = query("SELECT * FROM perspectives WHERE user_id = $1 AND analysis_id = $2");
    let Some(row) = db.row::<PerspectiveRow>(find.bind(user).bind(analysis)).await? else {
        return Ok(Perspective::default());
    };
    let names = Sides { dark: row.dark_name, light: row.light_name };
    Ok(Perspective {
        color: row.color,
        provenance: row.game_id.map_or(Provenance::Pasted(names), Provenance::Stored),
        thoroughness: thoroughness(row.is_deep.into()),
    })
}

pub(in crate::club::coach) async fn save(
    tx: &mut Transaction,
    user: UserId,
    analysis: AnalysisId,
    perspective: &Perspective,
    now: Timestamp,
) -> Result<()> {
    let (game, names) = match &perspective.provenance {
        Provenance::Stored(game) => (Some(*game), Sides::default()),
        Provenance::Pasted(names) => (None, names.clone()),
    };
    let values = Values::default()
        .with("user_id", user)
        .with("analysis_id", analysis)
        .with("color", perspective.color)
        .with("game_id", game)
        .with("dark_name", names.dark)
        .with("light_name", names.light)
        .with("is_deep", is_deep(perspective.thoroughness))
        .with("opened_at", now);
    tx.run(values.upsert("perspectives", "user_id, analysis_id")).await.map(drop)
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<PerspectiveRow>> {
    let find = query(
        "SELECT perspectives.*, analyses.game AS transcript FROM perspectives JOIN analyses ON analyses.id = analysis_id
         WHERE user_id = $1 ORDER BY opened_at, analysis_id",
    );
    db.rows(find.bind(user)).await
}
