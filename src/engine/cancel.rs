use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Stops searches from another thread. Clones share one flag.
///
/// ```
/// use outflank::engine::{Cancel, solve};
/// use outflank::reversi::Position;
///
/// let cancel = Cancel::default();
/// cancel.clone().cancel();
/// assert_eq!(solve(Position::START, &cancel), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that was given this flag return `None` soon.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Cancel::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
