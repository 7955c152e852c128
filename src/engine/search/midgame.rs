//! Principal variation search to a fixed depth.

use super::{INFINITY, Searcher, Stopped, move_list::MoveList, table::Entry};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{
        Square, Squares,
        moves::{Cpu, compiled_for},
    },
};

/// The squares next to a corner, which are seldom the best.
const BESIDE_CORNERS: u64 = 0x42c3_0000_0000_c342;
/// How much value a move may give up, in the ranking, to leave one reply fewer.
const REPLY_COST: i32 = DISC / 4;

impl<C: Cpu> Searcher<'_, C> {
    /// The value `depth` moves ahead, or a bound on it if it is outside `alpha` to `beta`.
    #[inline(always)]
    pub(super) fn look_ahead(
        &mut self,
        board: Board,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        match depth {
            0 => Ok(self.evaluate(board)),
            1 => self.one_move_ahead(board, alpha, beta),
            _ => self.several_moves_ahead(board, depth, alpha, beta),
        }
    }

    fn one_move_ahead(&mut self, board: Board, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            let legal = board.legal(self.cpu).0;
            if legal == 0 {
                if board.passed().legal(self.cpu).is_empty() {
                    return Ok(board.final_score() * DISC);
                }
                return Ok(-self.one_move_ahead(board.passed(), -beta, -alpha)?);
            }
            if beta - alpha == 1
                && let Some(high) = self.predict_depth(board, 1, beta)?
            {
                return Ok(if high { beta } else { alpha });
            }
            let empties = usize::from(board.empties().len());
            let first = self.tables.refutations[empties] | Squares::CORNERS.0;
            let mut best = -INFINITY;
            for group in [first, !first & !BESIDE_CORNERS, !first & BESIDE_CORNERS] {
                for square in Squares(legal & group) {
                    best = best.max(-self.evaluate(board.play(self.cpu, square)));
                    if best >= beta {
                        self.tables.refutations[empties] = square.bit();
                        return Ok(best);
                    }
                }
            }
            Ok(best)
        })
    }

    fn several_moves_ahead(
        &mut self,
        board: Board,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            self.keep_going()?;
            self.tables.midgame.prefetch(self.cpu, board);
            let legal = board.legal(self.cpu);
            if legal.is_empty() {
                if board.passed().legal(self.cpu).is_empty() {
                    return Ok(board.final_score() * DISC);
                }
                return Ok(-self.several_moves_ahead(board.passed(), depth, -beta, -alpha)?);
            }

            let mut favorite = None;
            if let Some(entry) = self.tables.midgame.get(board) {
                if let Some(value) = entry.settles(alpha, beta)
                    && entry.quality >= depth
                {
                    return Ok(value);
                }
                favorite = Some(entry.best());
            }
            if beta - alpha == 1
                && let Some(high) = self.predict_depth(board, depth, beta)?
            {
                return Ok(if high { beta } else { alpha });
            }

            // The table's favourite move often causes a cut-off alone, so the others are ranked
            // only after it fails.
            let mut moves = MoveList::<u64, 64>::new();
            let mut unranked = legal;
            if let Some(square) = favorite {
                moves.push(square, board.flips(self.cpu, square), 0);
                unranked = legal ^ square.into();
            }
            let mut best_value = -INFINITY;
            let mut best_square = Square::from_index(0);
            while best_value < beta {
                let Some((square, flips)) = moves.pop() else {
                    if unranked.is_empty() {
                        break;
                    }
                    self.rank(board, std::mem::take(&mut unranked), depth, &mut moves)?;
                    continue;
                };
                let next = board.flipping(square, flips);
                let floor = alpha.max(best_value);
                let value = if best_value == -INFINITY {
                    -self.look_ahead(next, depth - 1, -beta, -floor)?
                } else {
                    self.challenge(next, depth - 1, floor, beta)?
                };
                if value > best_value {
                    best_value = value;
                    best_square = square;
                }
            }
            let entry = Entry::new(board, best_value, (alpha, beta), best_square);
            self.tables.midgame.store(entry.ranked(depth, depth));
            Ok(best_value)
        })
    }

    /// The value of moving to `next`, searched in full only if a quick test shows it beats `floor`.
    #[inline(always)]
    pub(super) fn challenge(
        &mut self,
        next: Board,
        depth: u8,
        floor: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let value = -self.look_ahead(next, depth, -floor - 1, -floor)?;
        if floor < value && value < beta {
            return Ok(-self.look_ahead(next, depth, -beta, -floor)?);
        }
        Ok(value)
    }

    /// Adds `squares` to `moves`, ranked by a much shallower search and by how few replies they
    /// leave.
    #[inline(always)]
    fn rank(
        &mut self,
        board: Board,
        squares: Squares,
        depth: u8,
        moves: &mut MoveList<u64, 64>,
    ) -> Result<(), Stopped> {
        for square in squares {
            let (flips, replies) = board.flips_and_replies(self.cpu, square);
            let next = board.flipping(square, flips);
            let value = -self.look_ahead(next, depth.saturating_sub(6) / 3, -INFINITY, INFINITY)?;
            moves.push(square, flips, value - REPLY_COST * i32::from(replies.len()));
        }
        Ok(())
    }
}
