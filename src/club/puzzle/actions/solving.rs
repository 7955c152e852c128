//! Setting a puzzle, and what each try at it changes.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{rating, solves};
use crate::{
    club::{
        AttemptId, Caller, Outcome, Refusal,
        player::{self, Streak},
        puzzle::{
            Day,
            store::{
                attempts::{self, Attempt, PuzzleKind},
                daily,
            },
        },
        rating::Rating,
    },
    db::{Database, Transaction},
    guide::puzzle::Verdict,
    reversi::Position,
};

/// Which puzzle a button belongs to. It is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Series {
    Daily(Day),
    Set(AttemptId),
}

/// What a try has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleProgress {
    /// The solver's rating before and after, if this try was the one that is rated.
    pub rating: Option<[Rating; 2]>,
    /// How many tries the puzzle took, if it is now solved.
    pub tries: Option<u32>,
    pub streak: Option<Streak>,
}

/// Sets the caller a puzzle for practice.
pub async fn begin(
    db: &Database,
    caller: &Caller,
    position: Position,
    kind: PuzzleKind,
) -> Outcome<Series> {
    let mut tx = db.begin(caller).await?;
    let attempt = new_attempt(&mut tx, caller, position, kind).await?;
    attempts::save(&mut tx, &attempt).await?;
    tx.commit().await?;
    Ok(Series::Set(attempt.id))
}

pub(super) async fn new_attempt(
    tx: &mut Transaction,
    caller: &Caller,
    position: Position,
    kind: PuzzleKind,
) -> Result<Attempt> {
    player::remember(tx, caller).await?;
    Ok(Attempt {
        id: AttemptId(tx.next_number("puzzle_attempts").await?),
        user: caller.user,
        position,
        kind,
        wrong_tries: 0,
        last_wrong: None,
        created_at: caller.now,
        solved_at: None,
        given_up_at: None,
        shared_in: None,
        reached: Vec::new(),
    })
}

/// What a puzzle's button is about.
pub struct Tapped {
    pub kind: PuzzleKind,
    pub start: Position,
    /// The later positions that the caller has played their way to.
    reached: Vec<Position>,
}

impl Tapped {
    /// A button's id is input like any other, so its position counts only if the caller has reached
    /// it. That also bounds the work of judging it.
    pub fn has_reached(&self, position: Position) -> bool {
        position == self.start || self.reached.contains(&position)
    }
}

/// Finds the puzzle that a button belongs to.
pub async fn tapped(db: &Database, caller: &Caller, series: Series) -> Outcome<Tapped> {
    let db = &mut db.read().await?;
    let (kind, start, attempt) = match series {
        Series::Daily(day) => {
            let start = daily::of_day(db, day).await?.ok_or(Refusal::Forgotten)?;
            (PuzzleKind::Daily(day), start, attempts::on_day(db, caller.user, day).await?)
        }
        Series::Set(id) => {
            let attempt = attempts::get(db, caller.user, id).await?.ok_or(Refusal::Forgotten)?;
            (attempt.kind, attempt.position, Some(attempt))
        }
    };
    Ok(Tapped { kind, start, reached: attempt.map(|attempt| attempt.reached).unwrap_or_default() })
}

/// Records a try. A puzzle is rated only once: by its first wrong move, or by being solved with
/// none.
pub async fn record(
    db: &Database,
    caller: &Caller,
    series: Series,
    verdict: &Verdict,
) -> Outcome<PuzzleProgress> {
    let mut tx = db.begin(caller).await?;
    let Some(mut attempt) = attempt_in(&mut tx, caller, series).await? else {
        return Ok(PuzzleProgress::default());
    };
    let wrong = match verdict {
        Verdict::KeepGoing(line) => {
            attempt.reach(line.position());
            attempts::save(&mut tx, &attempt).await?;
            tx.commit().await?;
            return Ok(PuzzleProgress::default());
        }
        Verdict::Refuted(line) => line.moves().first().copied(),
        Verdict::Solved(_) => None,
    };
    let is_solved = wrong.is_none() && attempt.given_up_at.is_none();
    let mut progress = PuzzleProgress::default();
    let is_first_try = attempt.wrong_tries == 0;
    if attempt.record(wrong, caller.now) {
        if is_first_try {
            let rated = rating::record(&mut tx, caller.user, attempt.position, is_solved);
            progress.rating = Some(rated.await?);
        }
        attempts::save(&mut tx, &attempt).await?;
    }
    progress.tries = is_solved.then_some(attempt.tries());
    if let PuzzleKind::Daily(day) = attempt.kind
        && is_solved
    {
        solves::note(&mut tx, caller, &attempt).await?;
        progress.streak = Some(extend_streak(&mut tx, caller, day).await?);
    }
    tx.commit().await?;
    Ok(progress)
}

/// Gives a puzzle up, unless it is finished. That is rated as a wrong first try would be.
pub async fn give_up(db: &Database, caller: &Caller, series: Series) -> Outcome<PuzzleProgress> {
    let mut tx = db.begin(caller).await?;
    let mut attempt = attempt_in(&mut tx, caller, series).await?.ok_or(Refusal::Forgotten)?;
    let mut progress = PuzzleProgress::default();
    if attempt.give_up(caller.now) {
        if attempt.wrong_tries == 0 {
            progress.rating =
                Some(rating::record(&mut tx, caller.user, attempt.position, false).await?);
        }
        attempts::save(&mut tx, &attempt).await?;
    }
    tx.commit().await?;
    Ok(progress)
}

/// Finds the caller's attempt at a puzzle. An attempt at the day's puzzle is made on their first
/// move.
async fn attempt_in(
    tx: &mut Transaction,
    caller: &Caller,
    series: Series,
) -> Result<Option<Attempt>> {
    let day = match series {
        Series::Set(id) => return attempts::get(tx, caller.user, id).await,
        Series::Daily(day) => day,
    };
    if let Some(attempt) = attempts::on_day(tx, caller.user, day).await? {
        return Ok(Some(attempt));
    }
    let Some(position) = daily::of_day(tx, day).await? else { return Ok(None) };
    Ok(Some(new_attempt(tx, caller, position, PuzzleKind::Daily(day)).await?))
}

/// Adds `day` to the caller's streak. A puzzle that was begun before midnight and solved after it
/// still counts for its day.
async fn extend_streak(tx: &mut Transaction, caller: &Caller, day: Day) -> Result<Streak> {
    let mut streak = player::streak(tx, caller.user).await?;
    let today = Day::of(caller.now);
    if (today.previous()..=today).contains(&day) {
        streak = streak.after_solving(day, caller.now);
        player::save_streak(tx, caller.user, streak).await?;
    }
    Ok(streak)
}
