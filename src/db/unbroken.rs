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
    /// No interaction has come yet, so the time is by our own clock, and errs on the early side.
    Estimated(Timestamp),
    /// When Discord made the first interaction that came.
    Witnessed(Timestamp),
}

impl Unbroken {
    /// Forgets the beginning, because the writer has a new connection.
    pub fn begin_again(&self) {
        *self.0.lock() = Beginning::Unknown;
    }

    /// Takes the time at which Discord made an interaction as the beginning, if it is the first.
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

    /// When the unbroken time began. No message that names a number handed out from now on can be
    /// older than this.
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
