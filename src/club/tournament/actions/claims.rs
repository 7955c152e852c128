//! Claiming a game for which Dark has not turned up.

use crate::{
    club::{
        Caller, GameId, Outcome, Refusal,
        game::{self, Action, Actor, When},
    },
    db::Database,
};

/// Light claims the win after Dark's flag has fallen before the first move.
pub async fn claim_win(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let mut game = game::store::get(&mut tx, id).await?.ok_or(Refusal::NoSuchGame(id))?;
    let when = When { acted: caller.acted_at, now: caller.now };
    game::apply(&mut tx, &mut game, Actor::Person(caller.user), Action::ClaimWin, when).await?;
    Ok(tx.commit().await?)
}
