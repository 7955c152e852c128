//! The rows of `studies`.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{Revision, StudyId, UserId},
    db::{Reader, Timestamp, Transaction, Values},
    reversi::{Game, notation},
};

/// Where a posted analysis board stands.
#[derive(Clone, Debug)]
pub struct Study {
    pub id: StudyId,
    pub revision: Revision,
    pub line: Game,
    /// How many of the line's moves are on the board.
    pub shown: usize,
    /// Who posted it or, once it has changed, who changed it last.
    pub mover: Option<UserId>,
}

/// A study as it is stored and exported.
#[derive(FromRow, Serialize)]
pub struct StudyRow {
    #[serde(rename = "transcript")]
    game: String,
    #[sqlx(try_from = "i64")]
    shown: usize,
    #[serde(skip)]
    revision: Revision,
    #[serde(skip)]
    mover_id: Option<UserId>,
    moved_at: Timestamp,
}

pub async fn get(db: &mut Reader, id: StudyId) -> Result<Option<Study>> {
    let find = query("SELECT * FROM studies WHERE id = $1");
    let Some(row) = db.row::<StudyRow>(find.bind(id)).await? else { return Ok(None) };
    let StudyRow { game, shown, revision, mover_id, .. } = row;
    let line = if game.is_empty() { Game::default() } else { game.parse()? };
    Ok(Some(Study { id, revision, line, shown, mover: mover_id }))
}

pub(super) async fn save(tx: &mut Transaction, study: &Study, now: Timestamp) -> Result<()> {
    let values = Values::default()
        .with("id", study.id)
        .with("game", notation::write(&study.line))
        .with("shown", study.shown as i64)
        .with("revision", study.revision)
        .with("mover_id", study.mover)
        .with("moved_at", now);
    tx.run(values.upsert("studies", "id")).await.map(drop)
}

pub async fn last_moved_by(db: &mut Reader, user: UserId) -> Result<Vec<StudyRow>> {
    db.rows(query("SELECT * FROM studies WHERE mover_id = $1 ORDER BY id").bind(user)).await
}
