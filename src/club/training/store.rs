//! The opening trainer's rows of `mistakes`, which are those that have a line.

use anyhow::Result;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{GameId, UserId},
    db::{Reader, Timestamp, Transaction, Values},
    reversi::{Color, Game, Opening, Square},
};

/// A position of an opening that someone has met.
#[derive(Clone, Debug, FromRow, Serialize)]
pub struct Card {
    /// The moves that lead to it, from f5.
    line: String,
    /// The move that they last chose there, and the discs that it gave up.
    pub played: String,
    pub loss: i64,
    /// The game in which they made that move, unless it was in a drill.
    #[sqlx(rename = "game_id")]
    pub game: Option<GameId>,
    created_at: Timestamp,
    asked_at: Timestamp,
    /// How many times in a row they have answered it at the first try.
    #[sqlx(try_from = "i64")]
    pub solves: usize,
    /// When it is next asked, or `None` if they know it.
    pub due_at: Option<Timestamp>,
}

impl Card {
    /// Whether a right answer now would count. A missed position has to be asked by `/train` first, so
    /// that meeting it again in the next line proves nothing.
    pub(super) fn is_due(&self, now: Timestamp) -> bool {
        self.due_at.is_some_and(|due_at| due_at <= now)
            && (self.solves > 0 || self.asked_at >= self.created_at)
    }

    pub fn line(&self) -> Result<Game> {
        Ok(if self.line.is_empty() { Game::default() } else { self.line.parse()? })
    }
}

/// What is new about a position: the move that was chosen there, and when to ask again.
pub(super) struct Answered {
    pub played: Square,
    pub loss: u8,
    pub game: Option<GameId>,
    pub solves: usize,
    pub due_at: Option<Timestamp>,
}

/// Of the positions that someone has met with one colour, how many they last answered at the first try.
#[derive(Clone, Copy, Debug, Default, FromRow, PartialEq, Eq)]
pub struct Knowledge {
    #[sqlx(try_from = "i64")]
    pub known: usize,
    #[sqlx(try_from = "i64")]
    pub met: usize,
}

/// The position after `line`, if it is in the queue.
pub(super) async fn standing(db: &mut Reader, user: UserId, line: &Game) -> Result<Option<Card>> {
    let find = query(
        "SELECT $3 AS line, played, loss, game_id, created_at, asked_at, solves, due_at
         FROM mistakes WHERE user_id = $1 AND board = $2",
    );
    db.row(find.bind(user).bind(line.position().to_string()).bind(line.transcript())).await
}

pub(super) async fn save(
    tx: &mut Transaction,
    user: UserId,
    line: &Game,
    answer: Answered,
    now: Timestamp,
) -> Result<()> {
    let values = Values::default()
        .with("user_id", user)
        .with("board", line.position().to_string())
        .with("line", line.transcript())
        .with("family", Opening::family_of(line).map(|family| family.name.to_owned()))
        .with("played", answer.played.to_string())
        .with("loss", i64::from(answer.loss))
        .with("game_id", answer.game)
        .with("created_at", now)
        .with("solves", answer.solves as i64)
        .with("due_at", answer.due_at);
    tx.run(values.upsert("mistakes", "user_id, board")).await.map(drop)
}

/// Takes the due position that has waited longest since it was last asked.
pub(super) async fn ask_next(
    tx: &mut Transaction,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Card>> {
    let ask = query(
        "UPDATE mistakes SET asked_at = $2 WHERE user_id = $1 AND board = (SELECT board FROM mistakes
         WHERE user_id = $1 AND line IS NOT NULL AND due_at <= $2 ORDER BY asked_at, LENGTH(line), board LIMIT 1) RETURNING *",
    );
    tx.row(ask.bind(user).bind(now)).await
}

/// How many positions of the whole queue are due, mistakes from reviews included.
pub(super) async fn count_due(db: &mut Reader, user: UserId, now: Timestamp) -> Result<usize> {
    let count = query("SELECT COUNT(*) FROM mistakes WHERE user_id = $1 AND due_at <= $2");
    Ok(db.column::<i64>(count.bind(user).bind(now)).await?.pop().unwrap_or(0) as usize)
}

/// What someone knows of the positions that follow `opening`, with `color` to move. Nobody passes in
/// the book, so the length of a line tells whose move it is.
pub(super) async fn knowledge_of(
    db: &mut Reader,
    user: UserId,
    opening: &Game,
    color: Color,
) -> Result<Knowledge> {
    let count = query(
        "SELECT COUNT(NULLIF(solves, 0)) AS known, COUNT(*) AS met FROM mistakes
         WHERE user_id = $1 AND line LIKE $2 AND LENGTH(line) / 2 % 2 = $3",
    );
    let count = count.bind(user).bind(opening.transcript() + "%").bind(color as i64);
    Ok(db.row(count).await?.unwrap_or_default())
}

/// What someone knows of the `most` families of openings in which they have met most positions.
pub(super) async fn knowledge_by_family(
    db: &mut Reader,
    user: UserId,
    most: i64,
) -> Result<Vec<(Opening, Color, Knowledge)>> {
    let counts = query(
        "SELECT family, CAST(LENGTH(line) / 2 % 2 AS BIGINT) AS side, COUNT(NULLIF(solves, 0)), COUNT(*) AS met FROM mistakes
         WHERE user_id = $1 AND family IS NOT NULL GROUP BY family, side ORDER BY met DESC, family, side LIMIT $2",
    );
    let rows: Vec<(String, i64, i64, i64)> = db.rows(counts.bind(user).bind(most)).await?;
    let named = rows.into_iter().filter_map(|(family, side, known, met)| {
        let knowledge = Knowledge { known: known as usize, met: met as usize };
        Some((Opening::named(&family)?, Color::BOTH[side as usize], knowledge))
    });
    Ok(named.collect())
}

/// The end of someone's latest game that has been searched for a departure from the book.
pub async fn games_read_until(db: &mut Reader, user: UserId) -> Result<Timestamp> {
    let find = query("SELECT openings_read_at FROM players WHERE id = $1");
    Ok(db.column(find.bind(user)).await?.pop().unwrap_or(Timestamp(0)))
}

pub(super) async fn note_games_read(
    tx: &mut Transaction,
    user: UserId,
    until: Timestamp,
) -> Result<()> {
    tx.run(Values::default().with("openings_read_at", until).update("players", user))
        .await
        .map(drop)
}

pub async fn cards_of(db: &mut Reader, user: UserId) -> Result<Vec<Card>> {
    db.rows(
        query("SELECT * FROM mistakes WHERE user_id = $1 AND line IS NOT NULL ORDER BY line")
            .bind(user),
    )
    .await
}
