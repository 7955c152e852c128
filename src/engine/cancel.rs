//! The flag that stops a search from another thread.

use std::{
    fmt,
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

type Interlude = AssertUnwindSafe<Box<dyn Fn() + Send + Sync>>;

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
#[derive(Clone, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    /// The flag of the wider work that this is a part of.
    whole: Option<Arc<Cancel>>,
    interlude: Option<Arc<Interlude>>,
}

impl Cancel {
    /// Makes every search that was given this flag return `None` soon.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Cancel::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.whole.as_deref().is_some_and(Cancel::is_cancelled)
    }

    /// A flag for a part of the work. This one cancels it too, but it does not cancel this one.
    #[cfg(feature = "bot")]
    pub(crate) fn part(&self) -> Cancel {
        Cancel { whole: Some(Arc::new(self.clone())), ..Cancel::default() }
    }

    /// The same flag, with something for a search's thread to do about once a millisecond.
    #[cfg(feature = "bot")]
    pub(crate) fn with_interlude(&self, interlude: impl Fn() + Send + Sync + 'static) -> Cancel {
        let interlude: Interlude = AssertUnwindSafe(Box::new(interlude));
        Cancel { interlude: Some(Arc::new(interlude)), ..self.clone() }
    }

    pub(super) fn run_interlude(&self) {
        if let Some(interlude) = &self.interlude {
            (interlude.0)();
        }
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.flag).finish()
    }
}
