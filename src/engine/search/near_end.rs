//! The solver with few empty squares, where ordering moves must cost next to nothing.

use super::{INFINITY, Searcher, move_list::MoveList, stability};
use crate::{
    engine::board::Board,
    reversi::{
        Square, Squares,
        moves::{Cpu, compiled_for},
    },
};

/// The most empty squares that this part of the solver takes.
pub const NEAR_END: u8 = 13;
/// The most empty squares at which parity alone orders the moves.
const PARITY_ONLY: u8 = 5;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[inline(always)]
fn quadrant(square: Square) -> u64 {
    QUADRANTS[(square.index() >> 2 & 1) | (square.index() >> 4 & 2)]
}

/// The quadrants with an odd number of empty squares. Moving there tends to win their last move.
#[inline(always)]
fn odd_quadrants(board: Board) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((board.empties().0 & quadrant).count_ones() % 2);
    }
    odd
}

/// How much freedom the `replies` give, with corners counted twice.
#[inline(always)]
pub fn freedom(replies: Squares) -> i32 {
    i32::from(replies.len() + (replies & Squares::CORNERS).len())
}

/// How likely a move is to settle a test quickly. Fewer `replies` count most. Next come taking a
/// `lone` empty square and leaving none, then being in an `odd` quadrant, and the square itself.
#[inline(always)]
fn promise(square: Square, replies: Squares, lone: Squares, odd: u64) -> i32 {
    let is_in = |squares: u64| i32::from(squares & square.bit() != 0);
    -8 * freedom(replies)
        + 4 * (is_in(lone.0) - i32::from((replies & lone).len()))
        + 2 * is_in(odd)
        + 3 * (is_in(Squares::CORNERS.0) - is_in(Squares::X_SQUARES.0))
}

impl<C: Cpu> Searcher<'_, C> {
    /// Does the work of [`Searcher::test`] for at most [`NEAR_END`] empty squares.
    #[inline(always)]
    pub(super) fn test_near_end(&mut self, board: Board, bar: i32) -> i32 {
        if board.empties().len() <= PARITY_ONLY {
            self.by_parity(board, bar, odd_quadrants(board), board.legal(self.cpu))
        } else {
            self.tables.near_end.prefetch(self.cpu, board);
            self.fewest_replies_first(board, bar, board.legal(self.cpu))
        }
    }

    fn fewest_replies_first(&mut self, board: Board, bar: i32, legal: Squares) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            if legal.is_empty() {
                let replies = board.passed().legal(self.cpu);
                if replies.is_empty() {
                    return board.final_score();
                }
                return -self.fewest_replies_first(board.passed(), -bar, replies);
            }
            if let Some(ceiling) = stability::ceiling_under(board, bar) {
                return ceiling;
            }
            if let Some(score) = self.tables.near_end.settling(board, bar) {
                return score;
            }

            let odd = odd_quadrants(board);
            let lone = board.empties() & !board.empties().neighbors();
            let is_last_ranking = board.empties().len() == PARITY_ONLY + 1;
            let mut moves = MoveList::<(u64, Squares), { NEAR_END as usize }>::new();
            for square in legal {
                let (flips, replies) = board.flips_and_replies(self.cpu, square);
                if !is_last_ranking {
                    self.tables.near_end.prefetch(self.cpu, board.flipping(square, flips));
                }
                moves.push(square, (flips, replies), promise(square, replies, lone, odd));
            }
            let mut best_score = -INFINITY;
            while best_score < bar
                && let Some((square, (flips, replies))) = moves.pop()
            {
                let next = board.flipping(square, flips);
                let score = if is_last_ranking {
                    -self.by_parity(next, -bar, odd ^ quadrant(square), replies)
                } else {
                    -self.fewest_replies_first(next, -bar, replies)
                };
                best_score = best_score.max(score);
            }
            self.tables.near_end.store(board, bar, best_score);
            best_score
        })
    }

    /// Tests the board against `bar`, trying the `legal` moves in the `odd` quadrants first.
    fn by_parity(&mut self, board: Board, bar: i32, odd: u64, legal: Squares) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            if legal.is_empty() {
                let replies = board.passed().legal(self.cpu);
                if replies.is_empty() {
                    return board.final_score();
                }
                return -self.by_parity(board.passed(), -bar, odd, replies);
            }
            if let Some(ceiling) = stability::ceiling_under(board, bar) {
                return ceiling;
            }
            let leaves_four = board.empties().len() == 5;
            // The moves to try first are in the low half, so that one loop tries them all.
            let mut moves = u128::from(legal.0 & odd) | u128::from(legal.0 & !odd) << 64;
            let mut best = -INFINITY;
            while moves != 0 && best < bar {
                let square = Square::from_index(moves.trailing_zeros());
                moves &= moves - 1;
                let next = board.play(self.cpu, square);
                let odd = odd ^ quadrant(square);
                let reply = if leaves_four {
                    self.last_four(next, -bar, odd)
                } else {
                    self.by_parity(next, -bar, odd, next.legal(self.cpu))
                };
                best = best.max(-reply);
            }
            best
        })
    }
}
