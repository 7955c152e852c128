//! Choosing never to be paired with someone again. The person who is avoided is not told.

use super::closing::close;
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal,
        game::actions::lookup,
        matchmaking::{
            rules::SearchStatus,
            store::{self, avoided},
        },
    },
    db::Database,
};

/// Sets whether the caller avoids their opponent in a game.
pub async fn set(db: &Database, caller: &Caller, id: GameId, avoids: bool) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let game = lookup::visible(&mut tx, caller, id).await?.state;
    let color = game.color_of(caller.user).ok_or(Refusal::Spectator(id))?;
    let other = game.players()[!color].user().ok_or(Refusal::OpponentGone)?;
    if avoids {
        avoided::add(&mut tx, caller.user, other).await?;
        for rematch in store::open_rematches_between(&mut tx, caller.user, other).await? {
            let status = if rematch.user == other {
                SearchStatus::Declined
            } else {
                SearchStatus::Cancelled
            };
            close(&mut tx, &rematch, status, caller.now).await?;
        }
    } else {
        avoided::remove(&mut tx, caller.user, other).await?;
    }
    Ok(tx.commit().await?)
}
