//! The queries that find games: by number, by player and by place.

use std::ops::RangeInclusive;

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, query};

use super::{offers, row::GameRow, stored_game::StoredGame};
use crate::{
    club::{
        ChannelId, GameId, GuildId, Place, UserId,
        game::{Match, Venue},
    },
    db::{Query, Reader, composed},
    engine::Level,
};

/// A row as a list has it: without its offers, which only an action needs.
#[derive(FromRow)]
struct RowOfList {
    #[sqlx(flatten, try_from = "GameRow")]
    game: StoredGame,
}

/// Reads a game with all that an action on it needs, including its current offers.
pub async fn get(db: &mut Reader, id: GameId) -> Result<Option<StoredGame>> {
    let find = query(
        "SELECT *, (SELECT COUNT(*) FROM offers WHERE game_id = $1 AND is_current = 1) AS current_offers,
         (SELECT COUNT(dm_channel_id) FROM players WHERE players.id = dark_id) + (SELECT COUNT(dm_channel_id) FROM players WHERE players.id = light_id) AS dm_players
         FROM games WHERE id = $1",
    );
    let Some(row) = db.row::<GameRow>(find.bind(id)).await? else { return Ok(None) };
    let offers = if row.current_offers > 0 { offers::current(db, id).await? } else { Vec::new() };
    with_seats(db, row.into_game(offers)?).await.map(Some)
}

/// Fills in where each side plays, if the game is between strangers.
async fn with_seats(db: &mut Reader, mut game: StoredGame) -> Result<StoredGame> {
    if game.venue.shared().is_none() {
        game.venue = Venue::apart(db, game.state.id()).await?;
    }
    Ok(game)
}

async fn list(db: &mut Reader, query: Query) -> Result<Vec<StoredGame>> {
    let mut games = Vec::new();
    for RowOfList { game } in db.rows(query).await? {
        games.push(with_seats(db, game).await?);
    }
    Ok(games)
}

/// Someone's live games, oldest first.
pub async fn live_games_of(db: &mut Reader, user: UserId) -> Result<Vec<StoredGame>> {
    let live = query(
        "SELECT * FROM games WHERE dark_id = $1 AND ended_at IS NULL
         UNION ALL SELECT * FROM games WHERE light_id = $1 AND ended_at IS NULL ORDER BY id",
    );
    list(db, live.bind(user)).await
}

/// Someone's finished games, latest first.
pub async fn finished_games_of(
    db: &mut Reader,
    user: UserId,
    limit: i64,
) -> Result<Vec<StoredGame>> {
    list(db, composed(latest_finished("")).bind(user).bind(limit)).await
}

/// Someone's latest games that have a result and at least `fewest_moves` that were not dealt.
pub async fn latest_played_games(
    db: &mut Reader,
    user: UserId,
    fewest_moves: usize,
    limit: i64,
) -> Result<Vec<StoredGame>> {
    let condition =
        format!("AND result IS NOT NULL AND LENGTH(moves) >= 2 * (dealt + {fewest_moves})");
    list(db, composed(latest_finished(&condition)).bind(user).bind(limit)).await
}

/// Someone's finished games that `viewer` may list from `place`: those that were played in its
/// server or conversation, in public or with `viewer`. Outside servers, all that were played with
/// `viewer`. A game between strangers has no channel, and listing it would say who they are.
pub async fn finished_games_seen_by(
    db: &mut Reader,
    user: UserId,
    viewer: UserId,
    place: Place,
    limit: i64,
) -> Result<Vec<StoredGame>> {
    let condition = match place.guild {
        Some(_) => {
            "AND channel_id IS NOT NULL AND guild_id = $4 AND ($3 IN (dark_id, light_id) OR is_private = 0)"
        }
        None => {
            "AND channel_id IS NOT NULL AND ($3 IN (dark_id, light_id) OR (channel_id = $4 AND is_private = 0))"
        }
    };
    let here = place.guild.map_or(place.channel.0, |guild| guild.0);
    list(db, composed(latest_finished(condition)).bind(user).bind(limit).bind(viewer).bind(here))
        .await
}

/// SQL for the latest `$2` finished games of player `$1` that meet `condition`.
fn latest_finished(condition: &str) -> String {
    let side = |column| {
        format!(
            "SELECT * FROM (SELECT * FROM games WHERE {column} = $1 AND ended_at IS NOT NULL {condition}
             ORDER BY ended_at DESC LIMIT $2) AS by_{column}"
        )
    };
    format!(
        "{} UNION ALL {} ORDER BY ended_at DESC, id DESC LIMIT $2",
        side("dark_id"),
        side("light_id")
    )
}

/// The number of every game that someone has played, in order.
pub async fn numbers_of(db: &mut Reader, user: UserId) -> Result<Vec<GameId>> {
    let all = query(
        "SELECT id FROM games WHERE dark_id = $1 UNION ALL SELECT id FROM games WHERE light_id = $1 ORDER BY id",
    );
    db.column(all.bind(user)).await
}

