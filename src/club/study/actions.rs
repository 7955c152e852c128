//! Posting an analysis board, and moving on it.

use super::store::{self, Study};
use crate::{
    club::{Caller, Outcome, Refusal, Revision, StudyId, game, player},
    db::Database,
    reversi::{Game, Position, neighbourhood::Neighbourhood},
};

/// No position is near a game whose board has this many discs more or fewer.
const TOO_FAR: u8 = 6;

pub async fn post(db: &Database, caller: &Caller, line: Game, shown: usize) -> Outcome<Study> {
    let mut tx = db.begin(caller).await?;
    player::remember_language(&mut tx, caller).await?;
    let id = StudyId(tx.next_number("studies").await?);
    let study = Study { id, revision: Revision(0), line, shown, mover: Some(caller.user) };
    store::save(&mut tx, &study, caller.now).await?;
    caller.require_public_message()?;
    tx.commit().await?;
    Ok(study)
}

/// What came of a tap on a posted board.
pub enum StudyTap {
    Applied(Study),
    /// The board had changed since the tapper saw it, and stands like this.
    Stale(Study),
}

/// Gives a board the line and the number of moves shown that `step` makes of it, if it is still at
/// the revision that was `seen`.
pub async fn advance(
    db: &Database,
    caller: &Caller,
    id: StudyId,
    seen: Revision,
    step: impl FnOnce(&Study) -> (Game, usize),
) -> Outcome<StudyTap> {
    let mut tx = db.begin(caller).await?;
    let study = store::get(&mut tx, id).await?.ok_or(Refusal::Forgotten)?;
    if study.revision != seen {
        return Ok(StudyTap::Stale(study));
    }
    player::remember_language(&mut tx, caller).await?;
    let (line, shown) = step(&study);
    let study = Study { id, revision: Revision(seen.0 + 1), line, shown, mover: Some(caller.user) };
    store::save(&mut tx, &study, caller.now).await?;
    tx.commit().await?;
    Ok(StudyTap::Applied(study))
}

/// Whether a position is near a game that people are playing in the caller's server or conversation.
pub async fn is_near_a_game_here(
    db: &Database,
    caller: &Caller,
    position: Position,
) -> Outcome<bool> {
    let live = game::store::guarded_games_around(&mut db.read().await?, caller.place).await?;
    let is_at_that_stage =
        |game: &&Game| game.position().empties().len().abs_diff(position.empties().len()) < TOO_FAR;
    let games = live.iter().map(|stored| stored.state.game()).filter(is_at_that_stage);
    Ok(games.filter_map(Neighbourhood::of).any(|near| near.contains(position)))
}
