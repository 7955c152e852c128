//! The rows of `polls` and `votes`, for a game in which a channel votes on its moves.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use sqlx::{FromRow, query};

use crate::{
    club::{ChannelId, GameId, Place, UserId, game::Match, player::Person},
    db::{Flag, Reader, Timestamp, Transaction, Values, composed},
    reversi::{Square, Squares},
};

/// A game in which nobody votes for this long is closed.
const IDLE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// Anyone may end a game in which nobody has voted for this long.
const ABANDONED: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Poll {
    #[sqlx(rename = "starter_id")]
    pub starter: Option<UserId>,
    window_seconds: i64,
    /// When the voting on this move closes. It is `None` until the move has its first vote.
    pub closes_at: Option<Timestamp>,
    /// When the scheduler closes the voting, or gives up the game if nobody has voted.
    pub due_at: Option<Timestamp>,
}

/// What a board shows of the voting.
#[derive(Clone, Debug)]
pub enum Voting {
    Open {
        window: Duration,
        closes_at: Option<Timestamp>,
        /// Each move with its number of votes. The move that would be played comes first.
        tally: Vec<(Square, usize)>,
        /// How the vote on the last move ended. It is empty once this move has a vote.
        last_tally: Vec<(Square, usize)>,
    },
    Over {
        voters: usize,
        /// Those who most often chose the best move, and how often that was.
        sharpest: Vec<Person>,
        times: usize,
    },
}

#[derive(FromRow, Serialize)]
pub struct Vote {
    #[sqlx(rename = "game_id")]
    game: GameId,
    after_moves: i64,
    square: String,
    #[sqlx(rename = "is_best", try_from = "Flag")]
    best: bool,
}

impl Poll {
    pub fn window(self) -> Duration {
        Duration::from_secs(self.window_seconds as u64)
    }

    /// Whether the game's move has waited so long for a first vote that anyone may end the game. A game
    /// that gives its voters more than an hour for each move gets that long, once it has begun.
    pub fn is_abandoned(self, game: &Match, now: Timestamp) -> bool {
        let has_begun = game.bot().is_some_and(|(bot, _)| game.has_moved(!bot));
        let patience = if has_begun { ABANDONED.max(self.window()) } else { ABANDONED };
        self.closes_at.is_none() && now.since(game.turn_began()) >= patience
    }
}

pub async fn insert(
    tx: &mut Transaction,
    game: &Match,
    place: Place,
    starter: UserId,
    window: Duration,
) -> Result<()> {
    let values = Values::default()
        .with("id", game.id())
        .with("channel_id", place.channel)
        .with("shard_key", place.shard_key())
        .with("starter_id", starter)
        .with("window_seconds", window.as_secs() as i64)
        .with("due_at", game.created_at() + IDLE);
    tx.run(values.insert("polls")).await.map(drop)
}

pub async fn get(db: &mut Reader, id: GameId) -> Result<Option<Poll>> {
    db.row(query("SELECT * FROM polls WHERE id = $1").bind(id)).await
}

pub async fn live_in(db: &mut Reader, channel: ChannelId) -> Result<Option<GameId>> {
    let live = query(
        "SELECT polls.id FROM polls JOIN games ON games.id = polls.id WHERE polls.channel_id = $1 AND ended_at IS NULL",
    );
    Ok(db.column(live.bind(channel)).await?.pop())
}

/// The channel's latest vote game, which is its live one if it has one.
pub async fn latest_in(db: &mut Reader, channel: ChannelId) -> Result<Option<GameId>> {
    let latest = query("SELECT id FROM polls WHERE channel_id = $1 ORDER BY id DESC LIMIT 1");
    Ok(db.column(latest.bind(channel)).await?.pop())
}

pub async fn set_closing(tx: &mut Transaction, id: GameId, at: Timestamp) -> Result<()> {
    let values = Values::default().with("closes_at", at).with("due_at", tx.due(at));
    tx.run(values.update("polls", id)).await.map(drop)
}

/// Has the poll wait for the first vote on the next move, if its game goes on.
pub async fn reset(tx: &mut Transaction, game: &Match, now: Timestamp) -> Result<()> {
    let values = Values::default()
        .with("closes_at", None::<Timestamp>)
        .with("due_at", (!game.is_over()).then_some(now + IDLE));
    tx.run(values.update("polls", game.id())).await.map(drop)
}

fn moves(game: &Match) -> i64 {
    game.game().moves().len() as i64
}

