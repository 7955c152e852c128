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

/// Ends a game whose first board Discord has shown to its starter alone. Says whether it was that.
pub async fn end_if_new(db: &Database, caller: &Caller, game: &Match) -> Outcome<bool> {
    let mut tx = db.begin(Unprompted).await?;
    let stored = store::get(&mut tx, game.id()).await?;
    let Some(mut new) = stored.filter(|_| game.created_at() == caller.now) else {
        return Ok(false);
    };
    act(&mut tx, &mut new, Actor::Referee, Action::Close(Closure::Unplayed), caller.now).await?;
    tx.commit().await?;
    Ok(true)
}
