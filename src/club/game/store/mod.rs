//! The rows of `games`.

pub mod archiving;
pub mod columns;
pub mod listed;
mod names;
pub mod offers;
mod seats;
pub mod superseding;

use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use sqlx::{FromRow, query};

use super::{
    Sides,
    rules::{
        ending::Ending,
        state::{Match, MatchProgress, Player, Setup},
        strength::Strength,
        terms::Terms,
        timer::{Alarm, Timer},
        venue::Venue,
    },
};
use crate::{
    club::{ChannelId, GameId, GuildId, Place, Revision, UserId},
    db::{Flag, Reader, Timestamp, Transaction, Values, composed},
    engine::{Level, Rung},
    reversi::{Color, Game, Position},
};
use columns::TermsColumns;

/// A match, and where it is played.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub venue: Venue,
    pub state: Match,
    /// The stored moves, if they break the rules. `state` then has only those before the fault.
    pub damaged_moves: Option<String>,
    /// False if it is known that neither player has asked for DMs, which saves most moves a query.
    pub may_send_dms: bool,
}

impl StoredGame {
    /// Where one of its players plays it.
    pub fn place_of(&self, user: UserId) -> Option<Place> {
        self.venue.of(self.state.color_of(user)?)
    }
}

#[derive(FromRow)]
struct Row {
    id: GameId,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    parent_id: Option<ChannelId>,
    tokens_only: Flag,
    dark_id: Option<UserId>,
    light_id: Option<UserId>,
    bot_level: Option<Level>,
    bot_rung: Option<i64>,
    bot_color: Option<Color>,
    is_vote: Flag,
    #[sqlx(flatten)]
    terms: TermsColumns,
    start: Option<String>,
    moves: String,
    #[sqlx(try_from = "i64")]
    dealt: usize,
    revision: Revision,
    helped: Flag,
    awaits_claim: Flag,
    created_at: Timestamp,
    moved_at: Timestamp,
    dark_time_left: Option<i64>,
    light_time_left: Option<i64>,
    clock_history: String,
    is_free_turn: Flag,
    last_alarm: Option<Alarm>,
    thread_at: Option<Timestamp>,
    ending: Option<Ending>,
    ended_at: Option<Timestamp>,
    /// It saves most moves a query.
    #[sqlx(default)]
    current_offers: i64,
    #[sqlx(default)]
    dm_players: Option<i64>,
}

/// A row as a list has it: without its offers, which only an action needs.
#[derive(FromRow)]
struct Listed {
    #[sqlx(flatten, try_from = "Row")]
    game: StoredGame,
}

impl TryFrom<Row> for StoredGame {
    type Error = anyhow::Error;

    fn try_from(row: Row) -> Result<StoredGame> {
        row.into_game(Vec::new())
    }
}

impl Row {
    fn into_game(self, offers: Vec<super::rules::offer::Offer>) -> Result<StoredGame> {
        let mut game = Game::default();
        let damage = replay(&mut game, self.start.as_deref(), &self.moves).err();
        if let Some(error) = &damage {
            tracing::error!(game = self.id.0, "the stored moves are damaged: {error:#}");
        }
        let people = Sides { dark: self.dark_id, light: self.light_id };
        let auto = self.bot_rung.map(Rung::from).map(Strength::Auto);
        let strength = auto.or(self.bot_level.map(Strength::Named));
        let players = Sides::from_fn(|color| match (people[color], strength) {
            (_, Some(strength)) if self.bot_color == Some(color) => Player::Bot(strength),
            (Some(user), _) => Player::Person(user),
            (None, _) if self.is_vote.into() => Player::Channel,
            (None, _) => Player::Anonymous,
        });
        let terms = self.terms.terms(|| Some(game.first(self.dealt)))?;
        let terms = Terms { color: Some(Color::Dark), ..terms };
        let timer = Timer {
            clock: terms.clock,
            turn_began: self.moved_at,
            left: self.dark_time_left.zip(self.light_time_left).map(times),
            history: read_history(&self.clock_history),
            is_free_turn: self.is_free_turn.into(),
            last_alarm: self.last_alarm,
            is_held: self.thread_at.is_some(),
        };
        let dealt = self.dealt.min(game.moves().len());
        let setup = Setup { id: self.id, players, terms, dealt, created_at: self.created_at };
        let progress = MatchProgress {
            game,
            revision: self.revision,
            timer,
            offers,
            helped: self.helped.into(),
            awaits_claim: self.awaits_claim.into(),
            ended: self.ending.map(|ending| (ending, self.ended_at.unwrap_or(self.moved_at))),
        };
        let state = Match::restore(setup, progress);
        let place = self.channel_id.map(|channel| Place {
            guild: self.guild_id,
            channel,
            parent: self.parent_id,
            tokens_only: self.tokens_only.into(),
        });
        Ok(StoredGame {
            // `with_seats` fills these in.
            venue: place.map_or(Venue::Apart(Sides::default()), Venue::Shared),
            state,
            damaged_moves: damage.map(|_| self.moves),
            may_send_dms: self.dm_players != Some(0),
        })
    }
}

