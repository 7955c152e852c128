//! Posting the day's puzzle in a server's channel.

use anyhow::Result;
use sqlx::{FromRow, query};

use super::solves::{self, Solver};
use crate::{
    club::{
        ChannelId, GuildId, Place,
        messages::{self, Draft, MessageKey, Subject},
        puzzle::{Day, store::daily},
        server,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted, Values, stored_names},
    reversi::Game,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posting {
    #[default]
    Off,
    On,
    /// These two say why it stopped by itself.
    ChannelGone,
    Forbidden,
}

stored_names!(Posting {
    "off" => [Posting::Off],
    "on" => [Posting::On],
    "channel_gone" => [Posting::ChannelGone],
    "forbidden" => [Posting::Forbidden],
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct PuzzleChannel {
    #[sqlx(rename = "puzzle_channel_id")]
    pub channel: Option<ChannelId>,
    #[sqlx(rename = "puzzle_state")]
    pub posting: Posting,
}

/// What a post shows.
pub struct Post {
    pub day: Day,
    pub solution: Game,
    pub solvers: Vec<Solver>,
    /// Whether its day is over, so that it shows the answer.
    pub is_over: bool,
}

pub async fn channel_of(db: &mut Reader, guild: GuildId) -> Result<PuzzleChannel> {
    Ok(db.row(query("SELECT * FROM servers WHERE id = $1").bind(guild)).await?.unwrap_or_default())
}

pub async fn get(
    db: &mut Reader,
    guild: GuildId,
    day: Day,
    now: Timestamp,
) -> Result<Option<Post>> {
    let Some(solution) = daily::solution_of(db, day).await? else { return Ok(None) };
    let solvers = solves::solvers(db, guild, day).await?;
    Ok(Some(Post { day, solution, solvers, is_over: day.end() <= now }))
}

/// Begins with today's puzzle, which has to be prepared. Returns the posts that are to be sent.
pub async fn begin(
    tx: &mut Transaction,
    guild: GuildId,
    channel: ChannelId,
    now: Timestamp,
) -> Result<Vec<MessageKey>> {
    server::make_known(tx, Some(guild)).await?;
    let on = Values::default().with("puzzle_channel_id", channel).with("puzzle_state", Posting::On);
    tx.run(on.update("servers", guild)).await?;
    bring_up_to_date(tx, guild, now).await
}

/// With a `channel`, only if the posts go there. The last post still gets its answer.
pub async fn stop(
    tx: &mut Transaction,
    guild: GuildId,
    channel: Option<ChannelId>,
    why: Posting,
) -> Result<()> {
    let own = channel_of(tx, guild).await?;
    let is_affected =
        own.posting == Posting::On && channel.is_none_or(|it| own.channel == Some(it));
    if is_affected || why == Posting::Off {
        tx.run(Values::default().with("puzzle_state", why).update("servers", guild)).await?;
    }
    Ok(())
}

/// Does what is owed at the turn of the day. Returns the posts that are to be sent.
pub async fn turn_day(db: &Database, guild: GuildId, now: Timestamp) -> Result<Vec<MessageKey>> {
    let mut tx = db.begin(Unprompted).await?;
    let is_due = query("SELECT id FROM servers WHERE id = $1 AND puzzle_at <= $2");
    if !tx.exists(is_due.bind(guild).bind(now)).await? {
        return Ok(Vec::new());
    }
    let posts = bring_up_to_date(&mut tx, guild, now).await?;
    tx.commit().await?;
    Ok(posts)
}

/// Has older posts show their answers, and makes today's unless the channel has it.
async fn bring_up_to_date(
    tx: &mut Transaction,
    guild: GuildId,
    now: Timestamp,
) -> Result<Vec<MessageKey>> {
    let (own, today) = (channel_of(tx, guild).await?, Day::of(now));
    let (subject, channel) =
        (Subject::Puzzle(guild, today), own.channel.filter(|_| own.posting == Posting::On));
    let posts = messages::puzzle_posts(tx, guild).await?;
    let is_posted =
        |channel| posts.iter().any(|it| (it.subject, it.place.channel) == (subject, channel));
    if let Some(channel) = channel.filter(|&channel| !is_posted(channel)) {
        messages::announce(tx, Draft::new(subject, Place::new(Some(guild), channel)), now).await?;
    }
    for old in posts.into_iter().filter(|post| post.subject != subject) {
        messages::mark_behind_at(tx, old, now).await?;
    }
    let next = Values::default().with("puzzle_at", channel.map(|_| today.end()));
    tx.run(next.update("servers", guild)).await?;
    Ok(messages::puzzle_posts(tx, guild).await?.iter().map(|post| post.key()).collect())
}
