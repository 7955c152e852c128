//! The rows of `daily_puzzles`, and finding a day's puzzle when it is first needed.

use anyhow::{Context, Result};
use sqlx::query;

use crate::{
    club::puzzle::Day,
    db::{Database, Reader, Unprompted, composed},
    guide::puzzle::{of_weekday, solution},
    reversi::{Game, Position, notation},
    workers::{Requester, Workers},
};

/// The day of puzzle 1: 1 January 2026.
const FIRST: Day = Day(20_454);

/// The number by which players know a day's puzzle.
pub fn number(day: Day) -> i32 {
    (day.0 - FIRST.0 + 1) as i32
}

pub async fn of_day(db: &mut Reader, day: Day) -> Result<Option<Position>> {
    Ok(stored(db, "board", day).await?.map(|game| game.position()))
}

/// The puzzle, played out with best play.
pub async fn solution_of(db: &mut Reader, day: Day) -> Result<Option<Game>> {
    stored(db, "solution", day).await
}

async fn stored(db: &mut Reader, column: &str, day: Day) -> Result<Option<Game>> {
    let find =
        format!("SELECT {column} FROM daily_puzzles WHERE day = $1 AND {column} IS NOT NULL");
    let text: Option<String> = db.column(composed(find).bind(day)).await?.pop();
    Ok(text.map(|text| text.parse()).transpose()?)
}

/// The day's puzzle, which is found and stored first if nobody has asked for it yet.
pub async fn prepare(db: &Database, workers: &Workers, day: Day) -> Result<Position> {
    // Everyone who asks meanwhile waits for the one search.
    static TURN: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _turn = TURN.lock().await;
    if let Some(known) = solution_of(&mut db.read().await?, day).await? {
        return Ok(known.start());
    }
    let unsolved = of_day(&mut db.read().await?, day).await?;
    let find = move || {
        solution(unsolved.unwrap_or_else(|| of_weekday(day.days_from_monday(), day.0 as u64)))
    };
    let found = workers.find_puzzle(Requester::NOBODY, find).await?;
    let mut tx = db.begin(Unprompted).await?;
    let first = query(
        "INSERT INTO daily_puzzles (day, board, solution) VALUES ($1, $2, $3)
         ON CONFLICT (day) DO UPDATE SET solution = excluded.solution WHERE daily_puzzles.board = excluded.board",
    );
    tx.run(first.bind(day).bind(found.start().to_string()).bind(notation::write(&found))).await?;
    let puzzle = of_day(&mut tx, day).await?.context("the day's puzzle vanished")?;
    tx.commit().await?;
    Ok(puzzle)
}
