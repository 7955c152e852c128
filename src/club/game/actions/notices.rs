//! Telling players that a game has begun or ended without them, or has an offer for them.

use std::time::Duration;

use anyhow::Result;

use super::{direct::address, opening::opens_with_all_the_others};
use crate::{
    club::{
        Caller, OfferId, Place, UserId,
        game::{Action, Actor, Closure, Ending, Match, Player, StoredGame},
        messages::{self, Draft, InteractionToken, Subject},
        player,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    reversi::Color,
};

/// Someone who has waited longer than this may have looked away.
pub const ATTENTION: Duration = Duration::from_secs(10);

/// What led to a change.
#[derive(Clone, Copy)]
pub(super) struct Trigger<'a> {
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
    let state = &game.state;
    let dm = player::dm_channel(tx, user).await?;
    // A board in a new thread, or one that comes by DM, tells them itself.
    let gets_board = state.is_clock_held()
        || (dm.is_some()
            && state.has_slow_clock()
            && state.to_move() == Some(Player::Person(user)));
    if gets_board {
        return Ok(());
    }
    let Some(place) = address(game, user, dm) else { return Ok(()) };
    messages::ping(
        tx,
        Subject::Accepted(state.id(), user),
        place,
        caller,
        now + InteractionToken::ANSWER_WINDOW,
    )
    .await
}

/// Takes away the ping that said a game had begun, once its player has moved or the game is over.
pub(super) async fn retire_begun(
    tx: &mut Transaction,
    game: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let state = &game.state;
    // Both players have come by the second move, so after that no ping is left.
    if state.bot().is_some() || state.game().moves().len() > state.dealt() + 2 {
        return Ok(());
    }
    let has_come =
        |user| state.is_over() || state.color_of(user).is_some_and(|color| state.has_moved(color));
    for message in messages::about_game(tx, state.id()).await? {
        if matches!(message.subject, Subject::Accepted(_, user) if has_come(user)) {
            messages::retire(tx, message, now).await?;
        }
    }
    Ok(())
}

/// Posts an offer where its recipient plays. If the bot cannot post there, the board alone shows
/// the offer.
pub(super) async fn offered(
    tx: &mut Transaction,
    game: &StoredGame,
    offer: OfferId,
    to: Color,
    now: Timestamp,
) -> Result<()> {
    let Some(user) = game.state.players()[to].user() else { return Ok(()) };
    match address_of(tx, game, user).await?.filter(|place| !place.tokens_only) {
        Some(place) => messages::announce(tx, Draft::new(Subject::Offer(offer), place), now).await,
        None => Ok(()),
    }
}

/// Pings the players who did not watch their game end, once its board has been shown.
pub(super) async fn ended(
    tx: &mut Transaction,
    game: &StoredGame,
    ending: Ending,
    trigger: Trigger<'_>,
    now: Timestamp,
) -> Result<()> {
    let state = &game.state;
    let is_news = match ending {
        _ if state.bot().is_some() => false,
        Ending::PlayedOut => !state.has_live_clock(),
        Ending::Closed(Closure::SetAside) => matches!(trigger.action, Action::Close(_)),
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
    // The cancellation of a slow league pings each player once, for all of their games.
    let is_cancelled = ending == Ending::Closed(Closure::Cancelled);
    if !is_news || (is_cancelled && opens_with_all_the_others(tx, state.terms()).await?) {
        return Ok(());
    }
    // Whoever ended the game needs no telling.
    let knows = match (trigger.actor, trigger.action) {
        (Actor::Person(user), _) => Some(user),
        (_, Action::ResignFor(color)) => state.players()[color].user(),
        _ => None,
    };
    let mut told = Vec::new();
    for user in state.people().filter(|&user| Some(user) != knows) {
        if let Some(place) = address_of(tx, game, user).await? {
            told.push((Some(user), place));
        }
    }
    // Two players who share a place get one ping between them.
    if let [(_, one), (_, other)] = told[..]
        && one == other
        && game.venue.shared().is_some()
    {
        told = vec![(None, one)];
    }
    for (user, place) in told {
        messages::ping(
            tx,
            Subject::Ended(state.id(), user),
            place,
            trigger.caller,
            now + InteractionToken::ANSWER_WINDOW,
        )
        .await?;
    }
    Ok(())
}

/// Pings the caller's opponent, because chat has pushed the board of their last move out of sight.
pub async fn ended_out_of_sight(db: &Database, caller: &Caller, game: &Match) -> Result<()> {
    let opponent = game.people().find(|&player| player != caller.user);
    // The caller's move is committed already, and this ping must not count as their action.
    let mut tx = db.begin(Unprompted).await?;
    let notice = Subject::Ended(game.id(), opponent);
    // The ping is sent sooner, once the board has been shown.
    let latest = caller.now + InteractionToken::ANSWER_WINDOW;
    messages::ping(&mut tx, notice, caller.place, Some(caller), latest).await?;
    Ok(tx.commit().await?)
}