/// The games with these numbers, in order of their numbers.
pub async fn several(db: &mut Reader, games: &[GameId]) -> Result<Vec<StoredGame>> {
    let sql = format!("SELECT * FROM games WHERE id IN ({}) ORDER BY id", games.iter().join(", "));
    list(db, composed(sql).persistent(false)).await
}

/// The live games in `channel` and its threads or, with none, those that need the bot in `guild`.
pub async fn live_games_in(
    db: &mut Reader,
    guild: Option<GuildId>,
    channel: Option<ChannelId>,
) -> Result<Vec<GameId>> {
    let guild = in_guild(guild);
    let sql = format!(
        "SELECT id FROM games WHERE {guild} AND ended_at IS NULL AND (($1 = 0 AND tokens_only = 0) OR channel_id = $1 OR parent_id = $1)"
    );
    db.column(composed(sql).persistent(false).bind(channel.map_or(0, |id| id.0))).await
}

/// The first few live games that anyone may watch in a channel and its threads.
pub async fn watchable(db: &mut Reader, place: Place, limit: i64) -> Result<Vec<StoredGame>> {
    let live = format!(
        "SELECT * FROM games WHERE {} AND ended_at IS NULL AND $1 IN (channel_id, parent_id) AND is_private = 0 LIMIT $2",
        in_guild(place.guild)
    );
    list(db, composed(live).persistent(false).bind(place.channel).bind(limit)).await
}

/// The live games between people, and vote games, that have a board in the server of `place` or,
/// outside servers, in its channel. A game from the usual start is left out unless it has so many `moves`.
pub async fn guarded_games_around(
    db: &mut Reader,
    place: Place,
    moves: RangeInclusive<i64>,
) -> Result<Vec<StoredGame>> {
    let is_here = match place.guild {
        Some(guild) => format!("guild_id = {guild}"),
        None => format!("guild_id IS NULL AND channel_id = {}", place.channel),
    };
    let (fewest, most) = moves.into_inner();
    let is_live = format!(
        "ended_at IS NULL AND (start IS NOT NULL OR LENGTH(moves) / 2 BETWEEN {fewest} AND {most})"
    );
    let live = format!(
        "SELECT * FROM games WHERE {is_here} AND {is_live} AND (bot_level IS NULL OR is_vote = 1)
         UNION ALL SELECT * FROM games WHERE guild_id IS NULL AND {is_live} AND channel_id IS NULL
         AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND {is_here})"
    );
    list(db, composed(live).persistent(false)).await
}

fn in_guild(guild: Option<GuildId>) -> String {
    guild.map_or("guild_id IS NULL".to_owned(), |id| format!("guild_id = {id}"))
}

/// How many of someone's `latest` results against the bot, up to the end of `last`, are losses
/// to its lowest strength. That is Auto's first rung, or Beginner if they chose a level.
pub async fn recent_losses_at_the_bottom(
    db: &mut Reader,
    user: UserId,
    last: &Match,
    latest: usize,
) -> Result<usize> {
    let as_color = |column: &str| {
        format!(
            "SELECT * FROM (SELECT ended_at, result, bot_color, bot_level, bot_rung FROM games
             WHERE {column} = $1 AND ended_at <= $2 AND bot_color IS NOT NULL AND result IS NOT NULL
             ORDER BY ended_at DESC LIMIT $3) AS by_{column}"
        )
    };
    let count = composed(format!(
        "SELECT COUNT(*) FROM ({} UNION ALL {} ORDER BY ended_at DESC LIMIT $3) AS latest
         WHERE result = bot_color AND bot_level = $4 AND COALESCE(bot_rung, 1) = 1",
        as_color("dark_id"),
        as_color("light_id")
    ));
    let count = count.bind(user).bind(last.ended_at()).bind(latest as i64).bind(Level::Beginner);
    Ok(db.column::<i64>(count).await?.pop().unwrap_or(0) as usize)
}

/// The first games that were begun in `channel` to beat the game `shared`, and that the bot lost.
pub async fn wins_that_try_to_beat(
    db: &mut Reader,
    shared: GameId,
    channel: ChannelId,
) -> Result<Vec<Match>> {
    /// The limit keeps the cost of drawing a post bounded.
    const MOST_WINS: i64 = 1_000;
    let wins = query(
        "SELECT * FROM games WHERE tries_to_beat = $1 AND channel_id = $2 AND result NOT IN ('draw', bot_color)
         ORDER BY ended_at LIMIT $3",
    );
    let wins = list(db, wins.bind(shared).bind(channel).bind(MOST_WINS)).await?;
    Ok(wins.into_iter().map(|stored| stored.state).collect())
}

/// The games whose shared posts may name someone: their own, and those that they have tried to beat.
pub async fn shared_wins_naming(db: &mut Reader, user: UserId) -> Result<Vec<GameId>> {
    let shared = query(
        "WITH own AS (SELECT id, tries_to_beat FROM games WHERE dark_id = $1
                      UNION ALL SELECT id, tries_to_beat FROM games WHERE light_id = $1)
         SELECT tries_to_beat FROM own WHERE tries_to_beat IS NOT NULL
         UNION SELECT game_id FROM own JOIN messages ON game_id = own.id WHERE kind = 'shared_win'",
    );
    db.column(shared.bind(user)).await
}
