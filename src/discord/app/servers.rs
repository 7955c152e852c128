//! The servers that the bot is in, as the gateway last told it.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::club::{GuildId, server::actions::departures::PresentServer, uptime::Shard};

/// How many servers are stored in one transaction. Moves have to wait for it, so it is kept short.
const BATCH: usize = 250;

#[derive(Default)]
pub struct Servers(Mutex<Known>);

#[derive(Default)]
struct Known {
    present: HashSet<GuildId>,
    /// The shards that have listed all of their servers.
    listed: HashSet<Shard>,
    /// The servers that Discord has described and that are still to be stored. This is `Some` for
    /// as long as a task is storing them.
    unstored: Option<Vec<PresentServer>>,
}

impl Servers {
    /// Whether the bot is in the server, or `None` if its shard has not listed its servers yet.
    pub fn has(&self, guild: GuildId, shard: Shard) -> Option<bool> {
        let known = self.0.lock();
        known.listed.contains(&shard).then(|| known.present.contains(&guild))
    }

    pub(in crate::discord) fn contains(&self, guild: GuildId) -> bool {
        self.0.lock().present.contains(&guild)
    }

    /// Queues a server to be stored. Returns whether the caller has to store the queue, because no
    /// other task is doing so.
    pub(in crate::discord) fn queue(&self, server: PresentServer) -> bool {
        let mut known = self.0.lock();
        let is_first = known.unstored.is_none();
        known.unstored.get_or_insert_default().push(server);
        is_first
    }

    /// Takes the next servers to store. Once this returns `None`, the queue is no longer the
    /// caller's to store.
    pub(in crate::discord) fn next_batch(&self) -> Option<Vec<PresentServer>> {
        let mut known = self.0.lock();
        known.unstored.take_if(|queue| queue.is_empty());
        let queue = known.unstored.as_mut()?;
        Some(queue.drain(..queue.len().min(BATCH)).collect())
    }

    /// Replaces what is known of one shard's servers. Discord's formula for a server's shard is at
    /// <https://discord.com/developers/docs/events/gateway#sharding>.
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
