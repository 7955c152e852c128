//! Since when the database is known not to have been restored.

use std::time::Duration;

use parking_lot::Mutex;

use super::timestamp::Timestamp;

/// How far ahead of Discord's time ours can be before any interaction has come.
pub const CLOCK_DOUBT: Duration = Duration::from_secs(5);

/// The time for which the writer has kept one connection, and so cannot have met a restore.
#[derive(Default)]
pub struct Unbroken(Mutex<Beginning>);

#[derive(Clone, Copy, Default)]
enum Beginning {
    #[default]
    Unknown,
    /// By our own clock, and early rather than late.
    Estimated(Timestamp),
    /// When Discord made the first interaction that came.
    Witnessed(Timestamp),
}

impl Unbroken {
    pub fn begin_again(&self) {
        *self.0.lock() = Beginning::Unknown;
    }

    pub fn witness(&self, made_at: Timestamp) {
        let mut beginning = self.0.lock();
        if !matches!(*beginning, Beginning::Witnessed(_)) {
            *beginning = Beginning::Witnessed(made_at);
        }
    }

    /// Whether this time, by Discord's clock, is known to be later than any restore.
    pub fn covers(&self, time: Timestamp) -> bool {
        matches!(*self.0.lock(), Beginning::Witnessed(began) if began <= time)
    }

    /// A time that is no later than any message that names a number handed out from now on.
    pub fn beginning(&self, now: Timestamp) -> Timestamp {
        let mut beginning = self.0.lock();
        match *beginning {
            Beginning::Estimated(began) | Beginning::Witnessed(began) => began,
            Beginning::Unknown => {
                *beginning = Beginning::Estimated(now - CLOCK_DOUBT);
                now - CLOCK_DOUBT
            }
        }
    }
}
