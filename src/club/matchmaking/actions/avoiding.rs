//! People who are never to be paired again. The one who is avoided is not told.

use anyhow::Result;
use sqlx::query;

use super::closing::close;
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId,
        game::actions::lookup,
        matchmaking::{rules::SearchStatus, store},
    },
    db::{Database, Reader},
};

/// Sets whether the caller avoids their opponent in a game.
pub async fn set(db: &Database, caller: &Caller, id: GameId, avoids: bool) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let game = lookup::visible(&mut tx, caller, id).await?.state;
    let color = game.color_of(caller.user).ok_or(Refusal::Spectator(id))?;
    let other = game.players()[!color].user().ok_or(Refusal::OpponentGone)?;
    let change = query(match avoids {
        true => "INSERT INTO avoided (avoider_id, other_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        false => "DELETE FROM avoided WHERE avoider_id = $1 AND other_id = $2",
    });
    tx.run(change.bind(caller.user).bind(other)).await?;
    if avoids {
        for rematch in store::open_rematches_between(&mut tx, caller.user, other).await? {
            let status = if rematch.user == other {
                SearchStatus::Declined
            } else {
                SearchStatus::Cancelled
            };
            close(&mut tx, &rematch, status, caller.now).await?;
        }
    }
    Ok(tx.commit().await?)
}

pub(super) async fn avoids(db: &mut Reader, avoider: UserId, other: UserId) -> Result<bool> {
    let find = query("SELECT other_id FROM avoided WHERE avoider_id = $1 AND other_id = $2");
    db.exists(find.bind(avoider).bind(other)).await
}

/// The names of those whom someone avoids, which is all that they may learn of them.
pub async fn names(db: &mut Reader, user: UserId) -> Result<Vec<String>> {
    db.column(query("SELECT name FROM avoided JOIN players ON id = other_id WHERE avoider_id = $1 ORDER BY name").bind(user)).await
}
