//! How many new public messages one person may have the bot post in a channel.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use hashlink::LinkedHashMap;
use parking_lot::Mutex;

use crate::{
    club::{ChannelId, UserId},
    db::Timestamp,
};

const MOST_MESSAGES: usize = 5;
const PERIOD: Duration = Duration::from_secs(60);

/// When each person's latest public messages were posted in each channel. It is kept in memory, which
/// is enough because a channel belongs to one process.
///
/// It keeps the times themselves, because a token bucket would let twice as many through in a first
/// minute.
#[derive(Debug, Default)]
pub struct RecentPosts(Mutex<LinkedHashMap<(UserId, ChannelId), Vec<Timestamp>>>);

impl RecentPosts {
    /// Counts one more message, unless it would be one too many.
    fn claim(&self, poster: (UserId, ChannelId), now: Timestamp) -> bool {
        let is_recent = |at: &Timestamp| now.since(*at) < PERIOD;
        let mut posters = self.0.lock();
        // Whoever asked longest ago comes first.
        while posters.front().is_some_and(|(_, times)| !times.iter().any(is_recent)) {
            posters.pop_front();
        }
        let mut times = posters.remove(&poster).unwrap_or_default();
        times.retain(is_recent);
        let has_room = times.len() < MOST_MESSAGES;
        if has_room {
            times.push(now);
        }
        posters.insert(poster, times);
        has_room
    }
}

/// One interaction's access to its caller's share of public messages.
#[derive(Debug, Default)]
pub struct PostingAllowance {
    recent: Arc<RecentPosts>,
    was_kept_private: AtomicBool,
}

impl PostingAllowance {
    pub fn new(recent: Arc<RecentPosts>) -> PostingAllowance {
        PostingAllowance { recent, was_kept_private: false.into() }
    }

    pub fn claim(&self, user: UserId, channel: ChannelId, now: Timestamp) -> bool {
        self.recent.claim((user, channel), now)
    }

    pub fn note_kept_private(&self) {
        self.was_kept_private.store(true, Ordering::Relaxed);
    }

    /// Whether an answer to this interaction was made private for want of a share.
    pub fn was_kept_private(&self) -> bool {
        self.was_kept_private.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::{ANN, BEN, at};

    #[test]
    fn no_minute_has_more_than_five_of_one_persons_messages_in_one_channel() {
        let recent = RecentPosts::default();
        let here = (ANN, ChannelId(1));
        let granted = (0..130).filter(|&second| recent.claim(here, at(second)));
        assert_eq!(
            granted.collect::<Vec<_>>(),
            [0..5, 60..65, 120..125].into_iter().flatten().collect::<Vec<_>>()
        );
        assert!(
            recent.claim((ANN, ChannelId(2)), at(130))
                && recent.claim((BEN, ChannelId(1)), at(130))
        );

        assert!(recent.claim(here, at(200)));
        assert_eq!(recent.0.lock().len(), 1);
    }
}
