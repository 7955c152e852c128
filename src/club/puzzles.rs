//! The day's puzzle, and streaks.

use anyhow::{Context, Result};

use super::{Caller, Club};
use crate::{
    model::{Day, Streak, Timestamp, UserId},
    reversi::Position,
};

impl Club {
    pub async fn daily_puzzle(&self, day: Day) -> Result<Option<Position>> {
        self.store.read().await?.daily_puzzle(day).await
    }

    /// Makes `candidate` the day's puzzle unless it has one, and returns the one it has.
    pub async fn settle_daily_puzzle(
        &self,
        day: Day,
        candidate: Position,
        now: Timestamp,
    ) -> Result<Position> {
        let mut db = self.store.write().await?;
        db.offer_daily_puzzle(day, candidate).await?;
        let puzzle = db.daily_puzzle(day).await?.context("the day's puzzle vanished")?;
        self.commit(db, now).await?;
        Ok(puzzle)
    }

    pub async fn streak(&self, user: UserId) -> Result<Streak> {
        self.store.read().await?.streak(user).await
    }

    /// A puzzle that was begun before midnight and solved after it still counts for its day.
    pub async fn solved_daily_puzzle(&self, caller: &Caller, day: Day) -> Result<Streak> {
        let mut db = self.store.write().await?;
        let mut streak = db.streak(caller.user).await?;
        if day.0 + 1 >= Day::of(caller.now).0 {
            streak = streak.after_solving(day);
            db.save_name(caller.user, &caller.name).await?;
            db.save_streak(caller.user, streak).await?;
        }
        self.finish(db, caller).await?;
        Ok(streak)
    }
}
