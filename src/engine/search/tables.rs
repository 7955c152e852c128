//! All the tables that an engine keeps between searches.

use super::{evaluations::Evaluations, recent_bounds::RecentBounds, table::Table};

const MEGABYTE: usize = 1 << 20;

/// What searches have learnt. The two main tables start small, and grow with the work asked of
/// them.
pub struct Tables {
    pub(super) midgame: Table,
    pub(super) ending: Table,
    pub(super) near_end: RecentBounds,
    pub(super) evaluations: Evaluations,
    /// For each number of empty squares, the last move that was good enough there.
    pub(super) refutations: [u64; 65],
    is_used: bool,
}

impl Tables {
    /// Tables of at most 16 MB in all.
    pub fn new() -> Tables {
        Tables::up_to(3 * MEGABYTE, 12 * MEGABYTE)
    }

    /// Tables for a solve with no time limit. Only a solve of many seconds fills their 205 MB.
    pub fn for_long_solves() -> Tables {
        Tables::up_to(12 * MEGABYTE, 192 * MEGABYTE)
    }

    /// Tables for one thread of a team, which keeps the largest table itself.
    pub fn for_one_of_a_team() -> Tables {
        Tables::up_to(12 * MEGABYTE, 12 * MEGABYTE)
    }

    fn up_to(midgame_bytes: usize, ending_bytes: usize) -> Tables {
        Tables {
            midgame: Table::up_to(midgame_bytes),
            ending: Table::up_to(ending_bytes),
            near_end: RecentBounds::new(),
            evaluations: Evaluations::new(),
            refutations: [0; 65],
            is_used: false,
        }
    }

    pub fn is_used(&self) -> bool {
        self.is_used
    }

    pub(super) fn begin_search(&mut self) {
        self.is_used = true;
        self.midgame.begin_search();
        self.ending.begin_search();
    }

    pub(super) fn grow_if_crowded(&mut self) {
        self.midgame.grow_if_crowded();
        self.ending.grow_if_crowded();
    }
}
