//! How Master spends its time.

use crate::{
    engine::{
        board::Board,
        search::{Candidate, Rigor, Searcher, Stopped, nearest_score},
    },
    reversi::moves::Cpu,
};

/// With this many empty squares or fewer, Master goes on to a proof, unless the clock stops it.
const PROVES_FROM: u8 = 22;
/// With this many empty squares or fewer, Master always searches to the end. The more work it has
/// left, the surer that search is.
const REACHES_THE_END_FROM: u8 = 26;
/// With this many empty squares or fewer, Master also searches to the end if the midgame search
/// gets near the end quickly.
const MAY_REACH_THE_END_FROM: u8 = 30;
/// A midgame search is near the end when it leaves this many empty squares or fewer.
const NEAR_THE_END: u8 = 14;
/// No deeper or surer search begins after this much work.
const WORK: u64 = 4_500_000;
/// A search that has already begun is given up after this much work.
const MOST_WORK: u64 = 4 * WORK;

/// Brings the best move to the front.
pub fn think(
    search: &mut Searcher<impl Cpu>,
    board: Board,
    moves: &mut [Candidate],
) -> Result<(), Stopped> {
    let empties = board.empties().len();
    if empties <= PROVES_FROM {
        return search.solve(board, moves).map(drop);
    }
    search.most_work = MOST_WORK;
    let mut score = 0;
    for depth in 1..=empties {
        score = nearest_score(search.pick(board, moves, depth)?);
        if empties > REACHES_THE_END_FROM && search.work() >= WORK {
            return Ok(());
        }
        if empties <= MAY_REACH_THE_END_FROM && empties - depth <= NEAR_THE_END {
            break;
        }
    }
    for rigor in Rigor::ALL {
        score = search.close_in(board, moves, score, rigor)?;
        if search.work() >= WORK {
            break;
        }
    }
    Ok(())
}
