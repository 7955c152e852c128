//! The evidence that each shard can receive taps.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};

use crate::{club::uptime::Shards, db::Timestamp};

/// A shard counts as connected for this long after it was last heard from.
const SILENT_AFTER: Duration = Duration::from_secs(5);
/// How long a health check waits for the heartbeat that it asked for.
const ANSWER_WITHIN: Duration = Duration::from_secs(2);

/// Another process's shard is never heard here, and noting or probing it does nothing.
pub struct Liveness {
    shards: HashMap<u32, Mutex<Evidence>>,
    is_watchful: AtomicBool,
    news: Notify,
}

#[derive(Default)]
struct Evidence {
    heard_at: Option<Instant>,
    /// When that evidence reached us, which may be much later.
    arrived_at: Option<Instant>,
    is_logged_in: bool,
    logins: usize,
    for_watchdog: ShardNews,
}

/// What has happened to a shard since the watchdog last looked.
#[derive(Clone, Copy, Default)]
pub(super) struct ShardNews {
    pub has_received: bool,
    /// Whether it has logged in or resumed, and so is on a new socket.
    pub has_reconnected: bool,
    pub wants_probe: bool,
}

impl Liveness {
    pub fn new(shards: Shards) -> Liveness {
        Liveness {
            shards: shards.iter().map(|shard| (shard.number, Mutex::default())).collect(),
            is_watchful: AtomicBool::new(false),
            news: Notify::new(),
        }
    }

    /// The latest moment at which `shard` is proven to have been able to receive taps. Whatever
    /// Discord sent it before then has been handed to a handler.
    pub fn heard_at(&self, shard: u32) -> Option<Timestamp> {
        self.shards.get(&shard)?.lock().heard_at.map(Timestamp::of)
    }

    /// Records that `shard` has received something that was sent, or asked for, at `at`.
    pub fn note(&self, shard: u32, at: Instant) {
        self.change(shard, |evidence| {
            evidence.heard_at = evidence.heard_at.max(Some(at));
            evidence.arrived_at = Some(Instant::now());
            evidence.for_watchdog.has_received = true;
        });
        self.news.notify_waiters();
    }

    pub fn note_login(&self, shard: u32) {
        self.change(shard, |evidence| evidence.logins += 1);
        self.note_resume(shard);
    }

    pub fn note_resume(&self, shard: u32) {
        self.change(shard, |evidence| {
            evidence.is_logged_in = true;
            evidence.for_watchdog.has_reconnected = true;
        });
        self.note(shard, Instant::now());
    }

    /// Records an event that proves nothing about taps, but behind which a heartbeat's answer may wait.
    pub fn note_traffic(&self, shard: u32) {
        self.change(shard, |evidence| evidence.for_watchdog.has_received = true);
    }

    /// Asks for a heartbeat as soon as one may be sent, which is once a second.
    pub fn probe(&self, shard: u32) {
        self.change(shard, |evidence| evidence.for_watchdog.wants_probe = true);
    }

    /// While this is set, every shard sends a heartbeat every two seconds. Otherwise they keep to
    /// Discord's interval of about 40 s, which is too seldom to stop a live clock by.
    pub fn set_watchful(&self, is_watchful: bool) {
        self.is_watchful.store(is_watchful, Ordering::Relaxed);
    }

    /// How many shards are logged in and have heard from Discord in the last few seconds. A shard
    /// that has been quiet is sent a heartbeat first.
    pub async fn connected(&self) -> usize {
        let all_answered = async {
            loop {
                let news = self.news.notified();
                let quiet = self.logged_in_shards(|evidence| !evidence.is_recent());
                if quiet.is_empty() {
                    return;
                }
                quiet.into_iter().for_each(|shard| self.probe(shard));
                news.await;
            }
        };
        let _ = timeout(ANSWER_WITHIN, all_answered).await;
        self.logged_in_shards(Evidence::is_recent).len()
    }

    pub async fn all_connected(&self) -> bool {
        self.connected().await == self.shards.len()
    }

    pub(super) fn all_logged_in(&self) -> bool {
        self.logged_in_shards(|_| true).len() == self.shards.len()
    }

    /// How many times shards have logged in, apart from each one's first.
    pub(super) fn repeated_logins(&self) -> usize {
        self.shards.values().map(|evidence| evidence.lock().logins.saturating_sub(1)).sum()
    }

    pub(super) fn is_watchful(&self) -> bool {
        self.is_watchful.load(Ordering::Relaxed)
    }

    pub(super) fn set_logged_in(&self, shard: u32, is_logged_in: bool) {
        self.change(shard, |evidence| evidence.is_logged_in = is_logged_in);
    }

    pub(super) fn take_news(&self, shard: u32) -> ShardNews {
        std::mem::take(&mut self.shards[&shard].lock().for_watchdog)
    }

    fn logged_in_shards(&self, wanted: impl Fn(&Evidence) -> bool) -> Vec<u32> {
        let is_wanted = |evidence: &Evidence| evidence.is_logged_in && wanted(evidence);
        let shards = self.shards.iter().filter(|(_, evidence)| is_wanted(&evidence.lock()));
        shards.map(|(&shard, _)| shard).collect()
    }

    fn change(&self, shard: u32, change: impl FnOnce(&mut Evidence)) {
        if let Some(evidence) = self.shards.get(&shard) {
            change(&mut evidence.lock());
        }
    }
}

impl Evidence {
    fn is_recent(&self) -> bool {
        self.arrived_at.is_some_and(|at| at.elapsed() < SILENT_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARDS: Shards = Shards { first: 2, last: 3, total: 8 };

    #[test]
    fn a_shard_is_heard_at_its_latest_evidence() {
        let liveness = Liveness::new(SHARDS);
        let earlier = Instant::now();
        let later = earlier + Duration::from_secs(1);
        for (shard, at) in [(2, later), (2, earlier), (7, later)] {
            liveness.note(shard, at);
        }
        let heard = [2, 3, 7].map(|shard| liveness.heard_at(shard));
        assert_eq!(heard, [Some(Timestamp::of(later)), None, None]);
    }

    #[tokio::test]
    async fn a_health_check_probes_only_quiet_shards_and_counts_their_answers() {
        let liveness = Liveness::new(SHARDS);
        liveness.note_login(2);
        liveness.set_logged_in(3, true);
        let answer = async {
            assert_eq!([2, 3].map(|shard| liveness.take_news(shard).wants_probe), [false, true]);
            liveness.note(3, Instant::now());
        };
        let (connected, ()) = tokio::join!(biased; liveness.connected(), answer);
        assert_eq!(connected, 2);

        liveness.set_logged_in(3, false);
        assert!(!liveness.all_connected().await);
    }
}
