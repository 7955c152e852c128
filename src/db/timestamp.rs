//! The bot's time, which follows Discord's clock rather than the host's.

use std::{
    ops::{Add, Sub},
    sync::{
        LazyLock,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

/// The host's clock is read only once. From then on the time is counted on the monotonic clock, so
/// nothing that happens to the host's clock can reach a game.
static START: LazyLock<(Instant, Timestamp)> = LazyLock::new(|| {
    (Instant::now(), Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
});
/// How many milliseconds Discord's time has turned out to be ahead of that count.
static CORRECTION: AtomicI64 = AtomicI64::new(0);

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The time by Discord's clock, as nearly as it is known.
    pub fn now() -> Timestamp {
        LazyLock::force(&START);
        Timestamp::of(Instant::now())
    }

    /// The time at which something happened in this process.
    pub fn of(instant: Instant) -> Timestamp {
        let (started, start_time) = *START;
        let counted = start_time + instant.saturating_duration_since(started);
        Timestamp(counted.0 + CORRECTION.load(Ordering::Relaxed))
    }

    /// Moves this process's time forward, or back if `milliseconds` is negative.
    pub fn correct_by(milliseconds: i64) {
        CORRECTION.fetch_add(milliseconds, Ordering::Relaxed);
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1000
    }

    /// The time that has passed since `earlier`, or zero if `earlier` is in fact later.
    pub fn since(self, earlier: Timestamp) -> Duration {
        Duration::from_millis((self.0 - earlier.0).max(0) as u64)
    }
}

impl Add<Duration> for Timestamp {
    type Output = Timestamp;

    fn add(self, time: Duration) -> Timestamp {
        Timestamp(self.0 + time.as_millis() as i64)
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Timestamp;

    fn sub(self, time: Duration) -> Timestamp {
        Timestamp(self.0 - time.as_millis() as i64)
    }
}
