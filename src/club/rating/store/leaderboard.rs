//! A server's three leaderboards.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, any::AnyRow, query};

use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId,
        player::{Person, Streak},
        puzzle::Day,
        rating::rules::{LastRating, Rating},
    },
    db::{Database, InPlace, Query, Reader, Timestamp, composed},
};

const LEADERBOARD_PAGE: usize = 10;

/// Which leaderboard is meant. It is part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    Rating,
    Puzzles,
    Month,
}

impl Ranking {
    pub const ALL: [Ranking; 3] = [Ranking::Rating, Ranking::Puzzles, Ranking::Month];
}

/// What has earned someone their place on a leaderboard.
#[derive(Clone, Copy, Debug)]
pub enum Merit {
    Rating(Rating),
    Puzzles {
        streak: u32,
        solved: u32,
        /// How many tries those solves took in all.
        tries: u32,
    },
    /// How many different people they have beaten.
    Beaten(u32),
}

pub struct Leaderboard {
    pub ranking: Ranking,
    /// The number of this page, counting from 0.
    pub page: usize,
    pub pages: usize,
    /// The people on this page, each with their place, counting from 1.
    pub entries: Vec<(usize, Person, Merit)>,
    /// On the month's board, who beat most people the month before, and how many.
    pub last_winner: Option<(Person, u32)>,
}

/// One row of a page, with how many rows all the pages have.
#[derive(FromRow)]
struct Entry<T> {
    #[sqlx(flatten)]
    person: Person,
    #[sqlx(flatten)]
    merit: T,
    #[sqlx(try_from = "i64")]
    entries: usize,
}

#[derive(FromRow)]
struct Counts {
    #[sqlx(try_from = "i64")]
    count: u32,
    #[sqlx(default, try_from = "i64")]
    streak: u32,
    #[sqlx(default, try_from = "i64")]
    tries: u32,
}

/// Reads a page of a leaderboard. If no `ranking` is given, it takes the first that has somebody on
/// it.
pub async fn leaderboard(
    db: &Database,
    caller: &Caller,
    ranking: Option<Ranking>,
    page: usize,
) -> Outcome<Leaderboard> {
    let guild = caller.place.server().ok_or(Refusal::ServerOnly)?;
    let db = &mut db.read().await?;
    let first = board(db, caller, guild, ranking.unwrap_or(Ranking::Rating), page).await?;
    if ranking.is_none() && first.entries.is_empty() {
        for other in [Ranking::Puzzles, Ranking::Month] {
            let other = board(db, caller, guild, other, 0).await?;
            if !other.entries.is_empty() || other.last_winner.is_some() {
                return Ok(other);
            }
        }
    }
    // A button can name a page that the board no longer has.
    if first.entries.is_empty() && page > 0 {
        return Ok(board(db, caller, guild, first.ranking, 0).await?);
    }
    Ok(first)
}

async fn board(
    db: &mut Reader,
    caller: &Caller,
    guild: GuildId,
    ranking: Ranking,
    page: usize,
) -> Result<Leaderboard> {
    let today = Day::of(caller.now);
    let month = today.first_of_month();
    let offset = page.min(u16::MAX.into()) * LEADERBOARD_PAGE;
    let mut last_winner = None;
    let (entries, pages) = match ranking {
        Ranking::Rating => {
            let merit = |last: LastRating| Merit::Rating(last.at(caller.now));
            read(db, by_rating(guild, offset), offset, merit).await?
        }
        Ranking::Puzzles => {
            let merit = |counts: Counts| Merit::Puzzles {
                streak: counts.streak,
                solved: counts.count,
                tries: counts.tries,
            };
            read(db, by_puzzles(guild, caller.now, offset), offset, merit).await?
        }
        Ranking::Month => {
            let before = by_wins(guild, month.previous().first_of_month(), month.previous(), 0);
            let first: Option<InPlace<Entry<Counts>>> = db.row(before).await?;
            last_winner =
                first.and_then(|first| first.0).map(|entry| (entry.person, entry.merit.count));
            let merit = |counts: Counts| Merit::Beaten(counts.count);
            read(db, by_wins(guild, month, today, offset), offset, merit).await?
        }
    };
    Ok(Leaderboard { ranking, page, pages, entries, last_winner })
}

