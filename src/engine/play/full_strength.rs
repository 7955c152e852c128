//! How Master spends its time.

use crate::{
    engine::{
        board::Board,
        eval::DISC,
        search::{Candidate, Searcher, Step, Stopped},
    },
    reversi::moves::Cpu,
};

/// With this many empty squares or fewer, Master goes on to a proof, unless the clock stops it.
const PROVES_FROM: u8 = 22;
/// The work that is allowed in the midgame, by how many searches in a row have agreed with the one
/// before them. A choice that keeps changing gains far more from a deeper look than a settled one.
const MIDGAME_WORK: [u64; 7] =
    [24_000_000, 17_000_000, 12_000_000, 8_000_000, 5_500_000, 3_600_000, 2_400_000];
/// The work that is allowed once the search reaches the end of the game.
const ENDING_WORK: u64 = 9_000_000;
/// The allowance is halved for every so much that either side leads by, up to [`MOST_HALVINGS`] times.
const CLEAR_LEAD: i32 = 7 * DISC;
const MOST_HALVINGS: i32 = 2;
/// A search that has begun is given up after this much work.
const MOST_WORK: u64 = 45_000_000;

/// Brings the best move to the front.
pub fn think(
    search: &mut Searcher<impl Cpu>,
    board: Board,
    moves: &mut [Candidate],
) -> Result<(), Stopped> {
    if board.empties().len() <= PROVES_FROM {
        return search.solve(board, moves).map(drop);
    }
    search.most_work = MOST_WORK;
    search.deepen(board, moves, allowance).map(drop).ok_or(Stopped)
}

/// The amount of work from which no deeper or surer search begins after `step`.
fn allowance(step: Step) -> u64 {
    let work = match step.rigor {
        Some(_) => ENDING_WORK,
        None => step.pick_by_repeats(&MIDGAME_WORK),
    };
    work >> (step.value.abs() / CLEAR_LEAD).min(MOST_HALVINGS)
}
