//! Sending each turn of a slow game by DM, to those who have asked for that.

use anyhow::Result;

use super::{audience::own_board, unseen};
use crate::{
    club::{
        Caller, ChannelId, Outcome, Place, UserId,
        game::{
            Listed, Match, Player, StoredGame,
            store::{self, offers},
        },
        messages::{self, Draft, Subject, TrackedMessage},
        player, server,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// Where to tell a player about a game. `dm` is their DM channel if they have asked for DMs, which
/// only a slow game uses.
pub(super) fn address(game: &StoredGame, user: UserId, dm: Option<ChannelId>) -> Option<Place> {
    match dm {
        Some(channel) if game.state.has_slow_clock() => Some(Place::new(None, channel)),
        _ => game.place_of(user),
    }
}

/// Whether a game's board in `place` should offer turns by DM. It does so only at the start of a slow
/// game, and only if no reminder can reach a player there who does not get DMs yet.
pub async fn is_to_be_offered(db: &mut Reader, game: &Match, place: Place) -> Result<bool> {
    if !game.has_slow_clock() || game.have_both_moved() || game.is_over() {
        return Ok(false);
    }
    if !place.tokens_only && !server::settings(db, place.server()).await?.reminders_off {
        return Ok(false);
    }
    for user in game.people() {
        if player::dm_channel(db, user).await?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Starts the caller's DMs in the channel `dm`, and sends the turns that are waiting for them. With
/// `None`, it stops their DMs.
pub async fn set(db: &Database, caller: &Caller, dm: Option<ChannelId>) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let user = caller.user;
    if player::dm_channel(&mut tx, user).await? == dm {
        return Ok(());
    }
    player::remember(&mut tx, caller).await?;
    player::save_dm_channel(&mut tx, user, dm).await?;
    if dm.is_none() {
        unseen::note_dms_stopped(&mut tx, user).await?;
    }
    for game in store::live_games_of(&mut tx, user).await? {
        if game.state.to_move() == Some(Player::Person(user)) {
            send_turn(&mut tx, &game, caller.now).await?;
        }
    }
    // Reminders are drawn again, which retires those that are now in the wrong place.
    for reminder in messages::naming(&mut tx, user).await? {
        if reminder.subject.is_reminder() {
            messages::mark_behind_at(&mut tx, reminder, caller.now).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Sends whoever is to move a new board in place of their last, since only a new message notifies.
pub(super) async fn send_turn(
    tx: &mut Transaction,
    game: &StoredGame,
    now: Timestamp,
) -> Result<()> {
    let state = &game.state;
    if !state.has_slow_clock() || state.is_clock_held() {
        return Ok(());
    }
    let Some(user) = state.to_move().and_then(Player::user) else { return Ok(()) };
    let Some(channel) = player::dm_channel(tx, user).await? else { return Ok(()) };
    let board = own_board(tx, game, user, Place::new(None, channel)).await?;
    messages::post_anew(tx, board, now).await
}

/// Sends a DM for a turn that began while the last DM was still on its way. That one could not be
/// replaced yet, and an edit of it would notify nobody. `shown` is how many moves it showed, if that is known.
pub async fn send_overtaken_turn(
    tx: &mut Transaction,
    posted: &TrackedMessage,
    shown: Option<i64>,
    now: Timestamp,
) -> Result<()> {
    let Subject::Board(id) = posted.subject else { return Ok(()) };
    let Some(game) = store::get(tx, id).await? else { return Ok(()) };
    let is_overtaken = shown != Some(game.state.game().moves().len() as i64);
    if is_overtaken && game.state.turn().is_some() && game.state.turn() == posted.audience.seat {
        send_turn(tx, &game, now).await?;
    }
    Ok(())
}

/// If Discord has refused a DM that a player asked for, stops their DMs and tells them so where
/// they play.
pub async fn fall_back(
    tx: &mut Transaction,
    refused: &TrackedMessage,
    now: Timestamp,
) -> Result<()> {
    if !refused.place.is_dm_with_bot() {
        return Ok(());
    }
    let id = if let Subject::Offer(offer) = refused.subject {
        offers::get(tx, offer).await?.map(|offer| offer.game)
    } else {
        refused.subject.game()
    };
    let Some(id) = id else { return Ok(()) };
    let Some(game) = store::get(tx, id).await? else { return Ok(()) };
    for user in game.state.people() {
        if player::dm_channel(tx, user).await? != Some(refused.place.channel) {
            continue;
        }
        player::save_dm_channel(tx, user, None).await?;
        unseen::note_dms_stopped(tx, user).await?;
        messages::forget(tx, refused.id).await?;
        let notice = Subject::DmRefused(id, user);
        match game.place_of(user) {
            Some(home) if home.tokens_only => {
                messages::hold(tx, Draft::new(notice, home), now).await?
            }
            Some(home) => {
                messages::ping(tx, notice, home, None, now).await?;
                if let Subject::Offer(_) = refused.subject {
                    messages::announce(tx, Draft::new(refused.subject, home), now).await?;
                }
            }
            None => {}
        }
    }
    Ok(())
}

/// Returns the game of a refused DM that the caller has not yet been told of, because the bot
/// cannot post where they play. Each such game is returned only once.
pub async fn take_refusal(db: &Database, caller: &Caller) -> Result<Option<Listed>> {
    let notices = messages::naming(&mut db.read().await?, caller.user).await?;
    let held = notices.iter().find(|notice| {
        matches!(notice.subject, Subject::DmRefused(..)) && notice.place.tokens_only
    });
    let Some(held) = held else { return Ok(None) };
    let Some(id) = held.subject.game() else { return Ok(None) };
    // Forgetting the notice is bookkeeping beside the caller's own action, and must not count as
    // it.
    let mut tx = db.begin(Unprompted).await?;
    messages::forget(&mut tx, held.id).await?;
    let Some(game) = store::get(&mut tx, id).await? else { return Ok(None) };
    let listed = Listed::one(&mut tx, game, caller.into()).await?;
    tx.commit().await?;
    Ok(Some(listed))
}
