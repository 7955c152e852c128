//! Ending a vote game before it is played out.

use super::{closing::act, lookup::find_own};
use crate::{
    club::{
        Caller, GameId, Outcome,
        game::{Action, Actor, Closure, Match, store},
    },
    db::{Database, Unprompted},
};

/// Refuses unless the caller could end the game.
pub async fn check_may_end(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    find_own(&mut db.read().await?, caller, id).await.map(drop)
}

pub async fn end(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let mut game = find_own(&mut tx, caller, id).await?;
    act(&mut tx, &mut game, Actor::Referee, Action::Close(Closure::Aborted), caller.now).await?;
    Ok(tx.commit().await?)
}

/// Ends a game that the caller has just started, because Discord has shown its first board to them
/// alone. Returns whether the game was that new.
pub async fn end_if_new(db: &Database, caller: &Caller, game: &Match) -> Outcome<bool> {
    if game.created_at() != caller.now {
        return Ok(false);
    }
    // This is not the caller's action. Their command has already been recorded by starting the game,
    // and would be refused as a repeat here.
    let mut tx = db.begin(Unprompted).await?;
    let Some(mut new) = store::get(&mut tx, game.id()).await? else { return Ok(false) };
    act(&mut tx, &mut new, Actor::Referee, Action::Close(Closure::Unplayed), caller.now).await?;
    tx.commit().await?;
    Ok(true)
}
