//! Setting someone their own mistakes again, after gaps that grow as they learn them.

use super::solving::{Series, new_attempt};
use crate::{
    club::{
        AttemptId, Caller, Outcome, Refusal, ensure,
        puzzle::next_due,
        puzzle::store::{
            attempts::{self, PuzzleKind},
            mistakes::{self, Mistake},
        },
    },
    db::{Database, Timestamp},
    reversi::Square,
};

/// What came of solving a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mended {
    /// When it comes back, or `None` if it is learnt.
    pub due_at: Option<Timestamp>,
    /// How many of the solver's other mistakes are due now.
    pub others_due: usize,
}

/// Sets the caller the next of their mistakes that is due.
pub async fn begin(db: &Database, caller: &Caller) -> Outcome<(Series, Mistake)> {
    let mut tx = db.begin(caller).await?;
    let next = mistakes::next(&mut tx, caller.user, caller.now).await?;
    let mistake = next.ok_or(Refusal::NoMistakes)?;
    let due_at = mistake.due_at.ok_or(Refusal::NoMistakes)?;
    ensure!(due_at <= caller.now, Refusal::NoMistakeDue(due_at));
    let (position, played) = mistake.puzzle()?;
    let attempt = new_attempt(&mut tx, caller, position, PuzzleKind::Mistake(played)).await?;
    attempts::save(&mut tx, &attempt).await?;
    mistakes::mark_asked(&mut tx, caller.user, position, caller.now).await?;
    tx.commit().await?;
    Ok((Series::Set(attempt.id), mistake))
}

/// Records a try, which is the move `wrong` or else the right one. Returns what came of a right one.
/// A mistake is never rated, because its review has already shown the answer.
pub async fn record(
    db: &Database,
    caller: &Caller,
    id: AttemptId,
    wrong: Option<Square>,
) -> Outcome<Option<Mended>> {
    let mut tx = db.begin(caller).await?;
    let mut attempt = attempts::get(&mut tx, caller.user, id).await?.ok_or(Refusal::Forgotten)?;
    let position = attempt.position;
    let mistake = mistakes::get(&mut tx, caller.user, position).await?.ok_or(Refusal::Forgotten)?;
    let mut due_at = mistake.due_at;
    let is_new = attempt.record(wrong, caller.now);
    // Solving it again on an old message, before it is due, earns no longer rest.
    if is_new && due_at.is_some_and(|due_at| due_at <= caller.now) {
        let solves = if attempt.wrong_tries == 0 { mistake.solves + 1 } else { 0 };
        if wrong.is_none() {
            due_at = next_due(solves, caller.now);
        }
        mistakes::schedule(&mut tx, caller.user, position, solves, due_at).await?;
    }
    attempts::save(&mut tx, &attempt).await?;
    let others_due = mistakes::count_due(&mut tx, caller.user, caller.now).await?;
    tx.commit().await?;
    Ok(wrong.is_none().then_some(Mended { due_at, others_due }))
}

/// Gives a mistake up, so that its rests start again from the shortest.
pub async fn give_up(db: &Database, caller: &Caller, id: AttemptId) -> Outcome<Mended> {
    let mut tx = db.begin(caller).await?;
    let mut attempt = attempts::get(&mut tx, caller.user, id).await?.ok_or(Refusal::Forgotten)?;
    let position = attempt.position;
    let mistake = mistakes::get(&mut tx, caller.user, position).await?.ok_or(Refusal::Forgotten)?;
    let mut due_at = mistake.due_at;
    if attempt.give_up(caller.now) {
        due_at = next_due(0, caller.now);
        mistakes::schedule(&mut tx, caller.user, position, 0, due_at).await?;
        attempts::save(&mut tx, &attempt).await?;
    }
    let others_due = mistakes::count_due(&mut tx, caller.user, caller.now).await?;
    tx.commit().await?;
    Ok(Mended { due_at, others_due })
}
