//! Moving a new game into a thread.
//!
//! The game's first message is posted in the channel, and the thread is started from it. Discord
//! allows one thread a message, so a retry cannot make two:
//! <https://discord.com/developers/docs/resources/channel#start-thread-from-message>.

use std::time::Duration;

use anyhow::Result;

use super::{audience::shared_board, effects::apply, notices};
use crate::{
    club::{
        ChannelId, GameId, Outcome, Place,
        game::{self, Action, Actor, Listed, Venue, Viewer, store::archiving},
        messages::{self, Audience, Subject},
        tournament,
    },
    db::{Database, Timestamp, Unprompted},
};

const RETRY: Duration = Duration::from_secs(2);
/// How long a game waits for its thread. This is enough for the first messages of the largest round
/// to get past the rate limit.
const PATIENCE: Duration = Duration::from_secs(90);

/// How an attempt to start a game's thread went.
pub enum Threaded {
    In(ChannelId),
    /// The game stays in its channel.
    No,
    /// The thread cannot be started yet, and is worth another try.
    Later,
}

/// A game that is waiting for its thread, and whether its first message may still be on its way.
pub async fn awaiting_thread(db: &Database, id: GameId) -> Result<Option<(Listed, bool)>> {
    let mut db = db.read().await?;
    let Some(game) = game::store::get(&mut db, id).await?.filter(|game| game.state.is_clock_held())
    else {
        return Ok(None);
    };
    let Some(Place { channel, .. }) = game.venue.shared() else { return Ok(None) };
    let messages = messages::messages_of(&mut db, Subject::Board(id)).await?;
    let is_on_its_way = messages.iter().any(|message| message.delivery.state.due().is_some());
    Ok(Some((Listed::one(&mut db, game, Viewer { user: None, channel }).await?, is_on_its_way)))
}

/// Moves a game into its thread or leaves it in its channel, and starts its clock. If the thread
/// may still come, this only plans the next try.
pub async fn settle(db: &Database, id: GameId, threaded: Threaded, now: Timestamp) -> Outcome<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(mut game) =
        game::store::get(&mut tx, id).await?.filter(|game| game.state.is_clock_held())
    else {
        return Ok(());
    };
    let Some(mut place) = game.venue.shared() else { return Ok(()) };
    match threaded {
        Threaded::Later if now.since(game.state.created_at()) < PATIENCE => {
            game::store::save_place(&mut tx, id, place, Some(now + RETRY)).await?;
            return Ok(tx.commit().await?);
        }
        Threaded::In(thread) => {
            messages::reassign(
                &mut tx,
                Subject::Board(id),
                Subject::ThreadLink(id),
                Audience::default(),
                now,
            )
            .await?;
            place = Place { channel: thread, parent: Some(place.channel), ..place };
            game.venue = Venue::Shared(place);
            archiving::note_opened(&mut tx, place).await?;
            let board = shared_board(&mut tx, &game, place).await?;
            messages::announce(&mut tx, board, now).await?;
        }
        Threaded::No | Threaded::Later => {}
    }
    game::store::save_place(&mut tx, id, place, None).await?;
    apply(&mut tx, &mut game, Actor::Referee, Action::ReleaseClock, now.into()).await?;
    // With no thread, the players need a ping in place of the thread's first board. In a tournament
    // that has rounds, the round's message has pinged them already.
    let event = game.state.terms().tournament;
    let has_round = event.is_some() && !tournament::store::is_league(&mut tx, event).await?;
    if place.parent.is_none() && game.state.bot().is_none() && !has_round && !game.state.is_over() {
        for user in game.state.people() {
            notices::begun(&mut tx, &game, user, None, now).await?;
        }
    }
    Ok(tx.commit().await?)
}
