//! Finding the vote game that a caller means.

use crate::{
    club::{
        Caller, GameId, Outcome, Refusal,
        game::{StoredGame, actions::lookup},
        vote::store::poll::{self, Poll},
    },
    db::Reader,
};

/// One that is played in the caller's channel.
pub(super) async fn find(
    db: &mut Reader,
    caller: &Caller,
    id: GameId,
) -> Outcome<(StoredGame, Poll)> {
    let game = lookup::visible(db, caller, id).await?;
    let poll = poll::get(db, id).await?.filter(|_| game.venue.is_shared_in(caller.place.channel));
    Ok((game, poll.ok_or(Refusal::Spectator(id))?))
}

/// A live one that the caller is in charge of.
pub(super) async fn find_own(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<StoredGame> {
    let (game, poll) = find(db, caller, id).await?;
    Refusal::GameOver(id).when(game.state.is_over())?;
    Refusal::NotStarter.when(poll.starter != Some(caller.user) && !caller.is_moderator)?;
    Ok(game)
}
