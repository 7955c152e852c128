//! The rows of `puzzle_attempts`.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{AttemptId, ChannelId, UserId, puzzle::Day},
    db::{Reader, Timestamp, Transaction, Values, stored_names},
    guide::puzzle::{Difficulty, PuzzleTheme},
    reversi::{Game, Position, Square},
};

stored_names!(Difficulty {
    "easy" => [Difficulty::Easy],
    "medium" => [Difficulty::Medium],
    "hard" => [Difficulty::Hard],
});

stored_names!(PuzzleTheme {
    "ending" => [PuzzleTheme::Ending],
    "corner" => [PuzzleTheme::Corner],
    "pass" => [PuzzleTheme::Pass],
    "parity" => [PuzzleTheme::Parity],
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Daily(Day),
    Practice(Difficulty, PuzzleTheme),
    /// A position that the person misplayed, with the move that they played in the game.
    Mistake(Square),
}

/// One person's tries at one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: AttemptId,
    pub user: UserId,
    pub position: Position,
    pub kind: PuzzleKind,
    pub wrong_tries: u32,
    pub last_wrong: Option<Square>,
    pub created_at: Timestamp,
    pub solved_at: Option<Timestamp>,
    /// When they asked for the answer, after which they can no longer solve it.
    pub given_up_at: Option<Timestamp>,
    /// Where its solver last shared it.
    pub shared_in: Option<ChannelId>,
    /// The positions that their own right moves have led to, oldest first.
    pub reached: Vec<Position>,
}

impl Attempt {
    /// How many positions are remembered. Several moves can keep a win, so a solver can reach more
    /// positions than one line has.
    const MOST_REACHED: usize = 64;

    /// Remembers that the solver has played their way to `position`.
    pub(in crate::club::puzzle) fn reach(&mut self, position: Position) {
        self.reached.retain(|&known| known != position);
        self.reached.push(position);
        if self.reached.len() > Attempt::MOST_REACHED {
            self.reached.remove(0);
        }
    }

    /// Counts a try, which is the move `wrong` or else the one that solves the puzzle. Returns false
    /// for a try that changes nothing: a double tap, or one after the puzzle was finished.
    pub(in crate::club::puzzle) fn record(
        &mut self,
        wrong: Option<Square>,
        now: Timestamp,
    ) -> bool {
        let is_double_tap = wrong.is_some() && wrong == self.last_wrong;
        if self.is_finished() || is_double_tap {
            return false;
        }
        match wrong {
            Some(_) => self.wrong_tries += 1,
            None => self.solved_at = Some(now),
        }
        self.last_wrong = wrong;
        true
    }

    /// Gives the puzzle up. Returns false if it was finished already.
    pub(in crate::club::puzzle) fn give_up(&mut self, now: Timestamp) -> bool {
        let was_open = !self.is_finished();
        if was_open {
            self.given_up_at = Some(now);
        }
        was_open
    }

    fn is_finished(&self) -> bool {
        self.solved_at.is_some() || self.given_up_at.is_some()
    }

    /// How many tries it has taken, counting the one that solves it.
    pub fn tries(&self) -> u32 {
        self.wrong_tries + 1
    }
}

#[derive(FromRow)]
struct Row {
    id: AttemptId,
    user_id: UserId,
    board: String,
    day: Option<Day>,
    played: Option<String>,
    difficulty: Option<Difficulty>,
    theme: Option<PuzzleTheme>,
    #[sqlx(try_from = "i64")]
    wrong_tries: u32,
    last_wrong: Option<String>,
    created_at: Timestamp,
    solved_at: Option<Timestamp>,
    given_up_at: Option<Timestamp>,
    shared_in: Option<ChannelId>,
    reached: String,
}

impl Row {
    fn into_attempt(self) -> Result<Attempt> {
        let square = |name: Option<String>| name.and_then(|name| name.parse().ok());
        let practice = self
            .difficulty
            .zip(self.theme)
            .map(|(difficulty, theme)| PuzzleKind::Practice(difficulty, theme));
        let kind = self
            .day
            .map(PuzzleKind::Daily)
            .or(square(self.played).map(PuzzleKind::Mistake))
            .or(practice);
        Ok(Attempt {
            id: self.id,
            user: self.user_id,
            position: self.board.parse::<Game>()?.position(),
            kind: kind.context("a puzzle is of no kind")?,
            wrong_tries: self.wrong_tries,
            last_wrong: square(self.last_wrong),
            created_at: self.created_at,
            solved_at: self.solved_at,
            given_up_at: self.given_up_at,
            shared_in: self.shared_in,
            reached: self
                .reached
                .lines()
                .map(|board| Ok(board.parse::<Game>()?.position()))
                .collect::<Result<_>>()?,
        })
    }
}

pub(in crate::club::puzzle) async fn save(tx: &mut Transaction, attempt: &Attempt) -> Result<()> {
    let values = Values::default()
        .with("id", attempt.id)
        .with("user_id", attempt.user)
        .with("board", attempt.position.to_string())
        .with("wrong_tries", i64::from(attempt.wrong_tries))
        .with("last_wrong", attempt.last_wrong.map(|square| square.to_string()))
        .with("reached", attempt.reached.iter().join("\n"))
        .with("created_at", attempt.created_at)
        .with("solved_at", attempt.solved_at)
        .with("given_up_at", attempt.given_up_at);
    let values = match attempt.kind {
        PuzzleKind::Daily(day) => values.with("day", day),
        PuzzleKind::Practice(difficulty, theme) => {
            values.with("difficulty", difficulty).with("theme", theme)
        }
        PuzzleKind::Mistake(played) => values.with("played", played.to_string()),
    };
    tx.run(values.upsert("puzzle_attempts", "id")).await.map(drop)
}

pub(in crate::club::puzzle) async fn get(
    db: &mut Reader,
    user: UserId,
    id: AttemptId,
) -> Result<Option<Attempt>> {
    let find = query("SELECT * FROM puzzle_attempts WHERE user_id = $1 AND id = $2");
    db.row(find.bind(user).bind(id)).await?.map(Row::into_attempt).transpose()
}

pub async fn on_day(db: &mut Reader, user: UserId, day: Day) -> Result<Option<Attempt>> {
    let find = query("SELECT * FROM puzzle_attempts WHERE user_id = $1 AND day = $2");
    db.row(find.bind(user).bind(day)).await?.map(Row::into_attempt).transpose()
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Attempt>> {
    let find = query("SELECT * FROM puzzle_attempts WHERE user_id = $1 ORDER BY id");
    db.rows(find.bind(user)).await?.into_iter().map(Row::into_attempt).collect()
}

/// Notes where an attempt was shared. Returns false if it was last shared in the same channel.
pub(in crate::club::puzzle) async fn mark_shared(
    tx: &mut Transaction,
    id: AttemptId,
    channel: ChannelId,
) -> Result<bool> {
    let mark = query(
        "UPDATE puzzle_attempts SET shared_in = $2 WHERE id = $1 AND COALESCE(shared_in, 0) <> $2",
    );
    Ok(tx.run(mark.bind(id).bind(channel)).await? > 0)
}

/// Forgets that a person's attempt at a day's puzzle was shared in `channel`.
pub(in crate::club::puzzle) async fn unmark_shared(
    tx: &mut Transaction,
    user: UserId,
    day: Day,
    channel: ChannelId,
) -> Result<()> {
    let forget = query(
        "UPDATE puzzle_attempts SET shared_in = NULL WHERE user_id = $1 AND day = $2 AND shared_in = $3",
    );
    tx.run(forget.bind(user).bind(day).bind(channel)).await.map(drop)
}
