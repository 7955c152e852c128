use anyhow::Result;
use sqlx::query;

use super::scrubbing;
use crate::{
    club::{
        Caller, Outcome, UserId, challenge,
        game::{self, Action, Actor},
        matchmaking,
        messages::{self, Audience, Subject, TrackedMessage},
        puzzle::actions::solves,
        rating,
        tournament::{self, Tournament},
        vote::store::poll,
    },
    db::{Database, Timestamp, Transaction, composed},
};

/// Resigns the caller's games, withdraws them from tournaments, and removes their id everywhere.
pub async fn erase(db: &Database, caller: &Caller) -> Outcome<()> {
    let (mut tx, user, now) = (db.begin(caller).await?, caller.user, caller.now);
    for id in tournament::store::listing::naming(&mut tx, user).await? {
        if let Some(open) = tournament::store::get(&mut tx, id).await?.filter(Tournament::is_open)
            && open.seat_of(user).is_some_and(|seat| !open.entrant(seat).is_withdrawn())
        {
            tournament::take_out(&mut tx, &open, user, now).await?;
        }
    }
    for listed in game::store::live_games_of(&mut tx, user).await? {
        if let Some((mut live, color)) =
            game::store::get(&mut tx, listed.state.id()).await?.zip(listed.state.color_of(user))
        {
            game::apply(&mut tx, &mut live, Actor::Referee, Action::ResignFor(color), now.into())
                .await?;
        }
    }
    for challenge in challenge::store::naming(&mut tx, user).await? {
        messages::reassign(
            &mut tx,
            Subject::Challenge(challenge.id),
            Subject::ErasedChallenge,
            Audience::default(),
            now,
        )
        .await?;
    }
    matchmaking::end_all_of(&mut tx, user, now).await?;
    for notice in
        [messages::naming(&mut tx, user).await?, messages::own_boards(&mut tx, user).await?]
            .concat()
    {
        messages::retire(&mut tx, notice, now).await?;
    }
    delete_games_of_nobody_else(&mut tx, user, now).await?;
    solves::redraw_posts_of(&mut tx, user, now).await?;
    for voted_in in poll::live_games_of(&mut tx, user).await? {
        messages::mark_behind(&mut tx, Subject::Board(voted_in), now).await?;
    }
    rating::restart_rerates(&mut tx, now).await?;
    // Every column that names a person has a foreign key that clears it or deletes its row.
    tx.run(query("DELETE FROM players WHERE id = $1").bind(user)).await?;
    scrubbing::plan(&mut tx, now).await?;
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
    // The `+ 0` has the player's games looked through, and not all that are outside servers.
    let in_a_dm = "guild_id + 0 IS NULL AND is_found = 0";
    let games = format!(
        "SELECT id FROM games WHERE dark_id = $1 AND light_id + 0 IS NULL AND {in_a_dm}
         UNION ALL SELECT id FROM games WHERE light_id = $1 AND dark_id + 0 IS NULL AND {in_a_dm}"
    );
    // A board that has not shown the end of its game would be left with buttons that do nothing.
    let unfinished =
        format!("SELECT * FROM messages WHERE game_id IN ({games}) AND state <> 'final'");
    for message in tx.rows::<TrackedMessage>(composed(unfinished).bind(user)).await? {
        messages::retire(tx, message, now).await?;
    }
    tx.run(composed(format!("DELETE FROM games WHERE id IN ({games})")).bind(user)).await.map(drop)
}
