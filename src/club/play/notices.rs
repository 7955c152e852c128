//! Telling players that a game has begun or ended without them, or has an offer for them.

use std::time::Duration;

use anyhow::Result;

use super::direct::address;
use crate::{
    club::{
        common::{Caller, OfferId, Place, Token, UserId},
        game::{Action, Actor, Closure, Ending, Match, Player, StoredGame},
        outbox::{self, Draft, Subject},
        player,
    },
    db::{Database, Reader, Timestamp, Transaction},
    reversi::Color,
};

/// Someone who has waited longer than this may have looked away.
pub const ATTENTION: Duration = Duration::from_secs(10);

/// What led to a change.
#[derive(Clone, Copy)]
pub(super) struct Cause<'a> {
    pub actor: Actor,
    pub action: Action,
    pub caller: Option<&'a Caller>,
}

/// Where a player is told about a game.
pub async fn address_of(db: &mut Reader, game: &StoredGame, user: UserId) -> Result<Option<Place>> {
    Ok(address(game, user, player::dm_channel(db, user).await?))
}

/// Pings someone whose game has begun, once its board has been shown.
pub async fn begun(
    tx: &mut Transaction,
    game: &StoredGame,
    user: UserId,
    caller: Option<&Caller>,
    now: Timestamp,
) -> Result<()> {
    let (state, dm) = (&game.state, player::dm_channel(tx, user).await?);
    // A board in a new thread, or one that comes by DM, tells them itself.
    let gets_board = state.is_clock_held()
        || (dm.is_some()
            && state.has_slow_clock()
            && state.to_move() == Some(Player::Person(user)));
    let Some(place) = address(game, user, dm).filter(|_| !gets_board) else { return Ok(()) };
    outbox::ping(tx, Subject::Accepted(state.id(), user), place, caller, now + Token::ANSWER_WINDOW)
        .await
}

/// Takes that ping away once its player has moved.
pub(super) async fn retire_begun(
    tx: &mut Transaction,
    game: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let state = &game.state;
    // By the second move both players are there.
    if state.bot().is_some() || state.game().moves().len() > state.dealt() + 2 {
        return Ok(());
    }
    let has_come =
        |user| state.is_over() || state.color_of(user).is_some_and(|color| state.has_moved(color));
    for message in outbox::about_game(tx, state.id()).await? {
        if matches!(message.subject, Subject::Accepted(_, user) if has_come(user)) {
            outbox::retire(tx, message, now).await?;
        }
    }
    Ok(())
}

/// Posts an offer that was made somewhere else. Where only tokens reach, the board alone shows it.
pub(super) async fn offered(
    tx: &mut Transaction,
    game: &StoredGame,
    offer: OfferId,
    to: Color,
    now: Timestamp,
) -> Result<()> {
    let Some(user) = game.state.players()[to].user() else { return Ok(()) };
    match address_of(tx, game, user).await?.filter(|place| !place.tokens_only) {
        Some(place) => outbox::announce(tx, Draft::new(Subject::Offer(offer), place), now).await,
        None => Ok(()),
    }
}

/// Pings the players who did not watch their game end, once its board has been shown.
pub(super) async fn ended(
    tx: &mut Transaction,
    game: &StoredGame,
    ending: Ending,
    cause: Cause<'_>,
    now: Timestamp,
) -> Result<()> {
    let state = &game.state;
    let is_news = match ending {
        _ if state.bot().is_some() => false,
        Ending::PlayedOut => !state.has_live_clock(),
        Ending::Closed(Closure::SetAside) => matches!(cause.action, Action::Close(_)),
        Ending::Closed(closure) => {
            matches!(
                closure,
                Closure::Aborted | Closure::Cancelled | Closure::Damaged | Closure::Unseen(_)
            )
        }
        // The ruling's own announcement pings them.
        Ending::Ruled(_) => false,
        Ending::Resigned(_) | Ending::TimedOut(_) | Ending::AgreedDraw => true,
    };
    let knows = match (cause.actor, cause.action) {
        (Actor::Person(user), _) => Some(user),
        (_, Action::ResignFor(color)) => state.players()[color].user(),
        _ => None,
    };
    let mut told = Vec::new();
    for user in state.people().filter(|&user| is_news && Some(user) != knows) {
        told.extend(address_of(tx, game, user).await?.map(|place| (Some(user), place)));
    }
    if let [(_, one), (_, other)] = told[..]
        && one == other
        && game.venue.shared().is_some()
    {
        told = vec![(None, one)];
    }
    for (user, place) in told {
        outbox::ping(
            tx,
            Subject::Ended(state.id(), user),
            place,
            cause.caller,
            now + Token::ANSWER_WINDOW,
        )
        .await?;
    }
    Ok(())
}

/// Pings the caller's opponent, because chat has pushed the board of their last move out of sight.
pub async fn ended_out_of_sight(db: &Database, caller: &Caller, game: &Match) -> Result<()> {
    let opponent = game.people().find(|&player| player != caller.user);
    let mut tx = db.begin().await?;
    let notice = Subject::Ended(game.id(), opponent);
    // It is sent sooner, once the board has been shown.
    let latest = caller.now + Token::ANSWER_WINDOW;
    outbox::ping(&mut tx, notice, caller.place, Some(caller), latest).await?;
    Ok(tx.commit().await?)
}
