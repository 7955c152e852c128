//! One player's results.

use std::collections::BTreeMap;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        Caller, GuildId, Outcome, Refusal, UserId,
        game::Sides,
        ladder,
        player::{self, Streak},
        puzzle::Day,
        rating::{
            Rating,
            store::{self, leaderboard::has_solved_in},
        },
    },
    db::{Database, Reader, composed},
    engine::{Level, Rung},
    reversi::Color,
};

/// A history holds at most this many of the latest games.
const HISTORY: i64 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    /// Adds games that have this stored result, and in which the player had `color`.
    fn count(&mut self, result: &str, color: Color, games: i64) {
        *match result {
            "draw" => &mut self.drawn,
            winner if winner == color.key() => &mut self.won,
            _ => &mut self.lost,
        } += games as usize;
    }
}

pub struct Stats {
    pub player: UserId,
    pub is_in_server: bool,
    pub rating: Option<Rating>,
    pub global_rating: Option<Rating>,
    /// Their points before their latest rated games, and after each of them.
    pub history: Vec<i32>,
    pub by_color: Sides<Tally>,
    /// The player's results against the caller.
    pub head_to_head: Option<Tally>,
    /// In a server, it has only what the server's members have seen or can look up.
    pub solo: Solo,
    /// All of the caller's own, if that is more than their server may see.
    pub private_solo: Option<Solo>,
}

/// What a player has done alone: puzzles, and games against the bot.
#[derive(Clone, PartialEq)]
pub struct Solo {
    pub puzzle_rating: Option<Rating>,
    /// As it stands today. A server sees it if its owner has solved a puzzle there.
    pub streak: Option<Streak>,
    /// Their results against each level of the bot that they have played.
    pub by_level: BTreeMap<Level, Tally>,
    /// Their rung and their results against Auto, if they have played it.
    pub auto: Option<(Rung, Tally)>,
    pub highest_level: Option<Level>,
}

/// In a server, results are that server's. Elsewhere, they are the caller's own from everywhere.
pub async fn stats(db: &Database, caller: &Caller, player: UserId) -> Outcome<Stats> {
    let (guild, is_own) = (caller.place.server(), player == caller.user);
    Refusal::ServerOnly.when(guild.is_none() && !is_own)?;
    let db = &mut db.read().await?;
    let today = Day::of(caller.now);
    let mut stats = Stats {
        player,
        is_in_server: guild.is_some(),
        rating: None,
        global_rating: store::rating(db, None, player, caller.now).await?.filter(|_| is_own),
        history: Vec::new(),
        by_color: tally(db, player, guild, None).await?,
        head_to_head: None,
        solo: solo(db, player, guild, today).await?,
        private_solo: None,
    };
    if is_own && guild.is_some() {
        let whole = solo(db, player, None, today).await?;
        stats.private_solo = (whole != stats.solo).then_some(whole);
    }
    if let Some(guild) = guild {
        stats.rating = store::rating(db, Some(guild), player, caller.now).await?;
        stats.history = history(db, guild, player).await?;
    }
    if !is_own {
        let Sides { dark, light } = tally(db, player, guild, Some(caller.user)).await?;
        stats.head_to_head = Some(Tally {
            won: dark.won + light.won,
            drawn: dark.drawn + light.drawn,
            lost: dark.lost + light.lost,
        });
    }
    Ok(stats)
}

/// If `guild` is given, only what its members may see.
async fn solo(db: &mut Reader, user: UserId, guild: Option<GuildId>, today: Day) -> Result<Solo> {
    let (by_level, auto) = against_bot(db, user, guild).await?;
    let rung = ladder::place_of(db, user).await?.unwrap_or_default().rung;
    let streak = player::streak(db, user).await?;
    let shows_streak =
        streak.best > 0 && (guild.is_none() || has_solved_in(db, guild, user).await?);
    Ok(Solo {
        puzzle_rating: store::puzzle_rating(db, user).await?.filter(|_| guild.is_none()),
        streak: shows_streak.then_some(Streak { days: streak.on(today), ..streak }),
        by_level,
        auto: auto.map(|tally| (rung, tally)),
        highest_level: highest_level_beaten(db, user, guild).await?,
    })
}

