//! Who has solved the day's puzzle in each server, and sharing a result.

use std::time::Duration;

use anyhow::Result;
use sqlx::{FromRow, query};

use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId,
        messages::{self, Subject},
        player::{self, Person},
        puzzle::{
            Day,
            store::attempts::{self, Attempt, PuzzleKind},
        },
        server,
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// Solves that come within this time share one edit of their post.
const GATHERING: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, FromRow)]
pub struct Solver {
    #[sqlx(flatten)]
    pub person: Person,
    #[sqlx(try_from = "i64")]
    pub tries: u32,
}

#[derive(FromRow)]
pub struct Solve {
    pub guild_id: GuildId,
    pub day: Day,
    pub tries: i64,
    pub solved_at: Timestamp,
}

/// What someone shows of a day's puzzle that they have solved.
#[derive(Clone, Copy)]
pub struct Shared {
    pub day: Day,
    pub tries: u32,
    pub streak: u32,
}

/// Counts a solved attempt in the caller's server, unless its day is over and its answer is out.
pub(super) async fn note(tx: &mut Transaction, caller: &Caller, attempt: &Attempt) -> Result<()> {
    let (Some(guild), PuzzleKind::Daily(day), Some(solved_at)) =
        (caller.place.server(), attempt.kind, attempt.solved_at)
    else {
        return Ok(());
    };
    if day != Day::of(caller.now) {
        return Ok(());
    }
    server::make_known(tx, Some(guild)).await?;
    let first = query(
        "INSERT INTO puzzle_solves (guild_id, day, user_id, tries, solved_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let first = first.bind(guild).bind(day).bind(caller.user).bind(i64::from(attempt.tries()));
    if tx.run(first.bind(solved_at)).await? > 0 {
        messages::mark_behind(tx, Subject::Puzzle(guild, day), caller.now + GATHERING).await?;
    }
    Ok(())
}

/// Has a solve of today's puzzle, made anywhere, count in the caller's server too.
pub async fn bring_here(db: &Database, caller: &Caller) -> Outcome<()> {
    let attempt = attempts::on_day(&mut db.read().await?, caller.user, Day::of(caller.now)).await?;
    let Some(solved) = attempt.filter(|it| it.solved_at.is_some()) else { return Ok(()) };
    let mut tx = db.begin(caller).await?;
    note(&mut tx, caller, &solved).await?;
    Ok(tx.commit().await?)
}

pub async fn share(db: &Database, caller: &Caller, day: Day) -> Outcome<Shared> {
    let mut tx = db.begin(caller).await?;
    let attempt = attempts::on_day(&mut tx, caller.user, day).await?;
    let solved = attempt.filter(|it| it.solved_at.is_some()).ok_or(Refusal::NotSolved)?;
    let once = query(
        "UPDATE puzzle_attempts SET shared_in = $2 WHERE id = $1 AND COALESCE(shared_in, 0) <> $2",
    );
    let is_new = tx.run(once.bind(solved.id).bind(caller.place.channel)).await? > 0;
    Refusal::AlreadyShared.when(!is_new)?;
    let streak = player::streak(&mut tx, caller.user).await?.on(Day::of(caller.now));
    tx.commit().await?;
    Ok(Shared { day, tries: solved.tries(), streak })
}

/// Forgets a share that the caller's channel never saw, so that they can try again.
pub async fn take_back_share(db: &Database, caller: &Caller, day: Day) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let forget = query(
        "UPDATE puzzle_attempts SET shared_in = NULL WHERE user_id = $1 AND day = $2 AND shared_in = $3",
    );
    tx.run(forget.bind(caller.user).bind(day).bind(caller.place.channel)).await?;
    Ok(tx.commit().await?)
}

/// By their tries, and then in the order in which they solved it.
pub(super) async fn solvers(db: &mut Reader, guild: GuildId, day: Day) -> Result<Vec<Solver>> {
    let all = query(
        "SELECT user_id, name, tries FROM puzzle_solves JOIN players ON id = user_id
         WHERE guild_id = $1 AND day = $2 ORDER BY tries, solved_at",
    );
    db.rows(all.bind(guild).bind(day)).await
}

pub async fn of_player(db: &mut Reader, user: UserId) -> Result<Vec<Solve>> {
    let all = query("SELECT * FROM puzzle_solves WHERE user_id = $1 ORDER BY day, guild_id");
    db.rows(all.bind(user)).await
}

/// Has the posts that name someone drawn again.
pub async fn redraw_posts_of(tx: &mut Transaction, user: UserId, now: Timestamp) -> Result<()> {
    for Solve { guild_id, day, .. } in of_player(tx, user).await? {
        if day >= Day::of(now).previous() {
            messages::mark_behind(tx, Subject::Puzzle(guild_id, day), now).await?;
        }
    }
    Ok(())
}
