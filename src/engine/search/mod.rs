//! The tree searches: a selective one for the midgame, and a solver that reaches the end.

mod ending;
mod last_squares;
mod memory;
mod midgame;
mod move_list;
mod near_end;
mod root;
mod stability;
mod table;

use std::time::Instant;

pub use root::Candidate;
use table::Table;

use super::{Cancel, eval::Weights};
use crate::reversi::moves::Cpu;

/// Beyond any value, in discs or in the evaluation's units.
const INFINITY: i32 = 10_000;
/// About a millisecond of searching.
const NODES_BETWEEN_CHECKS: u64 = 10_000;

/// The search was cancelled or ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// What one thread needs to search, and what it has learnt so far.
pub struct Search<'a, C> {
    cpu: C,
    weights: Weights<'a>,
    cancel: &'a Cancel,
    /// When to give up.
    pub deadline: Option<Instant>,
    /// The positions visited.
    pub nodes: u64,
    next_check: u64,
    midgame_table: Table,
    ending_table: Table,
    near_end_table: Table,
}

impl<'a, C: Cpu> Search<'a, C> {
    /// A search with the smallest tables. They grow with the work asked of it, to 21 MB in all.
    pub fn new(cpu: C, weights: Weights<'a>, cancel: &'a Cancel) -> Self {
        Search {
            cpu,
            weights,
            cancel,
            deadline: None,
            nodes: 0,
            next_check: 0,
            midgame_table: Table::new(),
            ending_table: Table::new(),
            near_end_table: Table::new(),
        }
    }

    #[inline(always)]
    fn keep_going(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_check { Ok(()) } else { self.check_in() }
    }

    #[cold]
    fn check_in(&mut self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() || self.deadline.is_some_and(|at| Instant::now() >= at) {
            return Err(Stopped);
        }
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        self.midgame_table.grow_if_crowded(4 << 20);
        self.ending_table.grow_if_crowded(16 << 20);
        self.near_end_table.grow_if_crowded(256 << 10);
        Ok(())
    }
}
