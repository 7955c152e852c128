//! Working a server's ratings out again after a result is struck or changed.
//!
//! It goes through the rated games in order, a page to a transaction, so that moves get in between.
//! A run that is cut short, or overtaken by another change, is started again from the first game.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use anyhow::Result;
use sqlx::{FromRow, any::AnyRow, query};

use crate::{
    club::{
        GuildId, UserId,
        game::{Sides, StoredGame},
        rating::{
            rules::{LastRating, RatingChange},
            store::{self, StoredChange},
        },
    },
    db::{Database, InPlace, Timestamp, Transaction, Unprompted, readable_cell},
    reversi::Color,
};

pub(super) const PAGE: usize = 250;
/// A run that has not finished a page for this long is taken to have died.
const LEASE: Duration = Duration::from_secs(3);
/// Whoever struck the result begins the run, unless their process ends first.
const HEAD_START: Duration = Duration::from_secs(3);

#[derive(FromRow)]
struct RatedGame {
    #[sqlx(flatten)]
    stored: StoredChange,
    dark_id: Option<UserId>,
    light_id: Option<UserId>,
    result: String,
    ended_at: Timestamp,
}

/// A row of a page of rated games. Its order is read apart from the rest, so that a run can step
/// past a game that is damaged.
struct PageRow {
    order: Option<i64>,
    game: Option<RatedGame>,
}

impl FromRow<'_, AnyRow> for PageRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<PageRow> {
        let InPlace(game) = InPlace::<RatedGame>::from_row(row)?;
        Ok(PageRow { order: readable_cell(row, "rated_order"), game })
    }
}

/// Takes a game out of the ratings, which are then due to be worked out again.
pub async fn strike(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    if tx.run(query("DELETE FROM rating_changes WHERE game_id = $1").bind(game.state.id())).await?
        == 0
    {
        return Ok(());
    }
    for user in game.state.people() {
        let without_games = query(
            "DELETE FROM ratings WHERE guild_id = $1 AND user_id = $2
             AND NOT EXISTS (SELECT 1 FROM games JOIN rating_changes ON game_id = id WHERE dark_id = $2 AND rating_changes.guild_id + 0 = $1)
             AND NOT EXISTS (SELECT 1 FROM games JOIN rating_changes ON game_id = id WHERE light_id = $2 AND rating_changes.guild_id + 0 = $1)",
        );
        tx.run(without_games.bind(game.venue.server()).bind(user)).await?;
    }
    plan(tx, game, now).await
}

/// Has the ratings follow a ruling on a game.
pub async fn revise(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    let find = query("SELECT * FROM rating_changes WHERE game_id = $1").bind(game.state.id());
    match tx.row::<StoredChange>(find).await? {
        _ if !game.state.terms().rated => strike(tx, game, now).await,
        None if game.state.ended_at() == Some(now) => store::rate(tx, game).await,
        // An older game is rated after those played since, and the run mends when each last played.
        None => {
            store::rate(tx, game).await?;
            plan(tx, game, now).await
        }
        Some(stored) => {
            // Its board is drawn again before the run gets to it.
            let change = RatingChange::new(stored.change.before, game.state.winner());
            store::save_changes(tx, game.venue.server(), &[StoredChange { change, ..stored }])
                .await?;
            plan(tx, game, now).await
        }
    }
}

async fn plan(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    let again =
        query("UPDATE servers SET rerate_at = $2, rerate_run = rerate_run + 1 WHERE id = $1");
    tx.run(again.bind(game.venue.server()).bind(now + HEAD_START)).await.map(drop)
}

/// Stops the runs under way, which may hold the id of someone who is being erased.
pub async fn restart_rerates(tx: &mut Transaction, now: Timestamp) -> Result<()> {
    let again = query(
        "UPDATE servers SET rerate_at = $1, rerate_run = rerate_run + 1 WHERE rerate_at IS NOT NULL",
    );
    tx.run(again.bind(now)).await.map(drop)
}

