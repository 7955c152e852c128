//! Looking for the best move ever more deeply, and then ever more surely, until so much work is done.

use super::{Candidate, Rigor, Searcher, Stopped, nearest_score};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{Square, moves::Cpu},
};

/// With this many empty squares or fewer, the search always goes to the end. The more work it has
/// left, the surer it is.
const REACHES_THE_END_FROM: u8 = 26;
/// With this many empty squares or fewer, it also goes to the end if the midgame search gets near the
/// end quickly.
const MAY_REACH_THE_END_FROM: u8 = 30;
/// A midgame search is near the end when it leaves this many empty squares or fewer.
const NEAR_THE_END: u8 = 14;
/// A step that has begun is given up at this many times the work that was planned.
const MOST_OVERRUN: u64 = 4;

/// What a finished step has found.
#[derive(Clone, Copy)]
pub struct Step {
    pub best: Square,
    /// The best move's value, in the evaluation's units.
    pub value: i32,
    pub is_proven: bool,
}

impl<C: Cpu> Searcher<'_, C> {
    /// Brings the best move to the front, and begins no further step after `work`. Returns the last step
    /// that was finished.
    pub fn deepen(&mut self, board: Board, moves: &mut [Candidate], work: u64) -> Option<Step> {
        self.most_work = MOST_OVERRUN * work;
        let mut latest = None;
        // A step that is stopped has still left its best move so far at the front.
        let _ = self.take_steps(board, moves, work, &mut latest);
        latest
    }

    fn take_steps(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        work: u64,
        latest: &mut Option<Step>,
    ) -> Result<(), Stopped> {
        let empties = board.empties().len();
        let mut score = 0;
        for depth in 1..=empties {
            let value = self.pick(board, moves, depth)?;
            *latest = Some(Step { best: moves[0].square, value, is_proven: false });
            score = nearest_score(value);
            if empties > REACHES_THE_END_FROM && self.work() >= work {
                return Ok(());
            }
            if empties <= MAY_REACH_THE_END_FROM && empties - depth <= NEAR_THE_END {
                break;
            }
        }
        for rigor in Rigor::ALL {
            score = self.close_in(board, moves, score, rigor)?;
            let is_proven = rigor == Rigor::Proven;
            *latest = Some(Step { best: moves[0].square, value: score * DISC, is_proven });
            if self.work() >= work {
                break;
            }
        }
        Ok(())
    }
}
