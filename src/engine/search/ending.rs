//! The solver with many empty squares, where finding the right move first is worth a search.
//!
//! Final scores are even. Every search asks only which side of an odd `bar` the score lies on.

use super::{
    INFINITY, Rigor, Searcher, Stopped, move_list::MoveList, near_end::NEAR_END, stability,
    table::Entry, team::Question,
};
use crate::{
    engine::board::Board,
    reversi::{
        Square, Squares,
        moves::{Cpu, compiled_for},
    },
};

/// With this few empty squares, a proof costs no more than a prediction.
const NEVER_PREDICTED: u8 = 7;
/// From this many empty squares up, it pays to see first whether the table already shows that a
/// move beats the bar.
const LOOK_UP_REPLIES_FROM: u8 = 13;

impl<C: Cpu> Searcher<'_, C> {
    /// Finds which side of `bar` the final score is on. It returns a lower bound that is over
    /// `bar`, or an upper bound that is under it.
    #[inline(always)]
    pub fn test(&mut self, board: Board, bar: i32, rigor: Rigor) -> Result<i32, Stopped> {
        let near_end = if rigor == Rigor::Proven { NEAR_END } else { NEVER_PREDICTED };
        if board.empties().len() <= near_end {
            Ok(self.test_near_end(board, bar))
        } else if let Some(team) = self.team_for(board) {
            self.test_in_team(team, Question { board, bar, rigor })
        } else {
            self.test_far_from_end(board, bar, rigor)
        }
    }

    pub(super) fn test_far_from_end(
        &mut self,
        board: Board,
        bar: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            self.keep_going()?;
            self.tables.ending.prefetch(self.cpu, board);
            let legal = board.legal(self.cpu);
            if legal.is_empty() {
                if board.passed().legal(self.cpu).is_empty() {
                    return Ok(board.final_score());
                }
                return Ok(-self.test_far_from_end(board.passed(), -bar, rigor)?);
            }
            if let Some(ceiling) = stability::ceiling_under(board, bar) {
                return Ok(ceiling);
            }
            if let Some(score) = self.recall(board, bar, rigor) {
                return Ok(score);
            }
            let empties = board.empties().len();
            if let Some(high) = self.predict_ending(board, bar, rigor)? {
                return Ok(if high { bar + 1 } else { bar - 1 });
            }
            if empties >= LOOK_UP_REPLIES_FROM {
                for square in legal {
                    match self.recall(board.play(self.cpu, square), -bar, rigor) {
                        Some(reply) if -reply > bar => return Ok(-reply),
                        _ => {}
                    }
                }
            }

            // The table's favourite move often causes a cut-off alone, so the others are ranked
            // only after it fails.
            let mut moves = MoveList::<u64, 64>::new();
            let mut unranked = legal;
            let favorite = self.ending_entry(board).as_ref().map(Entry::best);
            let only_move = legal.into_iter().next().filter(|_| legal.len() == 1);
            if let Some(square) = favorite.or(only_move) {
                moves.push(square, board.flips(self.cpu, square), 0);
                unranked = legal ^ square.into();
            }
            let mut best_score = -INFINITY;
            let mut best_square = Square::from_index(0);
            let mut put_off = Squares::NONE;
            while best_score < bar {
                let (square, flips) = if let Some((square, flips)) = moves.pop() {
                    // The first move is searched by every thread, since it often settles the matter.
                    if best_score > -INFINITY && self.is_claimed(board.flipping(square, flips)) {
                        put_off = put_off | square.into();
                        continue;
                    }
                    (square, flips)
                } else if !unranked.is_empty() {
                    let squares = std::mem::take(&mut unranked);
                    self.rank_for_test(board, squares, bar, rigor, &mut moves)?;
                    continue;
                } else if let Some(square) = put_off.next() {
                    (square, board.flips(self.cpu, square))
                } else {
                    break;
                };
                let score = -self.test(board.flipping(square, flips), -bar, rigor)?;
                if score > best_score {
                    best_score = score;
                    best_square = square;
                }
            }
            let entry = Entry::new(board, best_score, (bar, bar), best_square);
            self.store_ending(board, entry.ranked(rigor as u8, empties));
            Ok(best_score)
        })
    }

    /// The bound that the table holds, if it settles `bar` and was found with at least this
    /// `rigor`.
    #[inline(always)]
    pub(super) fn recall(&self, board: Board, bar: i32, rigor: Rigor) -> Option<i32> {
        self.ending_entry(board).filter(|entry| entry.quality >= rigor as u8)?.settles(bar, bar)
    }
}