/// Reads a page's entries, and how many pages there are. A damaged row is left out, but nobody
/// moves up into its place.
async fn read<T: for<'r> FromRow<'r, AnyRow>>(
    db: &mut Reader,
    page: Query,
    offset: usize,
    merit: impl Fn(T) -> Merit,
) -> Result<(Vec<(usize, Person, Merit)>, usize)> {
    let rows: Vec<InPlace<Entry<T>>> = db.rows(page).await?;
    let mut pages = 1;
    let mut entries = Vec::new();
    for (place, InPlace(row)) in (offset + 1..).zip(rows) {
        let Some(entry) = row else { continue };
        pages = entry.entries.div_ceil(LEADERBOARD_PAGE);
        entries.push((place, entry.person, merit(entry.merit)));
    }
    Ok((entries, pages))
}

fn paged(sql: &str, guild: GuildId, offset: usize) -> Query {
    composed(format!("{sql} LIMIT {LEADERBOARD_PAGE} OFFSET $2")).bind(guild).bind(offset as i64)
}

fn by_rating(guild: GuildId, offset: usize) -> Query {
    let sql = "SELECT ratings.*, name, (SELECT COUNT(*) FROM ratings WHERE guild_id = $1) AS entries
         FROM ratings JOIN players ON id = user_id WHERE guild_id = $1 ORDER BY rating DESC, user_id";
    paged(sql, guild, offset)
}

fn by_puzzles(guild: GuildId, now: Timestamp, offset: usize) -> Query {
    let sql = "SELECT user_id, name, count, tries, COUNT(*) OVER () AS entries,
             CASE WHEN streak_last_day >= $3 OR streak_last_at >= $4 THEN streak_days ELSE 0 END AS streak
         FROM (SELECT user_id, COUNT(*) AS count, CAST(SUM(tries) AS BIGINT) AS tries, MAX(solved_at) AS latest
               FROM puzzle_solves WHERE guild_id = $1 GROUP BY user_id) AS solved
         JOIN players ON id = user_id ORDER BY streak DESC, count DESC, tries, latest, user_id";
    paged(sql, guild, offset).bind(Day::of(now).previous()).bind(now - Streak::LONGEST_GAP)
}

/// Ranks people by how many others they beat from the day `first` to the day `last`. Only the first
/// win against each person counts, for the tie-break too, so that a repeat gains nothing. A win by
/// a ruling does not count if the ruling was an organiser's, or if the game was never played.
fn by_wins(guild: GuildId, first: Day, last: Day, offset: usize) -> Query {
    let sql = "SELECT user_id, name, COUNT(*) AS count, COUNT(*) OVER () AS entries FROM (
             SELECT CASE result WHEN 'dark' THEN dark_id ELSE light_id END AS user_id,
                    CASE result WHEN 'dark' THEN light_id ELSE dark_id END AS loser_id, MIN(ended_at) AS won_at
             FROM games WHERE guild_id = $1 AND ended_at >= $3 AND ended_at < $4 AND result IN ('dark', 'light')
             AND dark_id + 0 IS NOT NULL AND light_id + 0 IS NOT NULL AND tokens_only = 0 AND LENGTH(moves) >= 2 * dealt + 4
             AND (ending NOT IN ('ruled_for_dark', 'ruled_for_light') OR EXISTS (SELECT 1 FROM rulings WHERE game_id = games.id AND by_moderator <> 0))
             GROUP BY 1, 2
         ) AS wins JOIN players ON id = user_id GROUP BY user_id, name ORDER BY count DESC, MAX(won_at), user_id";
    paged(sql, guild, offset).bind(first.start()).bind(last.end())
}

/// Whether someone is on a server's board of puzzles.
pub async fn has_solved_in(db: &mut Reader, guild: Option<GuildId>, user: UserId) -> Result<bool> {
    let any = query("SELECT day FROM puzzle_solves WHERE user_id = $1 AND guild_id = $2 LIMIT 1");
    db.exists(any.bind(user).bind(guild)).await
}