fn replay(game: &mut Game, start: Option<&str>, moves: &str) -> Result<()> {
    if let Some(start) = start {
        *game = start.parse()?;
    }
    for square in moves.as_bytes().chunks(2) {
        let square = str::from_utf8(square)?.parse()?;
        game.play(square).with_context(|| format!("cannot play {square}"))?;
    }
    Ok(())
}

fn times((dark, light): (i64, i64)) -> Sides<Duration> {
    let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64);
    Sides { dark: time(dark), light: time(light) }
}

/// An undo counts back from the end, so nothing before a damaged entry can be used.
pub(super) fn read_history(text: &str) -> Vec<Sides<Duration>> {
    let mut history: Vec<_> = text.split_whitespace().rev().map_while(read_times).collect();
    history.reverse();
    history
}

fn read_times(pair: &str) -> Option<Sides<Duration>> {
    let (dark, light) = pair.split_once(':')?;
    Some(times((dark.parse().ok()?, light.parse().ok()?)))
}

fn progress_values(tx: &mut Transaction, stored: &StoredGame) -> Values {
    let MatchProgress { game, revision, timer, helped, awaits_claim, .. } = stored.state.progress();
    let left = |color| timer.left.map(|left| left[color].as_millis() as i64);
    let mut history = timer
        .history
        .iter()
        .map(|left| format!("{}:{}", left.dark.as_millis(), left.light.as_millis()));
    Values::default()
        .with("moves", stored.damaged_moves.clone().unwrap_or_else(|| game.transcript()))
        .with("revision", *revision)
        .with("helped", Flag::from(*helped))
        .with("awaits_claim", Flag::from(*awaits_claim))
        .with("moved_at", timer.turn_began)
        .with("dark_time_left", left(Color::Dark))
        .with("light_time_left", left(Color::Light))
        .with("clock_history", history.join(" "))
        .with("is_free_turn", Flag::from(timer.is_free_turn))
        .with("last_alarm", timer.last_alarm)
        .with("alarm_at", tx.due(stored.state.next_alarm()))
}

/// What a new game waits for.
pub struct PendingStart {
    pub think_at: Option<Timestamp>,
    pub thread_at: Option<Timestamp>,
}

pub async fn insert(
    tx: &mut Transaction,
    stored: &StoredGame,
    opening: PendingStart,
) -> Result<()> {
    let game = &stored.state;
    let (start, strength) = (game.game().start(), game.bot().map(|(_, strength)| strength));
    let values = Values::default()
        .with("id", game.id())
        .and(stored.venue.shared().map_or_else(
            || Values::default().with("shard_key", stored.venue.shard_key(game)),
            Place::values,
        ))
        .with("is_found", Flag::from(game.terms().is_found))
        .with("dark_id", game.players().dark.user())
        .with("light_id", game.players().light.user())
        .with("bot_level", strength.map(|it| it.rung().level().unwrap_or(Level::Beginner)))
        .with("bot_rung", strength.and_then(Strength::auto).map(|rung| i64::from(rung.number())))
        .with("bot_color", game.bot().map(|(color, _)| color))
        .with("is_vote", Flag::from(game.is_vote()))
        .and(game.terms().values())
        .with("tournament_id", game.terms().tournament)
        .with("is_private", Flag::from(game.terms().is_private))
        .with("start", (start != Position::START).then(|| start.to_string()))
        .with("dealt", game.dealt() as i64)
        .with("created_at", game.created_at())
        .with("think_at", tx.due(opening.think_at))
        .with("thread_at", tx.due(opening.thread_at))
        .and(progress_values(tx, stored));
    tx.run(values.insert("games")).await?;
    stored.venue.insert_seats(tx, game).await
}

