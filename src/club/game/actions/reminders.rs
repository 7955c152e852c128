//! Reminding players of their turns. A player has one reminder in a channel, for all of their slow
//! games there.

use anyhow::Result;

use super::direct::address;
use crate::{
    club::{
        ChannelId, UserId,
        game::{Alarm, Player, StoredGame, store},
        messages::{self, Draft, InteractionToken, State, Subject},
        player, server,
    },
    db::{Reader, Timestamp, Transaction},
};

/// Reminds or warns a player. If they have a reminder in the channel already, it is edited, since
/// only a warning about their most urgent game is worth another ping.
pub(super) async fn nudge(
    tx: &mut Transaction,
    game: &StoredGame,
    user: UserId,
    alarm: Alarm,
    now: Timestamp,
) -> Result<()> {
    if alarm == Alarm::Flag {
        return invite_claim(tx, game, user, now).await;
    }
    let dm = player::dm_channel(tx, user).await?;
    let Some(place) = address(game, user, dm).filter(|place| !place.tokens_only) else {
        return Ok(());
    };
    // A turn that came by DM was its own reminder.
    if (dm.is_some() && alarm == Alarm::Reminder)
        || player::preferences(tx, user).await?.reminders_off
        || server::settings(tx, place.server()).await?.reminders_off
    {
        return Ok(());
    }
    let is_most_urgent = alarm == Alarm::Warning
        && waiting_for(tx, user, place.channel)
            .await?
            .first()
            .is_some_and(|first| first.state.id() == game.state.id());
    let mut standing = messages::naming(tx, user).await?;
    standing
        .retain(|message| message.subject.is_reminder() && message.place.channel == place.channel);
    let needs_ping =
        is_most_urgent || standing.iter().all(|reminder| reminder.delivery.state == State::Blocked);
    for reminder in standing {
        if needs_ping {
            messages::retire(tx, reminder, now).await?;
        } else {
            messages::mark_behind_at(tx, reminder, now).await?;
        }
    }
    if needs_ping {
        let id = game.state.id();
        let subject = if alarm == Alarm::Reminder {
            Subject::Reminder(id, user)
        } else {
            Subject::Warning(id, user)
        };
        messages::announce(tx, Draft::new(subject, place), now).await?;
    }
    Ok(())
}

/// Has a player's reminder drawn again, after a change to a game that they had been reminded of.
pub(super) async fn update(
    tx: &mut Transaction,
    game: &StoredGame,
    user: UserId,
    now: Timestamp,
) -> Result<()> {
    // If the game still waits for them, the change was a new board. The reminder links to that
    // board, so it waits until the board has been posted.
    let at =
        if game.state.last_alarm().is_some() { now + InteractionToken::ANSWER_WINDOW } else { now };
    let place = address(game, user, player::dm_channel(tx, user).await?);
    for message in messages::naming(tx, user).await? {
        if message.subject.is_reminder()
            && place.is_some_and(|place| place.channel == message.place.channel)
        {
            messages::mark_behind_at(tx, message, at).await?;
        }
    }
    Ok(())
}

/// The games that someone is reminded of in a channel, the most urgent first.
pub async fn waiting_for(
    db: &mut Reader,
    user: UserId,
    channel: ChannelId,
) -> Result<Vec<StoredGame>> {
    let mut games = store::live_games_of(db, user).await?;
    let dm = player::dm_channel(db, user).await?;
    games.retain(|game| {
        address(game, user, dm).is_some_and(|place| place.channel == channel)
            && game.state.to_move() == Some(Player::Person(user))
            && game.state.last_alarm().is_some()
    });
    games.sort_by_key(|game| (std::cmp::Reverse(game.state.last_alarm()), game.state.deadline()));
    Ok(games)
}

/// Tells Light that they may claim the win, once the board has been shown. No preference turns this
/// ping off, since a point is at stake.
async fn invite_claim(
    tx: &mut Transaction,
    game: &StoredGame,
    light: UserId,
    now: Timestamp,
) -> Result<()> {
    let Some(place) = game.place_of(light) else { return Ok(()) };
    let subject = Subject::Claim(game.state.id(), light);
    messages::ping(tx, subject, place, None, now + InteractionToken::ANSWER_WINDOW).await
}
