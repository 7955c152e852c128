//! Endings that someone misplayed, which come back as puzzles until they are solved.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{UserId, game::Sides},
    db::{Flag, Reader, Timestamp, Transaction, Values},
    engine::{Graded, Review},
    reversi::{Game, Position, Square},
};

/// A mistake that loses fewer discs than this is worth a puzzle only if it changed the result.
const LEAST_LOSS: u8 = 4;
/// How many mistakes are kept for each person. The oldest are dropped first.
const MOST_KEPT: i64 = 200;

#[derive(Debug, FromRow, Serialize)]
pub struct Mistake {
    board: String,
    played: String,
    loss: i64,
    created_at: Timestamp,
    asked_at: Timestamp,
    #[sqlx(try_from = "Flag")]
    #[serde(rename = "solved")]
    is_solved: bool,
}

/// Keeps what `user` got wrong in a game in which they `played` these sides.
pub async fn collect(
    tx: &mut Transaction,
    user: UserId,
    review: &Review,
    played: Sides<bool>,
    now: Timestamp,
) -> Result<()> {
    let is_worth_a_puzzle = |graded: &Graded| {
        played[graded.turn.color]
            && graded.assessment.makes_a_puzzle
            && (graded.grade.loss >= LEAST_LOSS || graded.changed_the_result())
    };
    for Graded { turn, grade, .. } in review.graded().into_iter().filter(is_worth_a_puzzle) {
        let add = query(
            "INSERT INTO mistakes (user_id, board, played, loss, created_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        let add = add.bind(user).bind(turn.before.to_string()).bind(turn.square.to_string());
        tx.run(add.bind(i64::from(grade.loss)).bind(now)).await?;
    }
    let trim = query(
        "DELETE FROM mistakes WHERE user_id = $1 AND board NOT IN
         (SELECT board FROM mistakes WHERE user_id = $1 ORDER BY created_at DESC, board LIMIT $2)",
    );
    tx.run(trim.bind(user).bind(MOST_KEPT)).await.map(drop)
}

/// The unsolved mistake that has waited longest since it was last set, with the move that was
/// played.
pub async fn next(db: &mut Reader, user: UserId) -> Result<Option<(Position, Square)>> {
    let find = query(
        "SELECT * FROM mistakes WHERE user_id = $1 AND is_solved = 0 ORDER BY asked_at, created_at DESC, loss DESC LIMIT 1",
    );
    let Some(Mistake { board, played, .. }) = db.row(find.bind(user)).await? else {
        return Ok(None);
    };
    Ok(Some((board.parse::<Game>()?.position(), played.parse()?)))
}

pub(in crate::club::puzzle) async fn unsolved(db: &mut Reader, user: UserId) -> Result<usize> {
    let count = query("SELECT COUNT(*) FROM mistakes WHERE user_id = $1 AND is_solved = 0");
    Ok(db.column::<i64>(count.bind(user)).await?.pop().unwrap_or(0) as usize)
}

pub(in crate::club::puzzle) async fn mark_asked(
    tx: &mut Transaction,
    user: UserId,
    position: Position,
    now: Timestamp,
) -> Result<()> {
    update(tx, user, position, Values::default().with("asked_at", now)).await
}

pub(in crate::club::puzzle) async fn mark_solved(
    tx: &mut Transaction,
    user: UserId,
    position: Position,
) -> Result<()> {
    update(tx, user, position, Values::default().with("is_solved", Flag::from(true))).await
}

async fn update(
    tx: &mut Transaction,
    user: UserId,
    position: Position,
    values: Values,
) -> Result<()> {
    let key = Values::default().with("user_id", user).with("board", position.to_string());
    tx.run(values.update_where("mistakes", key)).await.map(drop)
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Mistake>> {
    db.rows(
        query("SELECT * FROM mistakes WHERE user_id = $1 ORDER BY created_at, board").bind(user),
    )
    .await
}