/// Stores a vote. It replaces the person's earlier vote on this move. A repeated vote for the same
/// square keeps its age.
pub async fn cast(tx: &mut Transaction, game: &Match, user: UserId, square: Square) -> Result<()> {
    let number = tx.next_number("votes").await?;
    let vote = query(
        "INSERT INTO votes (game_id, after_moves, user_id, square, number) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (game_id, after_moves, user_id) DO UPDATE SET square = excluded.square, number = excluded.number
         WHERE votes.square <> excluded.square",
    );
    let vote = vote.bind(game.id()).bind(moves(game)).bind(user).bind(square.to_string());
    tx.run(vote.bind(number)).await.map(drop)
}

pub async fn has_voted(db: &mut Reader, game: GameId, user: UserId) -> Result<bool> {
    let any = query("SELECT game_id FROM votes WHERE game_id = $1 AND user_id = $2 LIMIT 1");
    db.exists(any.bind(game).bind(user)).await
}

/// Counts the votes on the move that is to be played. The square with most votes comes first, and a
/// tie goes to the square with the oldest standing vote.
pub async fn tally(db: &mut Reader, game: &Match) -> Result<Vec<(Square, usize)>> {
    tally_after(db, game.id(), moves(game)).await
}

/// Counts the votes on the channel's last move.
async fn last_tally(db: &mut Reader, game: &Match) -> Result<Vec<(Square, usize)>> {
    let own_moves = game.game().turns().positions(|turn| Some(turn.color) == game.turn());
    match own_moves.last() {
        Some(after_moves) => tally_after(db, game.id(), after_moves as i64).await,
        None => Ok(Vec::new()),
    }
}

async fn tally_after(
    db: &mut Reader,
    game: GameId,
    after_moves: i64,
) -> Result<Vec<(Square, usize)>> {
    let counts = query(
        "SELECT square, COUNT(*) FROM votes WHERE game_id = $1 AND after_moves = $2
         GROUP BY square ORDER BY COUNT(*) DESC, MIN(number)",
    );
    let counts: Vec<(String, i64)> = db.rows(counts.bind(game).bind(after_moves)).await?;
    counts.into_iter().map(|(square, votes)| Ok((square.parse()?, votes as usize))).collect()
}

/// Marks the votes on the present move that chose one of the `best` squares.
pub async fn mark_best(tx: &mut Transaction, game: &Match, best: Squares) -> Result<()> {
    if best.is_empty() {
        return Ok(());
    }
    let squares = best.map(|square| format!("'{square}'")).join(", ");
    let mark = format!(
        "UPDATE votes SET is_best = 1 WHERE game_id = $1 AND after_moves = $2 AND square IN ({squares})"
    );
    tx.run(composed(mark).persistent(false).bind(game.id()).bind(moves(game))).await.map(drop)
}

pub async fn voting(db: &mut Reader, game: &Match) -> Result<Option<Voting>> {
    if game.is_over() {
        return voters(db, game.id()).await.map(Some);
    }
    let Some(poll) = get(db, game.id()).await? else { return Ok(None) };
    let tally = tally(db, game).await?;
    let last_tally = if tally.is_empty() { last_tally(db, game).await? } else { Vec::new() };
    Ok(Some(Voting::Open { window: poll.window(), closes_at: poll.closes_at, tally, last_tally }))
}

async fn voters(db: &mut Reader, game: GameId) -> Result<Voting> {
    #[derive(FromRow)]
    struct Voter {
        #[sqlx(flatten)]
        person: Person,
        #[sqlx(try_from = "i64")]
        times: usize,
    }
    let all = query(
        "SELECT user_id, name, CAST(SUM(is_best) AS BIGINT) AS times FROM votes JOIN players ON id = user_id
         WHERE game_id = $1 GROUP BY user_id, name ORDER BY times DESC, MIN(number)",
    );
    let all: Vec<Voter> = db.rows(all.bind(game)).await?;
    let voters = all.len();
    let times = all.first().map_or(0, |first| first.times);
    let sharpest = all.into_iter().take_while(|voter| voter.times == times && times > 0);
    Ok(Voting::Over { voters, sharpest: sharpest.map(|voter| voter.person).collect(), times })
}

/// The live games in which `user` has voted.
pub async fn live_games_of(db: &mut Reader, user: UserId) -> Result<Vec<GameId>> {
    let voted = query(
        "SELECT id FROM games WHERE id IN (SELECT game_id FROM votes WHERE user_id = $1) AND ended_at IS NULL",
    );
    db.column(voted.bind(user)).await
}

pub async fn votes_of(db: &mut Reader, user: UserId) -> Result<Vec<Vote>> {
    let all = query("SELECT * FROM votes WHERE user_id = $1 ORDER BY game_id, after_moves");
    db.rows(all.bind(user)).await
}

pub async fn started_by(db: &mut Reader, user: UserId) -> Result<Vec<GameId>> {
    db.column(query("SELECT id FROM polls WHERE starter_id = $1 ORDER BY id").bind(user)).await
}
