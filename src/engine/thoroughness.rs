//! How hard a review, a hint or the analysis board searches.

/// `Deep` is what someone asks for by tapping `Deeper`. The methods give a review's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Thoroughness {
    Plain,
    Deep,
}

impl Thoroughness {
    pub(super) fn exact_from(self) -> u8 {
        match self {
            Thoroughness::Plain => 22,
            Thoroughness::Deep => 24,
        }
    }

    /// The limit on the work for one move, which is far more than a real game's move takes. A
    /// made-up position that needs more is only estimated.
    pub(super) fn most_work(self) -> u64 {
        match self {
            Thoroughness::Plain => 500_000_000,
            Thoroughness::Deep => 3_000_000_000,
        }
    }

    pub(super) fn depth(self) -> u8 {
        match self {
            Thoroughness::Plain => 12,
            Thoroughness::Deep => 16,
        }
    }
}
