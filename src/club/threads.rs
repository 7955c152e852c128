//! Moving a new game into a thread of its own.
//!
//! The game's first message is posted in the channel, and the thread is started from it. Discord
//! allows one thread a message, so a retry cannot make two.

use std::time::Duration;

use anyhow::Result;

use super::{Club, Listed, lookup, posts, tables};
use crate::model::{ChannelId, GameId, Notice, Place, Subject, Timestamp};

const RETRY: Duration = Duration::from_secs(2);

/// Enough for the first messages of the largest round to get past the rate limit.
const PATIENCE: Duration = Duration::from_secs(90);

pub enum Threaded {
    In(ChannelId),
    /// The game stays in its channel.
    No,
    Later,
}

impl Club {
    /// A game that is waiting for its thread, and whether its first message may still be on its way.
    pub async fn awaiting_thread(&self, game: GameId) -> Result<Option<(Listed, bool)>> {
        let mut db = self.store.read().await?;
        let Some(table) = db.game(game).await?.filter(|table| table.awaits_thread) else {
            return Ok(None);
        };
        let on_its_way =
            db.post(Subject::Game(game)).await?.is_some_and(|post| post.show_at.is_some());
        Ok(Some((lookup::list_entry(&mut db, table).await?, on_its_way)))
    }

    pub async fn settle_thread(
        &self,
        game: GameId,
        threaded: Threaded,
        now: Timestamp,
    ) -> Result<()> {
        let mut db = self.write_timed(now).await?;
        let Some(mut table) = db.game(game).await?.filter(|table| table.awaits_thread) else {
            return Ok(());
        };
        match threaded {
            Threaded::Later if now.since(table.created_at) < PATIENCE => {
                db.save_place(game, table.place, Some(now + RETRY)).await?;
                return self.commit(db, now).await;
            }
            Threaded::In(thread) => {
                posts::overwrite(&mut db, Subject::Game(game), &Notice::Threaded { game }, now)
                    .await?;
                table.place =
                    Place { channel: thread, parent: Some(table.place.channel), ..table.place };
            }
            Threaded::No | Threaded::Later => {}
        }
        db.save_place(game, table.place, None).await?;
        (table.awaits_thread, table.moved_at) = (false, now);
        tables::publish(&mut db, &mut table, None, now).await?;
        self.commit(db, now).await
    }
}
