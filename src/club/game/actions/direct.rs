//! Sending each turn of a slow game by DM, to those who have asked for that.

use anyhow::Result;

use super::{audience::own_board, unseen};
use crate::{
    club::{
        Caller, ChannelId, Outcome, Place, UserId,
        game::{
            Listed, Player, StoredGame,
            store::{self, offers},
        },
        messages::{self, Draft, Subject, TrackedMessage},
        player,
    },
    db::{Database, Timestamp, Transaction, Unprompted},
};

/// Where to tell a player, who has asked for DMs if `dm` is given, about a game.
pub(super) fn address(game: &StoredGame, user: UserId, dm: Option<ChannelId>) -> Option<Place> {
    let dm = dm.filter(|_| game.state.has_slow_clock());
    dm.map(|channel| Place::new(None, channel)).or(game.place_of(user))
}

/// Starts the caller's DMs, with the turns that are waiting for them, or with `None` stops them.
pub async fn set(db: &Database, caller: &Caller, dm: Option<ChannelId>) -> Outcome<()> {
    let (mut tx, user) = (db.begin(caller).await?, caller.user);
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
    // Those that are now in the wrong place are spent.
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
    let mover = state.to_move().and_then(Player::user);
    let Some(user) = mover.filter(|_| state.has_slow_clock() && !state.is_clock_held()) else {
        return Ok(());
    };
    let Some(channel) = player::dm_channel(tx, user).await? else { return Ok(()) };
    let board = own_board(tx, game, user, Place::new(None, channel)).await?;
    messages::post_anew(tx, board, now).await
}

/// Goes back to the channel, and says so there, if `refused` was a DM that someone had asked for.
pub async fn fall_back(
    tx: &mut Transaction,
    refused: &TrackedMessage,
    now: Timestamp,
) -> Result<()> {
    let id = match refused.subject {
        _ if !refused.place.is_dm_with_bot() => None,
        Subject::Offer(offer) => offers::get(tx, offer).await?.map(|offer| offer.game),
        subject => subject.game(),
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

/// The game of a refused DM that the caller has not heard of, because only tokens reach its place. It is given once.
pub async fn take_refusal(db: &Database, caller: &Caller) -> Result<Option<Listed>> {
    let notices = messages::naming(&mut db.read().await?, caller.user).await?;
    let held = notices.iter().find(|notice| {
        matches!(notice.subject, Subject::DmRefused(..)) && notice.place.tokens_only
    });
    let Some((held, id)) = held.and_then(|held| Some((held, held.subject.game()?))) else {
        return Ok(None);
    };
    let mut tx = db.begin(Unprompted).await?;
    messages::forget(&mut tx, held.id).await?;
    let Some(game) = store::get(&mut tx, id).await? else { return Ok(None) };
    let listed = Listed::one(&mut tx, game, caller.into()).await?;
    tx.commit().await?;
    Ok(Some(listed))
}
