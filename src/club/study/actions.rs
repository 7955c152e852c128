//! Posting an analysis board, and moving on it.

use super::store::{self, Study};
use crate::{
    club::{
        Caller, Outcome, Refusal, Revision, StudyId, coach::actions::fair_play::Guard, game, player,
    },
    db::Database,
    reversi::{Game, Position, neighbourhood::Neighbourhood},
};

/// No position is near a game whose board has this many discs more or fewer.
const TOO_FAR: i64 = 6;

pub async fn post(db: &Database, caller: &Caller, line: Game) -> Outcome<Study> {
    let mut tx = db.begin(caller).await?;
    player::remember_language(&mut tx, caller).await?;
    let id = StudyId(tx.next_number("studies").await?);
    let study = Study {
        id,
        revision: Revision(0),
        shown: line.moves().len(),
        line,
        mover: Some(caller.user),
    };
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

/// Whether a board's position is near a game that people are playing in the caller's server or
/// conversation, or near one of the games of whoever moved there.
pub async fn is_near_a_game(db: &Database, caller: &Caller, study: &Study) -> Outcome<bool> {
    let db = &mut db.read().await?;
    let position = study.line.first(study.shown).position();
    if let Some(mover) = study.mover
        && Guard::of(db, mover).await?.allow(position).is_err()
    {
        return Ok(true);
    }
    let moves = i64::from(Position::START.empties().len()) - i64::from(position.empties().len());
    let live =
        game::store::guarded_games_around(db, caller.place, moves - TOO_FAR..=moves + TOO_FAR)
            .await?;
    let mut neighbourhoods =
        live.iter().filter_map(|stored| Neighbourhood::of(stored.state.game()));
    Ok(neighbourhoods.any(|near| near.contains(position)))
}
