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
/// When work is the limit, rather than depth, it pays to prune on a margin of only this many standard
/// errors.
const MIDGAME_MARGIN: f32 = 0.95;

/// What a finished step has found.
#[derive(Clone, Copy)]
pub struct Step {
    pub best: Square,
    /// The best move's value, in the evaluation's units.
    pub value: i32,
    /// How sure the step is, if it searched to the end of the game.
    pub rigor: Option<Rigor>,
    /// How many of the steps just before it found the same best move.
    pub repeats: u8,
}

impl Step {
    /// The entry for this step's number of repeats, or the last entry if it has more than are listed.
    pub fn pick_by_repeats(self, entries: &[u64]) -> u64 {
        entries[usize::from(self.repeats).min(entries.len() - 1)]
    }

    /// The step that follows the `last` one, if there was one, and finds this.
    fn after(last: Option<Step>, best: Square, value: i32, rigor: Option<Rigor>) -> Step {
        let repeats = last.filter(|last| last.best == best).map_or(0, |last| last.repeats + 1);
        Step { best, value, rigor, repeats }
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// Brings the best move to the front, and returns the last step that was finished. After each
    /// step, `allowance` gives the amount of work from which no other may begin.
    pub fn deepen(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        allowance: impl Fn(Step) -> u64,
    ) -> Option<Step> {
        self.midgame_margin = MIDGAME_MARGIN;
        let mut latest = None;
        // A step that is stopped has still left its best move so far at the front.
        let _ = self.take_steps(board, moves, allowance, &mut latest);
        latest
    }

    fn take_steps(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        allowance: impl Fn(Step) -> u64,
        latest: &mut Option<Step>,
    ) -> Result<(), Stopped> {
        let empties = board.empties().len();
        let mut score = 0;
        for depth in 1..=empties {
            let value = self.pick(board, moves, depth)?;
            let step = Step::after(*latest, moves[0].square, value, None);
            *latest = Some(step);
            score = nearest_score(value);
            if empties > REACHES_THE_END_FROM && self.work() >= allowance(step) {
                return Ok(());
            }
            if empties <= MAY_REACH_THE_END_FROM && empties - depth <= NEAR_THE_END {
                break;
            }
        }
        for rigor in Rigor::ALL {
            score = self.close_in(board, moves, score, rigor)?;
            let step = Step::after(*latest, moves[0].square, score * DISC, Some(rigor));
            *latest = Some(step);
            if self.work() >= allowance(step) {
                break;
            }
        }
        Ok(())
    }
}
