//! The two writes of an ordinary tap: its move, and the record that the board shows it. Those that
//! are waiting for the writer share one transaction, so the busier it is, the less each one costs.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use tokio::sync::oneshot::{self, error::TryRecvError};

use super::{Club, Saved, tables};
use crate::{
    model::{ChannelId, GameId, MessageId, Player, Post, Revision, Timestamp, Token, UserId, Via},
    reversi::Square,
    store::{self, Db},
};

#[derive(Default)]
pub struct Batch {
    waiting: Mutex<Vec<(Write, oneshot::Sender<Written>)>>,
    /// Held by whoever is writing for everyone.
    scribe: tokio::sync::Mutex<()>,
}

pub enum Write {
    Move(Tap),
    Shown { post: Post, message: MessageId, token: Option<Token>, now: Timestamp },
}

pub struct Tap {
    pub game: GameId,
    pub seen: Revision,
    pub square: Square,
    pub user: UserId,
    pub channel: ChannelId,
    pub via: Via,
    pub now: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Yes,
    /// Nothing was written. Its sender should try alone, which will also find out why.
    Declined,
    Failed(Saved),
}

impl Club {
    pub(super) async fn write_in_batch(&self, write: Write, now: Timestamp) -> Written {
        let waiting = || self.batch.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let (sender, mut written) = oneshot::channel();
        waiting().push((write, sender));
        let _scribe = self.batch.scribe.lock().await;
        match written.try_recv() {
            Err(TryRecvError::Empty) => {}
            outcome => return outcome.unwrap_or(Written::Failed(Saved::Unsure)),
        }
        let db = self.write_timed(now).await;
        // Taken even after a failure, so that none is written once its sender has moved on.
        let (writes, senders): (Vec<_>, Vec<_>) =
            std::mem::take(&mut *waiting()).into_iter().unzip();
        let outcomes = self.write_all(db, &writes, now).await.unwrap_or_else(|(error, saved)| {
            tracing::error!("{error:#}");
            vec![Written::Failed(saved); writes.len()]
        });
        for (sender, outcome) in senders.into_iter().zip(outcomes) {
            let _ = sender.send(outcome);
        }
        written.try_recv().unwrap_or(Written::Failed(Saved::Unsure))
    }

    async fn write_all(
        &self,
        db: Result<Db>,
        writes: &[Write],
        now: Timestamp,
    ) -> Result<Vec<Written>, (anyhow::Error, Saved)> {
        let mut db = db.map_err(|error| (error, Saved::No))?;
        let mut outcomes = Vec::new();
        for write in writes {
            match apply(&mut db, write).await {
                Ok(outcome) => outcomes.push(outcome),
                // One damaged game must not fail the others.
                Err(_) => return Ok(vec![Written::Declined; writes.len()]),
            }
        }
        match self.commit(db, now).await {
            Ok(()) => Ok(outcomes),
            Err(error) if error.downcast_ref().is_some_and(store::was_refused) => {
                Err((error, Saved::No))
            }
            Err(error) => Err((error, Saved::Unsure)),
        }
    }
}

async fn apply(db: &mut Db, write: &Write) -> Result<Written> {
    match write {
        Write::Shown { post, message, token, now } => {
            db.mark_shown(post, *message, token.as_ref(), *now).await.map(|()| Written::Yes)
        }
        Write::Move(tap) => play(db, tap).await,
    }
}

async fn play(db: &mut Db, tap: &Tap) -> Result<Written> {
    let Some(mut table) = db.game(tap.game).await? else { return Ok(Written::Declined) };
    let is_plain = table.revision == tap.seen
        && table.place.channel == tap.channel
        && table.to_move() == Some(Player::Person(tap.user))
        && table.deadline().is_some_and(|deadline| tap.now < deadline);
    if !is_plain || tables::play(db, &mut table, tap.square, tap.now).await?.is_err() {
        return Ok(Written::Declined);
    }
    tables::publish(db, &mut table, Some(&tap.via), tap.now).await?;
    Ok(Written::Yes)
}
