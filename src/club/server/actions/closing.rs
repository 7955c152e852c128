//! Closing what was going on in a channel or a server that the bot can no longer reach.

use crate::{
    club::{
        ChannelId, GuildId, Outcome,
        game::{self, Action, Actor, Closure},
        matchmaking,
        messages::{self, Bulletin, Subject},
        puzzle::actions::posts::{self, Posting},
        server::store::presence,
        tournament,
    },
    db::{Database, Timestamp, Unprompted},
};

/// Closes the tournaments, searches, puzzle posts and games of a channel and its threads, or of the
/// whole server if no channel is given.
pub(super) async fn close_all(
    db: &Database,
    guild: Option<GuildId>,
    channel: Option<ChannelId>,
    now: Timestamp,
) -> Outcome<()> {
    let tournaments =
        tournament::store::listing::open_in(&mut db.read().await?, guild, channel).await?;
    for id in tournaments {
        let mut tx = db.begin(Unprompted).await?;
        if let Some(open) = tournament::store::get(&mut tx, id).await? {
            tournament::call_off(&mut tx, &open, now).await?;
            let sign_up = Subject::Tournament(id, Bulletin::SignUp);
            messages::abandon(&mut tx, sign_up, open.place().channel).await?;
        }
        tx.commit().await?;
    }
    if let Some(guild) = guild {
        let mut tx = db.begin(Unprompted).await?;
        matchmaking::end_all_in(&mut tx, guild, channel, now).await?;
        // A game against a stranger goes on, or deleting a channel would be a way out of a lost game.
        presence::cut_off_seats(&mut tx, guild, channel).await?;
        posts::stop(&mut tx, guild, channel, Posting::ChannelGone).await?;
        tx.commit().await?;
    }
    let games = game::store::live_games_in(&mut db.read().await?, guild, channel).await?;
    for id in games {
        let mut tx = db.begin(Unprompted).await?;
        if let Some(mut live) = game::store::get(&mut tx, id).await?
            && !live.state.is_over()
        {
            let close = Action::Close(Closure::PlaceGone);
            game::apply(&mut tx, &mut live, Actor::Referee, close, now.into()).await?;
            if let Some(place) = live.venue.shared() {
                messages::abandon(&mut tx, Subject::Board(id), place.channel).await?;
                if let Some(parent) = place.parent {
                    messages::abandon(&mut tx, Subject::Board(id), parent).await?;
                }
            }
            tracing::info!(game = id.0, "closed, because its channel is gone");
        }
        tx.commit().await?;
    }
    Ok(())
}