/// Does nothing unless a result has been struck or changed.
pub async fn rerate(db: &Database, guild: GuildId, now: Timestamp) -> Result<()> {
    let began = Instant::now();
    let lease_ends = || now + began.elapsed() + LEASE;
    let mut tx = db.begin(Unprompted).await?;
    let claim = query(
        "UPDATE servers SET rerate_at = $2, rerate_run = rerate_run + 1 WHERE id = $1 AND rerate_at IS NOT NULL
         RETURNING rerate_run",
    );
    let Some(number) = tx.column::<i64>(claim.bind(guild).bind(lease_ends())).await?.pop() else {
        return Ok(());
    };
    tx.commit().await?;
    let mut run = Run { guild, after: 0, ratings: HashMap::new(), unsaved: HashSet::new() };
    loop {
        let mut tx = db.begin(Unprompted).await?;
        let renew = query("UPDATE servers SET rerate_at = $3 WHERE id = $1 AND rerate_run = $2");
        let is_latest = tx.run(renew.bind(guild).bind(number).bind(lease_ends())).await? > 0;
        if !is_latest {
            return Ok(());
        }
        let is_done = !run.rate_page(&mut tx).await? && !run.save_page(&mut tx).await?;
        if is_done {
            tx.run(query("UPDATE servers SET rerate_at = NULL WHERE id = $1").bind(guild)).await?;
        }
        tx.commit().await?;
        if is_done {
            return Ok(());
        }
        db.give_way().await;
    }
}

struct Run {
    guild: GuildId,
    /// The order of the last game that the run has rated or stepped past.
    after: i64,
    ratings: HashMap<UserId, LastRating>,
    unsaved: HashSet<UserId>,
}

impl Run {
    /// Says whether there were any games left.
    async fn rate_page(&mut self, tx: &mut Transaction) -> Result<bool> {
        let page = query(
            "SELECT rating_changes.*, dark_id, light_id, result, ended_at FROM rating_changes JOIN games ON id = game_id
             WHERE rating_changes.guild_id = $1 AND rated_order > $2 ORDER BY rated_order LIMIT $3",
        );
        let rows: Vec<PageRow> =
            tx.rows(page.bind(self.guild).bind(self.after).bind(PAGE as i64)).await?;
        let Some(last) = rows.iter().rev().find_map(|row| row.order) else { return Ok(false) };
        self.after = last;
        let games = rows.iter().filter_map(|row| row.game.as_ref());
        let changed: Vec<StoredChange> = games.filter_map(|game| self.rate(game)).collect();
        store::save_changes(tx, Some(self.guild), &changed).await?;
        Ok(true)
    }

    /// Returns the game's change, if it is not the one that is stored.
    fn rate(&mut self, game: &RatedGame) -> Option<StoredChange> {
        let players = Sides { dark: game.dark_id, light: game.light_id };
        let before = Sides::from_fn(|color| match players[color] {
            Some(user) => {
                self.ratings.get(&user).map(|last| last.at(game.ended_at)).unwrap_or_default()
            }
            // Someone who has left cannot be followed from game to game, so they stay as they were.
            None => game.stored.change.before[color],
        });
        let change = RatingChange::new(
            before,
            Color::BOTH.into_iter().find(|color| color.key() == game.result),
        );
        for color in Color::BOTH {
            let earlier = players[color].and_then(|user| self.ratings.get(&user));
            let played_at = earlier.map_or(game.ended_at, |it| it.played_at.max(game.ended_at));
            let last = LastRating { rating: change.after[color], played_at };
            self.ratings.extend(players[color].map(|user| (user, last)));
            self.unsaved.extend(players[color]);
        }
        (!change.agrees_with(game.stored.change)).then_some(StoredChange { change, ..game.stored })
    }

    /// Says whether there were any ratings left.
    async fn save_page(&mut self, tx: &mut Transaction) -> Result<bool> {
        let page: Vec<_> = self
            .unsaved
            .extract_if(|_| true)
            .take(PAGE)
            .map(|user| (user, self.ratings[&user]))
            .collect();
        store::save_ratings(tx, Some(self.guild), &page).await?;
        Ok(!page.is_empty())
    }
}
