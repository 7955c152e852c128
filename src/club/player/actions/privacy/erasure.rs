//! Deleting all that is stored about a person.

use anyhow::Result;

use super::scrubbing;
use crate::{
    club::{
        Caller, Outcome, UserId, challenge,
        game::{self, Action, Actor},
        matchmaking,
        messages::{self, Audience, Subject},
        player::store::erasure,
        puzzle::actions::solves,
        rating,
        tournament::{self, Tournament},
        vote::store::poll,
    },
    db::{Database, Timestamp, Transaction},
};

/// Resigns the caller's games, withdraws them from tournaments, and removes their id everywhere.
pub async fn erase(db: &Database, caller: &Caller) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let user = caller.user;
    let now = caller.now;
    for id in tournament::store::listing::naming(&mut tx, user).await? {
        if let Some(open) = tournament::store::get(&mut tx, id).await?.filter(Tournament::is_open)
            && open.seat_of(user).is_some_and(|seat| !open.entrant(seat).is_withdrawn())
        {
            tournament::take_out(&mut tx, &open, user, now).await?;
        }
    }
    for listed in game::store::live_games_of(&mut tx, user).await? {
        if let Some(mut live) = game::store::get(&mut tx, listed.state.id()).await?
            && let Some(color) = listed.state.color_of(user)
        {
            game::apply(&mut tx, &mut live, Actor::Referee, Action::ResignFor(color), now.into())
                .await?;
        }
    }
    for challenge in challenge::store::naming(&mut tx, user).await? {
        let subject = Subject::Challenge(challenge.id);
        messages::reassign(&mut tx, subject, Subject::ErasedChallenge, Audience::default(), now)
            .await?;
    }
    matchmaking::end_all_of(&mut tx, user, now).await?;
    let mut own_messages = messages::naming(&mut tx, user).await?;
    own_messages.extend(messages::own_boards(&mut tx, user).await?);
    for message in own_messages {
        messages::retire(&mut tx, message, now).await?;
    }
    delete_games_of_nobody_else(&mut tx, user, now).await?;
    game::actions::sharing::redraw_posts_of(&mut tx, user, now).await?;
    solves::redraw_posts_of(&mut tx, user, now).await?;
    for voted_in in poll::live_games_of(&mut tx, user).await? {
        messages::mark_behind(&mut tx, Subject::Board(voted_in), now).await?;
    }
    rating::restart_rerates(&mut tx, now).await?;
    erasure::delete_player(&mut tx, user).await?;
    erasure::plan_scrub(&mut tx, now).await?;
    tx.commit().await?;
    // The erasure stands even if this fails, and the scheduler tries again.
    if let Err(error) = scrubbing::scrub(db).await {
        tracing::warn!("cannot empty the database's log yet: {error:#}");
    }
    Ok(())
}

/// Deletes the games in their DMs in which no other person is left. Nobody could look those up,
/// and the id of a DM channel tells who someone is as surely as their own id does.
async fn delete_games_of_nobody_else(
    tx: &mut Transaction,
    user: UserId,
    now: Timestamp,
) -> Result<()> {
    // A board that has not shown the end of its game would be left with buttons that do nothing.
    for message in erasure::unfinished_messages_of_lone_games(tx, user).await? {
        messages::retire(tx, message, now).await?;
    }
    erasure::delete_lone_games(tx, user).await
}
