//! Working a server's ratings out again after a result is struck or changed.
//!
//! It goes through the rated games in order, a page to a transaction, so that moves get in between.
//! A run that is cut short, or overtaken by another change, is started again from the first game.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::{
    club::{
        GuildId, UserId,
        game::{Sides, StoredGame},
        rating::{
            rules::{LastRating, RatingChange},
            store::{
                self, StoredChange,
                rerating::{self, RatedGame},
            },
        },
    },
    db::{Database, Timestamp, Transaction, Unprompted},
    reversi::Color,
};

/// How many games, or ratings, one transaction deals with.
pub(super) const PAGE: usize = 250;
/// A run that has not finished a page for this long is taken to have died.
const LEASE: Duration = Duration::from_secs(3);
/// How long the scheduler leaves a run to whoever struck the result. It steps in only if their
/// process has ended before beginning it.
const HEAD_START: Duration = Duration::from_secs(3);

/// Takes a game out of the ratings, which are then due to be worked out again.
pub async fn strike(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    let was_rated = rerating::delete_change(tx, game.state.id()).await?;
    if !was_rated {
        return Ok(());
    }
    for user in game.state.people() {
        rerating::delete_rating_without_games(tx, game.venue.server(), user).await?;
    }
    plan(tx, game, now).await
}

/// Has the ratings follow a ruling on a game.
pub async fn revise(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    if !game.state.terms().rated {
        return strike(tx, game, now).await;
    }
    match rerating::stored_change(tx, game.state.id()).await? {
        None if game.state.ended_at() == Some(now) => store::rate(tx, game).await,
        // An older game is rated after those that were played since. That leaves its players' times
        // of last play wrong, and the run mends them.
        None => {
            store::rate(tx, game).await?;
            plan(tx, game, now).await
        }
        Some(stored) => {
            // The new change is stored at once, because the game's board is drawn again before the
            // run reaches the game.
            let change = RatingChange::new(stored.change.before, game.state.winner());
            store::save_changes(tx, game.venue.server(), &[StoredChange { change, ..stored }])
                .await?;
            plan(tx, game, now).await
        }
    }
}

async fn plan(tx: &mut Transaction, game: &StoredGame, now: Timestamp) -> Result<()> {
    rerating::plan(tx, game.venue.server(), now + HEAD_START).await
}

/// Has every run that is under way start again, since it may hold the id of someone who is being
/// erased.
pub async fn restart_rerates(tx: &mut Transaction, now: Timestamp) -> Result<()> {
    rerating::restart_all(tx, now).await
}

/// Works a server's ratings out again. It does nothing unless a result has been struck or changed.
pub async fn rerate(db: &Database, guild: GuildId, now: Timestamp) -> Result<()> {
    let began = Instant::now();
    let lease_ends = || now + began.elapsed() + LEASE;
    let mut tx = db.begin(Unprompted).await?;
    let Some(number) = rerating::claim(&mut tx, guild, lease_ends()).await? else {
        return Ok(());
    };
    tx.commit().await?;
    let mut run = Run { guild, after: 0, ratings: HashMap::new(), unsaved: HashSet::new() };
    loop {
        let mut tx = db.begin(Unprompted).await?;
        let is_latest = rerating::renew(&mut tx, guild, number, lease_ends()).await?;
        if !is_latest {
            return Ok(());
        }
        // The players' ratings are stored only once every game has been rated.
        let is_done = !run.rate_page(&mut tx).await? && !run.save_page(&mut tx).await?;
        if is_done {
            rerating::finish(&mut tx, guild).await?;
        }
        tx.commit().await?;
        if is_done {
            return Ok(());
        }
        db.give_way().await;
    }
}

/// How far one re-rating has come.
struct Run {
    guild: GuildId,
    /// The order of the last game that the run has rated or stepped past.
    after: i64,
    ratings: HashMap<UserId, LastRating>,
    /// The players whose new ratings are not stored yet.
    unsaved: HashSet<UserId>,
}

impl Run {
    /// Rates the next page of games. Returns whether there were any left.
    async fn rate_page(&mut self, tx: &mut Transaction) -> Result<bool> {
        let rows = rerating::page(tx, self.guild, self.after, PAGE).await?;
        let Some(last) = rows.iter().rev().find_map(|row| row.order) else { return Ok(false) };
        self.after = last;
        let games = rows.iter().filter_map(|row| row.game.as_ref());
        let changed: Vec<StoredChange> = games.filter_map(|game| self.rate(game)).collect();
        store::save_changes(tx, Some(self.guild), &changed).await?;
        Ok(true)
    }

    /// Rates one game. Returns its change, if that differs from the one that is stored.
    fn rate(&mut self, game: &RatedGame) -> Option<StoredChange> {
        let players = Sides { dark: game.dark_id, light: game.light_id };
        let before = Sides::from_fn(|color| match players[color] {
            Some(user) => {
                self.ratings.get(&user).map(|last| last.at(game.ended_at)).unwrap_or_default()
            }
            // Someone who has left cannot be followed from game to game, so they stay as they were.
            None => game.stored.change.before[color],
        });
        let winner = Color::BOTH.into_iter().find(|color| color.key() == game.result);
        let change = RatingChange::new(before, winner);
        for color in Color::BOTH {
            let Some(user) = players[color] else { continue };
            let played_at = match self.ratings.get(&user) {
                Some(earlier) => earlier.played_at.max(game.ended_at),
                None => game.ended_at,
            };
            self.ratings.insert(user, LastRating { rating: change.after[color], played_at });
            self.unsaved.insert(user);
        }
        if change.agrees_with(game.stored.change) {
            return None;
        }
        Some(StoredChange { change, ..game.stored })
    }

    /// Stores the next page of players' ratings. Returns whether there were any left.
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
