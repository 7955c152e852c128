//! Finding the work that is due. Whatever the bot owes is stored as a time in a row, and this reads
//! the soonest rows of each kind.

use anyhow::Result;
use itertools::Itertools;
use sqlx::FromRow;

use crate::{
    club::{
        AnalysisId, ChallengeId, ChannelId, GameId, GuildId, SearchId, TournamentId,
        messages::{self, MessageKey},
        uptime::{Shard, Shards},
    },
    db::{Database, Timestamp, composed},
    engine::Thoroughness,
};

/// How many jobs of one kind may be under way at once.
const MOST_OF_A_KIND: usize = 256;
/// How many rows of each kind are read. Jobs that are under way are still due, so a page has to
/// hold more than those.
const PAGE: usize = 2 * MOST_OF_A_KIND;

/// A piece of work that the bot owes. Only its name and its game may be logged, since the rest can
/// name a person or their DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Job {
    Show(MessageKey),
    /// The bot's move at a level that takes almost no time.
    QuickMove(GameId),
    /// The bot's move at a level that has to search for a while.
    DeepMove(GameId),
    /// A clock's reminder, its warning, or the fall of its flag.
    Alarm(GameId, Shard),
    Redraw(GameId),
    OpenThread(GameId),
    ArchiveThread(ChannelId),
    Analyse(AnalysisId, Thoroughness),
    /// Grades a game for someone's insights.
    Grade(AnalysisId),
    /// Counts games that ended before the archive was made.
    CountOlderGames,
    Expire(ChallengeId),
    Search(SearchId),
    Advance(TournamentId),
    CloseVoting(GameId),
    /// Posts a new day's puzzle in a server, and the last one's answer.
    PostPuzzle(GuildId),
    Rerate(GuildId),
    Purge(GuildId),
    Sweep,
    /// Empties the database's log of what someone has had erased.
    Scrub,
}

impl Job {
    /// How many of its kind may be under way at once. The rest wait in the database.
    pub fn most_at_once(self) -> usize {
        // Puzzles and gradings fall due in their hundreds, and none is urgent.
        if matches!(self, Job::PostPuzzle(_) | Job::Grade(_)) { 1 } else { MOST_OF_A_KIND }
    }

    pub fn game(self) -> Option<GameId> {
        match self {
            Job::Show(message) => message.subject.game(),
            Job::QuickMove(game)
            | Job::DeepMove(game)
            | Job::Alarm(game, _)
            | Job::Redraw(game)
            | Job::CloseVoting(game)
            | Job::OpenThread(game) => Some(game),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub at: Timestamp,
    pub job: Job,
}

/// Where one kind of job is written down.
struct Kind {
    table: &'static str,
    id: &'static str,
    time: &'static str,
    condition: &'static str,
    page: usize,
    job: fn(i64, Shard) -> Job,
}

const fn kind(table: &'static str, time: &'static str, job: fn(i64, Shard) -> Job) -> Kind {
    Kind { table, id: "id", time, condition: "", page: PAGE, job }
}

/// The table `chores`, with the columns that the query needs from every table.
const CHORES: &str = "(SELECT 0 AS id, 0 AS shard_key, name, due_at FROM chores) AS chore";

/// The same for the table `counted_games`.
const UNCOUNTED: &str =
    "(SELECT 0 AS id, 0 AS shard_key, count_at FROM counted_games) AS uncounted";

const KINDS: &[Kind] = &[
    Kind {
        condition: "AND bot_level NOT IN ('Expert', 'Master')",
        ..kind("games", "think_at", |id, _| Job::QuickMove(GameId(id)))
    },
    Kind {
        condition: "AND bot_level IN ('Expert', 'Master')",
        ..kind("games", "think_at", |id, _| Job::DeepMove(GameId(id)))
    },
    kind("games", "alarm_at", |id, shard| Job::Alarm(GameId(id), shard)),
    kind("games", "redraw_at", |id, _| Job::Redraw(GameId(id))),
    kind("games", "thread_at", |id, _| Job::OpenThread(GameId(id))),
    Kind {
        id: "channel_id",
        ..kind("threads", "archive_at", |id, _| Job::ArchiveThread(ChannelId(id)))
    },
    Kind {
        id: "analysis_id",
        condition: "AND is_deep = 0",
        ..kind("reviews", "analyse_at", |id, _| Job::Analyse(AnalysisId(id), Thoroughness::Plain))
    },
    Kind {
        id: "analysis_id",
        condition: "AND is_deep = 1",
        ..kind("reviews", "analyse_at", |id, _| Job::Analyse(AnalysisId(id), Thoroughness::Deep))
    },
    Kind {
        id: "analysis_id",
        page: 2,
        ..kind("gradings", "due_at", |id, _| Job::Grade(AnalysisId(id)))
    },
    Kind { page: 1, ..kind(UNCOUNTED, "count_at", |_, _| Job::CountOlderGames) },
    kind("challenges", "expire_at", |id, _| Job::Expire(ChallengeId(id))),
    kind("searches", "due_at", |id, _| Job::Search(SearchId(id))),
    kind("tournaments", "advance_at", |id, _| Job::Advance(TournamentId(id))),
    kind("polls", "due_at", |id, _| Job::CloseVoting(GameId(id))),
    Kind { page: 2, ..kind("servers", "puzzle_at", |id, _| Job::PostPuzzle(GuildId(id))) },
    kind("servers", "rerate_at", |id, _| Job::Rerate(GuildId(id))),
    kind("servers", "purge_at", |id, _| Job::Purge(GuildId(id))),
    Kind { condition: "AND name = 'sweep'", ..kind(CHORES, "due_at", |_, _| Job::Sweep) },
    Kind { condition: "AND name = 'scrub'", ..kind(CHORES, "due_at", |_, _| Job::Scrub) },
];

#[derive(FromRow)]
struct Row {
    #[sqlx(try_from = "i64")]
    kind: usize,
    id: i64,
    shard_key: i64,
    at: Timestamp,
}

/// The work of `shards` that falls due by `until`, soonest first. Alarms on shards that are `down`
/// are left out, since their clocks stand still.
pub async fn due(
    db: &Database,
    shards: Shards,
    down: &[Shard],
    until: Timestamp,
) -> Result<Vec<Due>> {
    let ours = shards.condition();
    let is_up: String =
        down.iter().map(|shard| format!(" AND NOT {}", shard.condition())).collect();
    let page = |(number, Kind { table, id, time, condition, page, .. }): (usize, &Kind)| {
        let is_up = if *time == "alarm_at" { is_up.as_str() } else { "" };
        format!(
            "SELECT * FROM (SELECT CAST({number} AS BIGINT) AS kind, CAST({id} AS BIGINT) AS id, CAST(shard_key AS BIGINT) AS shard_key, {time} AS at
             FROM {table} WHERE {time} <= $1 AND {ours} {condition}{is_up} ORDER BY {time} LIMIT {page}) AS page_{number}"
        )
    };
    let sql = KINDS.iter().enumerate().map(page).join(" UNION ALL ");
    let rows: Vec<Row> = db.read().await?.rows(composed(sql).bind(until)).await?;
    let messages = messages::due(db, shards, until, PAGE).await?;
    let others = rows.into_iter().map(|row| Due {
        at: row.at,
        job: (KINDS[row.kind].job)(row.id, shards.owner(row.shard_key)),
    });
    let messages = messages.into_iter().map(|(at, key)| Due { at, job: Job::Show(key) });
    Ok(others.chain(messages).sorted_by_key(|due| due.at).collect())
}
