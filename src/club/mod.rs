//! What people do: challenge, move, resign. Each action is one transaction.

mod batch;
mod caller;
mod challenges;
mod clocks;
mod coach;
mod lookup;
mod moderation;
mod offers;
mod places;
mod play;
mod players;
mod posts;
mod puzzles;
mod ratings;
mod refusal;
mod starts;
mod tables;
#[cfg(test)]
mod testing;
mod threads;
mod tournaments;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

pub use caller::{Caller, Saved};
pub use challenges::Rematch;
pub use clocks::PULSE;
pub use coach::Reviewing;
pub use lookup::{GameList, Listed};
pub use offers::Offered;
pub use play::{Brought, Target};
pub use players::Dossier;
pub use posts::{Content, Delivered};
pub use ratings::{LEADERBOARD_PAGE, Leaderboard, Stats};
pub use refusal::{Failure, Outcome, Refusal};
pub use threads::Threaded;
use tokio::sync::{Mutex, Notify};
pub use tournaments::{Standing, standings};

use crate::{
    model::{Due, Shards, Timestamp},
    store::{self, Db, Store},
};

pub const MAX_LIVE_GAMES: usize = 20;

/// How far ahead `due` looks. A write that makes work due sooner than this wakes whoever waits.
pub const LOOKAHEAD: Duration = Duration::from_secs(1);

pub struct Club {
    store: Store,
    /// Whose due work this process does.
    shards: Shards,
    work_due: Notify,
    batch: batch::Batch,
    pulse_failed: AtomicBool,
    last_pulse: Mutex<Option<Timestamp>>,
}

impl Club {
    pub fn new(store: Store, shards: Shards) -> Club {
        Club {
            store,
            shards,
            work_due: Notify::new(),
            batch: Default::default(),
            pulse_failed: false.into(),
            last_pulse: Mutex::default(),
        }
    }

    /// Takes over from whichever process last ran these shards.
    pub async fn take_over(&self, now: Timestamp) -> anyhow::Result<()> {
        self.store.write_once().await?.stop_awaiting_answers(self.shards, now).await?;
        self.pulse(now).await
    }

    /// What is owed now or will be within `LOOKAHEAD`, soonest first.
    pub async fn due(&self, now: Timestamp) -> anyhow::Result<Vec<(Timestamp, Due)>> {
        self.store.read().await?.due(self.shards, now + LOOKAHEAD).await
    }

    /// Waits until a write makes work due.
    pub async fn work_due(&self) {
        self.work_due.notified().await;
    }

    /// Whether the database can be read, and took the last write that the bot made of its own accord.
    pub async fn is_healthy(&self) -> bool {
        !self.pulse_failed.load(Ordering::Relaxed)
            && async { self.store.read().await?.ping().await }.await.is_ok()
    }

    /// Begins the transaction of someone's action.
    async fn begin(&self, caller: &Caller) -> Outcome<Db> {
        let mut db = self.write_timed(caller.now).await?;
        match caller.command {
            Some(request) if !db.is_new_request(request, caller.now).await? => {
                Err(Refusal::Repeated.into())
            }
            _ => Ok(db),
        }
    }

    /// Commits someone's action, and notes for them whether it counted.
    async fn finish(&self, db: Db, caller: &Caller) -> anyhow::Result<()> {
        caller.note(Saved::Unsure);
        let outcome = self.commit(db, caller.now).await;
        match &outcome {
            Ok(()) => caller.note(Saved::Yes),
            Err(error) if error.downcast_ref().is_some_and(store::was_refused) => {
                caller.note(Saved::No)
            }
            Err(_) => {}
        }
        outcome
    }

    async fn commit(&self, db: Db, now: Timestamp) -> anyhow::Result<()> {
        if db.commit().await?.is_some_and(|due| due <= now + LOOKAHEAD) {
            self.work_due.notify_one();
        }
        Ok(())
    }
}
