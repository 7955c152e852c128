//! Finding the vote game that a caller means.

use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, ensure,
        game::{StoredGame, actions::lookup},
        vote::store::poll::{self, Poll},
    },
    db::Reader,
};

/// Finds a vote game that is played in the caller's channel.
pub(super) async fn find(
    db: &mut Reader,
    caller: &Caller,
    id: GameId,
) -> Outcome<(StoredGame, Poll)> {
    let game = lookup::visible(db, caller, id).await?;
    ensure!(game.venue.is_shared_in(caller.place.channel), Refusal::Spectator(id));
    let poll = poll::get(db, id).await?.ok_or(Refusal::Spectator(id))?;
    Ok((game, poll))
}

/// Finds a live vote game that the caller may end: as its starter, as a moderator, or because it has
/// been abandoned.
pub(super) async fn find_own(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<StoredGame> {
    let (game, poll) = find(db, caller, id).await?;
    ensure!(!game.state.is_over(), Refusal::GameOver(id));
    let is_in_charge = poll.starter == Some(caller.user) || caller.is_moderator;
    ensure!(is_in_charge || poll.is_abandoned(&game.state, caller.now), Refusal::NotStarter);
    Ok(game)
}