/// Writes a game's state, with when the engine should move.
pub async fn save(
    tx: &mut Transaction,
    stored: &StoredGame,
    think_at: Option<Timestamp>,
) -> Result<()> {
    let mut values = progress_values(tx, stored).with("think_at", tx.due(think_at));
    if stored.venue.shared().is_none() {
        values = values.with("shard_key", stored.venue.shard_key(&stored.state));
    }
    tx.run(values.update("games", stored.state.id())).await.map(drop)
}

pub async fn save_ending(tx: &mut Transaction, game: &Match) -> Result<()> {
    let result = game.has_result().then(|| game.winner().map_or("draw", Color::key));
    let values = Values::default()
        .with("ending", game.ending())
        .with("result", result)
        .with("rated", Flag::from(game.terms().rated))
        .with("ended_at", game.ended_at());
    tx.run(values.update("games", game.id())).await.map(drop)
}

/// Writes where a game is played, and when to try for its thread if it is still waiting for one.
pub async fn save_place(
    tx: &mut Transaction,
    id: GameId,
    place: Place,
    thread_at: Option<Timestamp>,
) -> Result<()> {
    let values = place.values().with("thread_at", tx.due(thread_at));
    tx.run(values.update("games", id)).await.map(drop)
}

pub async fn get(db: &mut Reader, id: GameId) -> Result<Option<StoredGame>> {
    let find = query(
        "SELECT *, (SELECT COUNT(*) FROM offers WHERE game_id = $1 AND is_current = 1) AS current_offers,
         (SELECT COUNT(dm_channel_id) FROM players WHERE players.id = dark_id) + (SELECT COUNT(dm_channel_id) FROM players WHERE players.id = light_id) AS dm_players
         FROM games WHERE id = $1",
    );
    let Some(row) = db.row::<Row>(find.bind(id)).await? else { return Ok(None) };
    let offers = if row.current_offers > 0 { offers::current(db, id).await? } else { Vec::new() };
    with_seats(db, row.into_game(offers)?).await.map(Some)
}

async fn with_seats(db: &mut Reader, mut game: StoredGame) -> Result<StoredGame> {
    if game.venue.shared().is_none() {
        game.venue = Venue::apart(db, game.state.id()).await?;
    }
    Ok(game)
}

async fn list(db: &mut Reader, query: crate::db::Query) -> Result<Vec<StoredGame>> {
    let mut games = Vec::new();
    for Listed { game } in db.rows(query).await? {
        games.push(with_seats(db, game).await?);
    }
    Ok(games)
}

/// Oldest first.
pub async fn live_games_of(db: &mut Reader, user: UserId) -> Result<Vec<StoredGame>> {
    let live = query(
        "SELECT * FROM games WHERE dark_id = $1 AND ended_at IS NULL
         UNION ALL SELECT * FROM games WHERE light_id = $1 AND ended_at IS NULL ORDER BY id",
    );
    list(db, live.bind(user)).await
}

/// Latest first.
pub async fn finished_games_of(
    db: &mut Reader,
    user: UserId,
    limit: i64,
) -> Result<Vec<StoredGame>> {
    list(db, composed(latest_finished("")).bind(user).bind(limit)).await
}

/// The same as someone else may list them from `place`: those that were played in its server or
/// conversation, in public or with `viewer`. Outside servers, all that were played with `viewer`.
/// A game between strangers has no channel, and listing it would say who they are.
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

/// In order of their numbers.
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

fn in_guild(guild: Option<GuildId>) -> String {
    guild.map_or("guild_id IS NULL".to_owned(), |id| format!("guild_id = {id}"))
}

/// Whether one of someone's private games began with these moves.
pub async fn played_in_private(db: &mut Reader, user: UserId, game: &Game) -> Result<bool> {
    let find = query(
        "SELECT id FROM games WHERE (dark_id = $1 OR light_id = $1) AND is_private = 1 AND moves LIKE $2 LIMIT 1",
    );
    db.exists(find.bind(user).bind(game.transcript() + "%")).await
}
