//! Which move the solver tries first while many squares are empty.

use super::{INFINITY, Rigor, Searcher, Stopped, move_list::MoveList, near_end::freedom};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{Squares, moves::Cpu},
};

/// What counts in the ranking of a move, besides its value.
struct Ranking {
    /// The search that gives the value is a move deeper for every three empty squares above this.
    deepens_from: u8,
    /// How much value a move may give up to leave one reply fewer.
    reply_cost: i32,
    /// How much it may give up to have one empty square fewer next to its own discs. Such squares
    /// are the opponent's later moves.
    open_square_cost: i32,
}

/// A proof has to answer every reply, so it ends soonest after a move that is good enough and
/// leaves few.
const FOR_A_PROOF: Ranking =
    Ranking { deepens_from: 16, reply_cost: 13 * DISC / 4, open_square_cost: 3 * DISC / 8 };
/// A selective search skips the replies to a move that is clearly good enough, so it ends soonest
/// after the best move.
const FOR_A_SELECTIVE_SEARCH: Ranking =
    Ranking { deepens_from: 14, reply_cost: DISC / 2, open_square_cost: 0 };

impl<C: Cpu> Searcher<'_, C> {
    /// Adds `squares` to `moves`, ranked by how soon each would settle a test against `bar`.
    #[inline(always)]
    pub(super) fn rank_for_test(
        &mut self,
        board: Board,
        squares: Squares,
        bar: i32,
        rigor: Rigor,
        moves: &mut MoveList<u64, 64>,
    ) -> Result<(), Stopped> {
        let ranking = if rigor == Rigor::Proven { FOR_A_PROOF } else { FOR_A_SELECTIVE_SEARCH };
        let depth = board.empties().len().saturating_sub(ranking.deepens_from) / 3;
        // Far under the bar, exact values would not change which move to try. Far over it they do:
        // the larger the win, the sooner it is proved.
        let low = (bar - 6) * DISC;
        for square in squares {
            let (flips, replies) = board.flips_and_replies(self.cpu, square);
            let next = board.flipping(square, flips);
            self.tables.ending.prefetch(self.cpu, next);
            let value = -self.look_ahead(next, depth, -INFINITY, -low)?;
            let open_squares = Squares(next.other).neighbors() & next.empties();
            let cost = ranking.reply_cost * freedom(replies)
                + ranking.open_square_cost * i32::from(open_squares.len());
            moves.push(square, flips, value - cost);
        }
        Ok(())
    }
}
