//! Posting the day's puzzle in a server's channel.

use anyhow::Result;

pub use crate::club::puzzle::store::channels::{Posting, PuzzleChannel, channel_of};
use crate::{
    club::{
        ChannelId, GuildId, Place,
        messages::{self, Draft, MessageKey, Subject},
        player::Language,
        puzzle::{
            Day,
            store::{
                channels, daily,
                solves::{self, Solver},
            },
        },
        server,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
    reversi::Game,
};

/// What a post shows.
pub struct Post {
    pub day: Day,
    pub solution: Game,
    pub solvers: Vec<Solver>,
    /// Whether its day is over, so that it shows the answer.
    pub is_over: bool,
    /// How the server did the day before, unless it has never had a solver.
    pub yesterday: Option<Yesterday>,
    /// The language of the moderator who chose the channel.
    pub language: Option<Language>,
}

pub struct Yesterday {
    /// The solvers who took the fewest tries.
    pub best: Vec<Solver>,
    /// How many days in a row, up to that one, someone in the server has solved the puzzle.
    pub streak: u32,
}

pub async fn get(
    db: &mut Reader,
    guild: GuildId,
    day: Day,
    now: Timestamp,
) -> Result<Option<Post>> {
    let Some(solution) = daily::solution_of(db, day).await? else { return Ok(None) };
    let solvers = solves::solvers(db, guild, day).await?;
    let yesterday = result_of(db, guild, day.previous()).await?;
    let language = channel_of(db, guild).await?.language;
    Ok(Some(Post { day, solution, solvers, is_over: day.end() <= now, yesterday, language }))
}

async fn result_of(db: &mut Reader, guild: GuildId, day: Day) -> Result<Option<Yesterday>> {
    let Some(first_day) = solves::start_of_latest_streak(db, guild, day).await? else {
        return Ok(None);
    };
    let mut best = solves::solvers(db, guild, day).await?;
    let fewest_tries = best.first().map(|first| first.tries);
    best.retain(|solver| Some(solver.tries) == fewest_tries);
    let streak = if best.is_empty() { 0 } else { (day.0 - first_day.0 + 1) as u32 };
    Ok(Some(Yesterday { best, streak }))
}

/// Starts posting in `channel` with today's puzzle, which must already be prepared. Returns the
/// posts that are to be sent.
pub async fn begin(
    tx: &mut Transaction,
    guild: GuildId,
    channel: ChannelId,
    language: Language,
    now: Timestamp,
) -> Result<Vec<MessageKey>> {
    server::make_known(tx, Some(guild)).await?;
    channels::turn_on(tx, guild, channel, language).await?;
    bring_up_to_date(tx, guild, now).await
}

/// Stops a server's posts. If a `channel` is given, they stop only if they go there. The last post
/// still gets its answer.
pub async fn stop(
    tx: &mut Transaction,
    guild: GuildId,
    channel: Option<ChannelId>,
    why: Posting,
) -> Result<()> {
    let own = channel_of(tx, guild).await?;
    let is_affected =
        own.posting == Posting::On && channel.is_none_or(|channel| own.channel == Some(channel));
    if is_affected || why == Posting::Off {
        channels::set_posting(tx, guild, why).await?;
    }
    Ok(())
}

/// Does what is owed at the turn of the day. Returns the posts that are to be sent.
pub async fn turn_day(db: &Database, guild: GuildId, now: Timestamp) -> Result<Vec<MessageKey>> {
    let mut tx = db.begin(Unprompted).await?;
    if !channels::is_due(&mut tx, guild, now).await? {
        return Ok(Vec::new());
    }
    let posts = bring_up_to_date(&mut tx, guild, now).await?;
    tx.commit().await?;
    Ok(posts)
}

/// Has older posts show their answers, and makes today's post unless the channel already has it.
async fn bring_up_to_date(
    tx: &mut Transaction,
    guild: GuildId,
    now: Timestamp,
) -> Result<Vec<MessageKey>> {
    let own = channel_of(tx, guild).await?;
    let channel = if own.posting == Posting::On { own.channel } else { None };
    let today = Day::of(now);
    let subject = Subject::Puzzle(guild, today);
    let posts = messages::puzzle_posts(tx, guild).await?;
    if let Some(channel) = channel
        && !posts.iter().any(|post| post.subject == subject && post.place.channel == channel)
    {
        messages::announce(tx, Draft::new(subject, Place::new(Some(guild), channel)), now).await?;
    }
    for old in posts.into_iter().filter(|post| post.subject != subject) {
        messages::mark_behind_at(tx, old, now).await?;
    }
    let next_post_at = channel.is_some().then_some(today.end());
    channels::set_due(tx, guild, next_post_at).await?;
    Ok(messages::puzzle_posts(tx, guild).await?.iter().map(|post| post.key()).collect())
}
