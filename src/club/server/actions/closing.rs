//! Closing what was going on in a channel or a server that the bot can no longer reach.

use anyhow::Result;

use crate::{
    club::{
        ChannelId, GuildId, Outcome,
        game::{self, Action, Actor, Closure},
        matchmaking,
        messages::{self, Subject},
        puzzle::actions::posts::{self, Posting},
        tournament::{self, Stage},
    },
    db::{Database, Timestamp, Transaction, Unprompted, composed},
};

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
        if let Some(mut open) = tournament::store::get(&mut tx, id).await? {
            open.stage = Stage::Cancelled;
            tournament::store::save(&mut tx, &open, now).await?;
            messages::abandon(&mut tx, Subject::SignUp(id), open.place.channel).await?;
        }
        tx.commit().await?;
    }
    if let Some(guild) = guild {
        let mut tx = db.begin(Unprompted).await?;
        matchmaking::end_all_in(&mut tx, guild, channel, now).await?;
        leave_seats(&mut tx, guild, channel).await?;
        posts::stop(&mut tx, guild, channel, Posting::ChannelGone).await?;
        tx.commit().await?;
    }
    let games = game::store::live_games_in(&mut db.read().await?, guild, channel).await?;
    for id in games {
        let mut tx = db.begin(Unprompted).await?;
        if let Some(mut live) =
            game::store::get(&mut tx, id).await?.filter(|game| !game.state.is_over())
        {
            game::apply(
                &mut tx,
                &mut live,
                Actor::Referee,
                Action::Close(Closure::PlaceGone),
                now.into(),
            )
            .await?;
            for gone in live
                .venue
                .shared()
                .into_iter()
                .flat_map(|place| [Some(place.channel), place.parent])
                .flatten()
            {
                messages::abandon(&mut tx, Subject::Board(id), gone).await?;
            }
            tracing::info!(game = id.0, "closed, because its channel is gone");
        }
        tx.commit().await?;
    }
    Ok(())
}

/// A game against a stranger goes on, or deleting a channel would be a way out of a lost one.
/// Nothing but a tap's token is tried there again.
async fn leave_seats(
    tx: &mut Transaction,
    guild: GuildId,
    channel: Option<ChannelId>,
) -> Result<()> {
    let there =
        "guild_id = $1 AND tokens_only = 0 AND ($2 = 0 OR channel_id = $2 OR parent_id = $2)";
    let boards = format!("game_id IN (SELECT game_id FROM seats WHERE {there}) AND {there}");
    let statements = [
        format!("UPDATE messages SET tokens_only = 1, shard_key = 0 WHERE {boards}"),
        format!("UPDATE seats SET tokens_only = 1, shard_key = 0, is_cut_off = 1 WHERE {there}"),
    ];
    for statement in statements {
        let leave = composed(statement);
        tx.run(leave.bind(guild).bind(channel.map_or(0, |id| id.0))).await?;
    }
    Ok(())
}
