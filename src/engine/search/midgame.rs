//! Principal variation search to a fixed depth, with cut-offs predicted by shallower searches.

use super::{INFINITY, Search, Stopped, move_list::MoveList, table::Entry};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{
        Square, Squares,
        moves::{Cpu, compiled_for},
    },
};

/// A shallower search that ends on the same side's move, and how far it seldom strays from a
/// search to `depth`.
#[inline(always)]
fn stand_in_for(depth: u8) -> (u8, i32) {
    let shallow = if depth == 4 { 0 } else { depth / 4 * 2 + depth % 2 };
    (shallow, 3 * DISC + 3 * i32::from(depth - shallow))
}

impl<C: Cpu> Search<'_, C> {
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
            1 => Ok(self.one_move_ahead(board, beta)),
            _ => self.several_moves_ahead(board, depth, alpha, beta),
        }
    }

    #[inline(never)]
    pub(super) fn evaluate(&mut self, board: Board) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            self.weights.evaluate(self.cpu, board, board.legal(self.cpu))
        })
    }

    fn one_move_ahead(&mut self, board: Board, beta: i32) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            let legal = board.legal(self.cpu);
            if legal.is_empty() {
                if board.passed().legal(self.cpu).is_empty() {
                    return board.final_score() * DISC;
                }
                return -self.one_move_ahead(board.passed(), INFINITY);
            }
            let mut best = -INFINITY;
            for square in legal {
                best = best.max(-self.evaluate(board.play(self.cpu, square)));
                if best >= beta {
                    break;
                }
            }
            best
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
            self.midgame_table.prefetch(self.cpu, board);
            let legal = board.legal(self.cpu);
            if legal.is_empty() {
                if board.passed().legal(self.cpu).is_empty() {
                    return Ok(board.final_score() * DISC);
                }
                return Ok(-self.several_moves_ahead(board.passed(), depth, -beta, -alpha)?);
            }

            let mut favorite = None;
            if let Some(entry) = self.midgame_table.get(board) {
                if let Some(value) = entry.settles(alpha, beta).filter(|_| entry.quality >= depth) {
                    return Ok(value);
                }
                favorite = Some(entry.best());
            }
            if depth >= 3 && beta - alpha == 1 {
                let (shallow, margin) = stand_in_for(depth);
                if let Some(high) = self.predict(board, shallow, alpha - margin, beta + margin)? {
                    return Ok(if high { beta } else { alpha });
                }
            }

            // The favourite often cuts off alone, so the others are ranked only after it fails.
            let mut moves = MoveList::<64>::new();
            let mut unranked = legal;
            if let Some(square) = favorite {
                moves.push(square, board.flips(self.cpu, square), 0);
                unranked = legal ^ square.into();
            }
            let mut best: (i32, Square) = (-INFINITY, Square::from_index(0));
            while best.0 < beta {
                let Some((square, flips)) = moves.pop() else {
                    if unranked.is_empty() {
                        break;
                    }
                    self.rank(board, std::mem::take(&mut unranked), depth, &mut moves)?;
                    continue;
                };
                let (next, floor) = (board.flipping(square, flips), alpha.max(best.0));
                let value = if best.0 == -INFINITY {
                    -self.look_ahead(next, depth - 1, -beta, -floor)?
                } else {
                    self.challenge(next, depth - 1, floor, beta)?
                };
                if value > best.0 {
                    best = (value, square);
                }
            }
            let entry = Entry::new(board, best.0, (alpha, beta), best.1);
            self.midgame_table.store(entry.ranked(depth, depth));
            Ok(best.0)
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

    /// Whether a search to `depth` reaches `high` (true), falls to `low` (false), or neither.
    #[inline(always)]
    pub(super) fn predict(
        &mut self,
        board: Board,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<Option<bool>, Stopped> {
        // Only the side that the board leans to is worth a search.
        let glance = self.evaluate(board);
        let quarter = (high - low) / 4;
        Ok(if depth == 0 {
            (glance >= high || glance <= low).then_some(glance >= high)
        } else if glance >= high - quarter {
            (self.look_ahead(board, depth, high - 1, high)? >= high).then_some(true)
        } else if glance <= low + quarter {
            (self.look_ahead(board, depth, low, low + 1)? <= low).then_some(false)
        } else {
            None
        })
    }

    #[inline(always)]
    fn rank(
        &mut self,
        board: Board,
        squares: Squares,
        depth: u8,
        moves: &mut MoveList<64>,
    ) -> Result<(), Stopped> {
        for square in squares {
            let flips = board.flips(self.cpu, square);
            let next = board.flipping(square, flips);
            let value = -self.look_ahead(next, depth.saturating_sub(5) / 3, -INFINITY, INFINITY)?;
            moves.push(square, flips, value - 2 * i32::from(next.legal(self.cpu).len()));
        }
        Ok(())
    }
}
