//! The servers that the bot is in, as the gateway last told it.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::club::{GuildId, server::actions::departures::PresentServer, uptime::Shard};

/// How many servers are stored in one transaction, which moves wait behind.
const BATCH: usize = 250;

#[derive(Default)]
pub struct Servers(Mutex<Known>);

#[derive(Default)]
struct Known {
    present: HashSet<GuildId>,
    /// The shards that have listed all of theirs.
    listed: HashSet<Shard>,
    /// Those that have been described and are still to be stored. It is set while a task stores them.
    unstored: Option<Vec<PresentServer>>,
}

impl Servers {
    /// `None` until its shard has said.
    pub fn has(&self, guild: GuildId, shard: Shard) -> Option<bool> {
        let known = self.0.lock();
        known.listed.contains(&shard).then(|| known.present.contains(&guild))
    }

    pub(in crate::discord) fn contains(&self, guild: GuildId) -> bool {
        self.0.lock().present.contains(&guild)
    }

    /// Says whether the caller has to store the queue, because no other task is doing so.
    pub(in crate::discord) fn queue(&self, server: PresentServer) -> bool {
        let mut known = self.0.lock();
        let is_first = known.unstored.is_none();
        known.unstored.get_or_insert_default().push(server);
        is_first
    }

    /// Once it returns `None`, the queue is no longer the caller's to store.
    pub(in crate::discord) fn next_batch(&self) -> Option<Vec<PresentServer>> {
        let mut known = self.0.lock();
        known.unstored.take_if(|queue| queue.is_empty());
        let queue = known.unstored.as_mut()?;
        Some(queue.drain(..queue.len().min(BATCH)).collect())
    }

    pub(in crate::discord) fn list(&self, shard: Shard, present: &HashSet<GuildId>) {
        let mut known = self.0.lock();
        known
            .present
            .retain(|guild| guild.shard_key() % i64::from(shard.total) != i64::from(shard.number));
        known.present.extend(present);
        known.listed.insert(shard);
    }

    pub(in crate::discord) fn set(&self, guild: GuildId, is_present: bool) {
        let present = &mut self.0.lock().present;
        if is_present {
            present.insert(guild);
        } else {
            present.remove(&guild);
        }
    }
}
