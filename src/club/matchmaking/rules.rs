//! A search, and whom it accepts as the wait goes on.

use std::time::Duration;

use crate::{
    club::{GameId, Place, SearchId, UserId, game::Clock},
    db::{Timestamp, stored_names},
};

/// How far apart two ratings may be at first. It doubles at each step.
const FIRST_REACH: f64 = 200.0;
/// From this step on, a search accepts any rating.
const LAST_STEP: u32 = 4;

/// The kind of game that someone is looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct GameWish {
    pub clock: Clock,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SearchStatus {
    Open,
    Paired,
    Cancelled,
    Declined,
    Expired,
    /// Its player began another game, under a live clock.
    Superseded,
}

stored_names!(SearchStatus {
    "open" => [SearchStatus::Open],
    "paired" => [SearchStatus::Paired],
    "cancelled" => [SearchStatus::Cancelled],
    "declined" => [SearchStatus::Declined],
    "expired" => [SearchStatus::Expired],
    "superseded" => [SearchStatus::Superseded],
});

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Search {
    pub id: SearchId,
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    #[sqlx(flatten)]
    pub place: Place,
    #[sqlx(flatten)]
    pub wish: GameWish,
    pub rating: f64,
    /// If this is set, the search waits only for the player's opponent in that game.
    pub rematch_of: Option<GameId>,
    pub status: SearchStatus,
    /// The game that it led to.
    #[sqlx(rename = "game_id")]
    pub game: Option<GameId>,
    /// The game that supersedes this search. Starting that game sets this, a moment before the
    /// search is closed.
    pub superseded_by: Option<GameId>,
    pub created_at: Timestamp,
}

impl GameWish {
    /// A number that two wishes share only if they are equal, so that an index can find a match.
    pub(super) fn pool(self) -> i64 {
        let seconds = self.clock.allowance().as_secs() * 1000 + self.clock.increment().as_secs();
        seconds as i64 * 4 + i64::from(self.clock.is_live()) * 2 + i64::from(self.rated)
    }
}

impl Search {
    pub fn expire_at(&self) -> Timestamp {
        let seconds = if self.wish.clock.is_live() { 10 * 60 } else { 24 * 60 * 60 };
        self.created_at + Duration::from_secs(seconds)
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.status == SearchStatus::Open && self.superseded_by.is_none() && now < self.expire_at()
    }

    /// Whether either of the two has waited long enough to accept the other's rating.
    pub(super) fn suits(&self, other: &Search, now: Timestamp) -> bool {
        self.distance(other) <= self.reach(now).max(other.reach(now))
    }

    pub(super) fn distance(&self, other: &Search) -> f64 {
        (self.rating - other.rating).abs()
    }

    /// When the search next widens its range of ratings, or else when it expires.
    pub(super) fn next_change(&self, now: Timestamp) -> Timestamp {
        let steps = self.steps(now);
        if steps < LAST_STEP && self.rematch_of.is_none() {
            self.created_at + self.step() * (steps + 1)
        } else {
            self.expire_at()
        }
    }

    /// How far from its own rating an opponent's may be.
    fn reach(&self, now: Timestamp) -> f64 {
        let steps = self.steps(now);
        if steps < LAST_STEP { FIRST_REACH * f64::from(1 << steps) } else { f64::INFINITY }
    }

    /// How many times the search has widened so far.
    fn steps(&self, now: Timestamp) -> u32 {
        (now.since(self.created_at).as_secs() / self.step().as_secs()) as u32
    }

    /// How long the search waits before each widening.
    fn step(&self) -> Duration {
        Duration::from_secs(if self.wish.clock.is_live() { 15 } else { 10 * 60 })
    }
}
