//! How hard a review searches.

use super::search::SECOND;

/// `Deep` is what someone asks for by tapping `Deeper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Thoroughness {
    Plain,
    Deep,
}

impl Thoroughness {
    pub(super) fn exact_from(self) -> u8 {
        match self {
            Thoroughness::Plain => 24,
            Thoroughness::Deep => 26,
        }
    }

    /// The most work that a whole review spends on proofs. Few real games need more. In one that
    /// does, the exact part begins later.
    pub(super) fn work_for_proofs(self) -> u64 {
        match self {
            Thoroughness::Plain => 4 * SECOND,
            Thoroughness::Deep => 75 * SECOND,
        }
    }

    /// The most work that a whole review spends on searches to the end, its proofs included.
    pub(super) fn work_for_endings(self) -> u64 {
        self.work_for_proofs() * 6 / 5
    }

    pub(super) fn depth(self) -> u8 {
        match self {
            Thoroughness::Plain => 12,
            Thoroughness::Deep => 16,
        }
    }
}
