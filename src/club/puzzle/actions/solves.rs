//! Counting a solve of the day's puzzle in a server, and sharing a result.

use std::time::Duration;

use anyhow::Result;

pub use crate::club::puzzle::store::solves::Solver;
use crate::{
    club::{
        Caller, Outcome, Refusal, UserId, ensure,
        messages::{self, Subject},
        player,
        puzzle::{
            Day,
            store::{
                attempts::{self, Attempt, PuzzleKind},
                solves::{self, Solve},
            },
        },
        server,
    },
    db::{Database, Timestamp, Transaction, Unprompted},
};

/// Solves that come within this time share one edit of their post.
const GATHERING: Duration = Duration::from_secs(2);

/// What someone shows of a day's puzzle that they have solved.
#[derive(Clone, Copy)]
pub struct Shared {
    pub day: Day,
    pub tries: u32,
    pub streak: u32,
}

/// Counts a solved attempt in the caller's server, unless its day is over and its answer is out.
pub(super) async fn note(tx: &mut Transaction, caller: &Caller, attempt: &Attempt) -> Result<()> {
    let Some(guild) = caller.place.server() else { return Ok(()) };
    let PuzzleKind::Daily(day) = attempt.kind else { return Ok(()) };
    let Some(solved_at) = attempt.solved_at else { return Ok(()) };
    if day != Day::of(caller.now) {
        return Ok(());
    }
    server::make_known(tx, Some(guild)).await?;
    let solve = Solve { guild_id: guild, day, tries: attempt.tries().into(), solved_at };
    if solves::add(tx, caller.user, solve).await? {
        messages::mark_behind(tx, Subject::Puzzle(guild, day), caller.now + GATHERING).await?;
    }
    Ok(())
}

/// Has a solve of today's puzzle, made anywhere, count in the caller's server too.
pub async fn bring_here(db: &Database, caller: &Caller) -> Outcome<()> {
    let attempt = attempts::on_day(&mut db.read().await?, caller.user, Day::of(caller.now)).await?;
    let Some(solved) = attempt.filter(|attempt| attempt.solved_at.is_some()) else { return Ok(()) };
    let mut tx = db.begin(caller).await?;
    note(&mut tx, caller, &solved).await?;
    Ok(tx.commit().await?)
}

/// Notes that the caller shares their result in this channel. They cannot do so twice in a row
/// there.
pub async fn share(db: &Database, caller: &Caller, day: Day) -> Outcome<Shared> {
    let mut tx = db.begin(caller).await?;
    let attempt = attempts::on_day(&mut tx, caller.user, day).await?;
    let solved = attempt.filter(|attempt| attempt.solved_at.is_some()).ok_or(Refusal::NotSolved)?;
    let is_new = attempts::mark_shared(&mut tx, solved.id, caller.place.channel).await?;
    ensure!(is_new, Refusal::AlreadyShared);
    caller.require_public_message()?;
    let streak = player::streak(&mut tx, caller.user).await?.at(caller.now);
    tx.commit().await?;
    Ok(Shared { day, tries: solved.tries(), streak })
}

/// Forgets a share that the caller's channel never saw, so that they can try again.
pub async fn take_back_share(db: &Database, caller: &Caller, day: Day) -> Result<()> {
    // This is not the caller's action. The bot is tidying up after their share, which has already
    // had its transaction.
    let mut tx = db.begin(Unprompted).await?;
    attempts::unmark_shared(&mut tx, caller.user, day, caller.place.channel).await?;
    Ok(tx.commit().await?)
}

/// Has the posts that name someone drawn again.
pub async fn redraw_posts_of(tx: &mut Transaction, user: UserId, now: Timestamp) -> Result<()> {
    for Solve { guild_id, day, .. } in solves::of_player(tx, user).await? {
        // A solver is named on the post of their puzzle, and perhaps on the next day's.
        for posted in
            [day, day.next()].into_iter().filter(|&posted| posted >= Day::of(now).previous())
        {
            messages::mark_behind(tx, Subject::Puzzle(guild_id, posted), now).await?;
        }
    }
    Ok(())
}
