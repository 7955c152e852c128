//! The tree searches: a selective one for the midgame, and a solver that reaches the end.

mod deepening;
mod ending;
mod evaluations;
mod last_squares;
mod line;
mod memory;
mod midgame;
mod move_list;
mod near_end;
mod prediction;
mod ranking;
mod recent_bounds;
mod root;
mod stability;
mod table;
mod tables;
mod team;

use std::time::Instant;

pub use deepening::Step;
pub use prediction::{Rigor, ending_error_terms, midgame_error_terms};
pub use root::{Candidate, nearest_score};
pub use tables::Tables;
use team::Question;
pub use team::Team;

use super::{Cancel, eval::Weights};
use crate::reversi::moves::Cpu;

/// A number beyond any value, whether in discs or in the evaluation's units.
const INFINITY: i32 = 10_000;
/// How often a search checks whether to stop. This many positions take under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 5_000;
/// An evaluation takes as long as visiting this many positions.
const EVALUATION_WORK: u64 = 5;

/// This much [work](Searcher::work) takes about a second.
pub const SECOND: u64 = 50_000_000;

/// The search was cancelled, or ran out of time or work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// One search on one thread.
pub struct Searcher<'a, C> {
    cpu: C,
    weights: &'a Weights,
    tables: &'a mut Tables,
    cancel: &'a Cancel,
    /// The time at which the search gives up.
    pub deadline: Option<Instant>,
    /// The search gives up after this much [`work`](Searcher::work).
    pub most_work: u64,
    /// How many positions the search has visited.
    pub nodes: u64,
    evaluations: u64,
    /// By how many standard errors a prediction must clear the window in the midgame.
    midgame_margin: f32,
    next_check: u64,
    /// The other threads that are solving the same ending, if there are any.
    pub team: Option<&'a Team>,
    /// The shared boards that this thread is in the middle of, the outermost first.
    open_questions: Vec<Question>,
    /// The place in that list of a question that another thread has answered, with the answer.
    answered: Option<(usize, i32)>,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    /// A search with no limit. What the `tables` hold must have come from the same `weights`.
    pub fn new(cpu: C, weights: &'a Weights, tables: &'a mut Tables, cancel: &'a Cancel) -> Self {
        tables.begin_search();
        Searcher {
            cpu,
            weights,
            tables,
            cancel,
            deadline: None,
            most_work: u64::MAX,
            nodes: 0,
            evaluations: 0,
            midgame_margin: prediction::USUAL_MIDGAME_MARGIN,
            next_check: 0,
            team: None,
            open_questions: Vec::new(),
            answered: None,
        }
    }

    /// A measure of the time spent that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.nodes + EVALUATION_WORK * self.evaluations
    }

    #[inline(always)]
    fn keep_going(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_check { Ok(()) } else { self.check_in() }
    }

    /// Does what is too slow for every position: runs the interlude, checks the limits and grows
    /// the tables.
    #[cold]
    fn check_in(&mut self) -> Result<(), Stopped> {
        self.cancel.run_interlude();
        let late = self.deadline.is_some_and(|at| Instant::now() >= at);
        if late || self.cancel.is_cancelled() || self.work() > self.most_work {
            return Err(Stopped);
        }
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        self.tables.grow_if_crowded();
        self.check_team()
    }
}
