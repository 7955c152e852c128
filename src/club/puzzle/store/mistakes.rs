//! Positions that someone misplayed, which come back as puzzles. The table is the one queue of all that
//! they practise, and its rows that have a `line` are the opening trainer's.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{GameId, UserId},
    db::{Reader, Timestamp, Transaction, Values},
    engine::{Graded, Review},
    reversi::{Color, Game, Position, Square},
};

/// A mistake that loses fewer discs than this is worth a puzzle only if it changed the result.
const LEAST_LOSS: u8 = 4;
/// How many positions are kept for each person.
const MOST_KEPT: i64 = 2_000;

/// The game that a mistake was made in: its number if it was played here, and otherwise the name of
/// the opponent, if the pasted game gave one.
#[derive(Clone, Debug, FromRow, Serialize)]
pub struct MistakeSource {
    #[sqlx(rename = "game_id")]
    pub game: Option<GameId>,
    pub opponent: Option<String>,
}

#[derive(Clone, Debug, FromRow, Serialize)]
pub struct Mistake {
    board: String,
    played: String,
    loss: i64,
    #[sqlx(flatten)]
    #[serde(flatten)]
    pub source: MistakeSource,
    /// The move's number in its game. It was not kept for the oldest mistakes.
    pub move_number: Option<i64>,
    pub created_at: Timestamp,
    asked_at: Timestamp,
    /// How many times in a row it has been solved at the first try.
    #[sqlx(try_from = "i64")]
    pub solves: usize,
    /// When it is next set, or `None` if it has been learnt.
    pub due_at: Option<Timestamp>,
}

impl Mistake {
    /// The position, and the move that was played in it.
    pub fn puzzle(&self) -> Result<(Position, Square)> {
        Ok((self.board.parse::<Game>()?.position(), self.played.parse()?))
    }
}

/// Keeps the mistakes that `user` made as `color`, where one move was clearly the best.
pub async fn collect(
    tx: &mut Transaction,
    user: UserId,
    review: &Review,
    color: Color,
    source: &MistakeSource,
    now: Timestamp,
) -> Result<()> {
    let is_worth_a_puzzle = |graded: &Graded| {
        let runner_up = graded.assessment.runner_up.as_ref();
        graded.turn.color == color
            && graded.is_mistake()
            && runner_up.is_some_and(|runner_up| runner_up.is_clearly_worse())
            && (graded.grade.loss >= LEAST_LOSS || graded.changed_the_result())
    };
    for Graded { number, turn, grade, .. } in review.graded().into_iter().filter(is_worth_a_puzzle)
    {
        if has_move(tx, user, source.game, number).await? {
            continue;
        }
        // A position that they have only ever got right in a drill has now been missed after all.
        let add = query(
            "INSERT INTO mistakes (user_id, board, played, loss, created_at, move_number, game_id, opponent)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (user_id, board) DO UPDATE
             SET solves = 0, due_at = $5, created_at = $5 WHERE mistakes.due_at IS NULL AND mistakes.solves = 1",
        );
        let add = add.bind(user).bind(turn.before.to_string()).bind(turn.square.to_string());
        let add = add.bind(i64::from(grade.loss)).bind(now).bind(number as i64);
        tx.run(add.bind(source.game).bind(source.opponent.clone())).await?;
    }
    trim(tx, user).await
}

/// Whether the queue has this move of this game already, from a review or from the opening trainer.
pub async fn has_move(
    db: &mut Reader,
    user: UserId,
    game: Option<GameId>,
    number: usize,
) -> Result<bool> {
    let find = query(
        "SELECT board FROM mistakes WHERE user_id = $1 AND game_id = $2 AND COALESCE(LENGTH(line) / 2 + 1, move_number) = $3",
    );
    db.exists(find.bind(user).bind(game).bind(number as i64)).await
}

/// Drops the positions that someone has too many of: first those that they have learnt, and then the
/// oldest.
pub async fn trim(tx: &mut Transaction, user: UserId) -> Result<()> {
    let trim = query(
        "DELETE FROM mistakes WHERE user_id = $1 AND board IN (SELECT board FROM mistakes WHERE user_id = $1
         ORDER BY CASE WHEN due_at IS NULL THEN 1 ELSE 0 END, created_at DESC, board LIMIT $2 OFFSET $2)",
    );
    tx.run(trim.bind(user).bind(MOST_KEPT)).await.map(drop)
}

/// The mistake to set next. Of those that are due, it is the one that has waited longest since it
/// was last set. If none is due, it is the first that will be.
pub(in crate::club::puzzle) async fn next(
    db: &mut Reader,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Mistake>> {
    let find = query(
        "SELECT * FROM mistakes WHERE user_id = $1 AND line IS NULL AND due_at IS NOT NULL
         ORDER BY CASE WHEN due_at > $2 THEN due_at ELSE 0 END, asked_at, created_at DESC, loss DESC LIMIT 1",
    );
    db.row(find.bind(user).bind(now)).await
}

pub async fn get(db: &mut Reader, user: UserId, position: Position) -> Result<Option<Mistake>> {
    let find = query("SELECT * FROM mistakes WHERE user_id = $1 AND board = $2");
    db.row(find.bind(user).bind(position.to_string())).await
}

pub async fn count_due(db: &mut Reader, user: UserId, now: Timestamp) -> Result<usize> {
    let count =
        query("SELECT COUNT(*) FROM mistakes WHERE user_id = $1 AND line IS NULL AND due_at <= $2");
    Ok(db.column::<i64>(count.bind(user).bind(now)).await?.pop().unwrap_or(0) as usize)
}

pub(in crate::club::puzzle) async fn mark_asked(
    tx: &mut Transaction,
    user: UserId,
    position: Position,
    now: Timestamp,
) -> Result<()> {
    update(tx, user, position, Values::default().with("asked_at", now)).await
}

pub(in crate::club::puzzle) async fn schedule(
    tx: &mut Transaction,
    user: UserId,
    position: Position,
    solves: usize,
    due_at: Option<Timestamp>,
) -> Result<()> {
    let values = Values::default().with("solves", solves as i64).with("due_at", due_at);
    update(tx, user, position, values).await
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
        query(
            "SELECT * FROM mistakes WHERE user_id = $1 AND line IS NULL ORDER BY created_at, board",
        )
        .bind(user),
    )
    .await
}
