//! How Master spends its time.

use crate::{
    engine::{
        board::Board,
        search::{Candidate, Searcher, Stopped},
    },
    reversi::moves::Cpu,
};

/// With this many empty squares or fewer, Master goes on to a proof, unless the clock stops it.
const PROVES_FROM: u8 = 22;
/// No deeper or surer search begins after this much work.
const WORK: u64 = 4_500_000;

/// Brings the best move to the front.
pub fn think(
    search: &mut Searcher<impl Cpu>,
    board: Board,
    moves: &mut [Candidate],
) -> Result<(), Stopped> {
    if board.empties().len() <= PROVES_FROM {
        return search.solve(board, moves).map(drop);
    }
    search.deepen(board, moves, WORK).map(drop).ok_or(Stopped)
}