async fn history(db: &mut Reader, guild: GuildId, user: UserId) -> Result<Vec<i32>> {
    // The `+ 0` has the player's games looked through, and not the server's.
    let [dark, light] = Color::BOTH.map(Color::key).map(|color| {
        format!(
            "SELECT {color}_rating_before, {color}_rating_after, rated_order FROM games JOIN rating_changes ON game_id = id
             WHERE {color}_id = $2 AND rating_changes.guild_id + 0 = $1"
        )
    });
    let latest =
        composed(format!("{dark} UNION ALL {light} ORDER BY rated_order DESC LIMIT {HISTORY}"));
    let games: Vec<(f64, f64)> = db.rows(latest.bind(guild).bind(user)).await?;
    let before = games.last().map(|&(before, _)| before);
    let points = before.into_iter().chain(games.iter().rev().map(|&(_, after)| after));
    Ok(points.map(|points| points.round() as i32).collect())
}

/// Results against people by colour: in `guild` and against `opponent`, where those are given.
async fn tally(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
    opponent: Option<UserId>,
) -> Result<Sides<Tally>> {
    let mut tallies = Sides::<Tally>::default();
    for color in Color::BOTH {
        let (own, other) = (color.key(), (!color).key());
        let sql = format!(
            "SELECT result, COUNT(*) FROM games WHERE {own}_id = $1 AND bot_level IS NULL AND result IS NOT NULL
             AND ($2 = 0 OR guild_id = $2) AND ($3 = 0 OR {other}_id = $3) GROUP BY result"
        );
        let counts = composed(sql)
            .bind(user)
            .bind(guild.map_or(0, |id| id.0))
            .bind(opponent.map_or(0, |id| id.0));
        for (result, games) in db.rows::<(String, i64)>(counts).await? {
            tallies[color].count(&result, color, games);
        }
    }
    Ok(tallies)
}

/// Results against each level, and against Auto; if `guild` is given, those played in public there.
async fn against_bot(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<(BTreeMap<Level, Tally>, Option<Tally>)> {
    let counts = query(
        "SELECT bot_level, bot_rung, bot_color, result, COUNT(*) FROM games WHERE (dark_id = $1 OR light_id = $1) AND bot_level IS NOT NULL
         AND result IS NOT NULL AND ($2 = 0 OR (guild_id = $2 AND is_private = 0)) GROUP BY bot_level, bot_rung, bot_color, result",
    );
    let counts = counts.bind(user).bind(guild.map_or(0, |id| id.0));
    let (mut by_level, mut auto) = (BTreeMap::<Level, Tally>::new(), None);
    for (level, rung, bot, result, games) in
        db.rows::<(Level, Option<i64>, Color, String, i64)>(counts).await?
    {
        let tally = match rung {
            Some(_) => auto.get_or_insert_default(),
            None => by_level.entry(level).or_default(),
        };
        tally.count(&result, !bot, games);
    }
    Ok((by_level, auto))
}

/// The highest level beaten with no hint, undo or handicap; if `guild` is given, in public there.
async fn highest_level_beaten(
    db: &mut Reader,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<Option<Level>> {
    let levels = query(
        "SELECT DISTINCT bot_level, bot_rung FROM games WHERE ((dark_id = $1 AND result = 'dark') OR (light_id = $1 AND result = 'light'))
         AND bot_level IS NOT NULL AND helped = 0 AND start IS NULL AND ($2 = 0 OR (guild_id = $2 AND is_private = 0))",
    );
    let beaten: Vec<(Level, Option<i64>)> =
        db.rows(levels.bind(user).bind(guild.map_or(0, |id| id.0))).await?;
    let level =
        |(level, rung): (_, Option<i64>)| rung.map_or(Some(level), |it| Rung::from(it).level());
    Ok(beaten.into_iter().filter_map(level).max())
}
