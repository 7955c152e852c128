//! How an action's transaction went.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

/// Whether an action reached the database, for telling its player after a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saved {
    #[default]
    No,
    Unsure,
    Yes,
}

/// Where a transaction notes how it went.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    saved: Arc<Mutex<Saved>>,
    /// Cancelled once the transaction has been committed or rolled back, or will never begin.
    pub ended: CancellationToken,
}

impl Receipt {
    pub fn saved(&self) -> Saved {
        *self.saved.lock()
    }

    pub fn note(&self, saved: Saved) {
        *self.saved.lock() = saved;
    }
}
