//! Where searches begin: deepening step by step, and closing in on an exact score.

use std::cmp::Reverse;

use super::{INFINITY, Search, Stopped, ending::Rigor};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{Square, moves::Cpu},
};

/// From this many empty squares, finding the likely score first shortens the proof.
const SCOUT_FROM: u8 = 15;

/// A legal move at the root.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    /// Added to the move's value in the midgame: the player's misjudgement of it.
    pub bias: i32,
}

impl Candidate {
    /// Every legal move, judged fairly.
    pub fn all(cpu: impl Cpu, board: Board) -> Vec<Candidate> {
        board.legal(cpu).map(|square| Candidate { square, bias: 0 }).collect()
    }
}

impl<C: Cpu> Search<'_, C> {
    /// The value `depth` moves ahead, in the evaluation's units.
    pub fn estimate(&mut self, board: Board, depth: u8) -> Result<i32, Stopped> {
        for shallower in (2 + depth % 2..depth).step_by(2) {
            self.look_ahead(board, shallower, -INFINITY, INFINITY)?;
        }
        self.look_ahead(board, depth, -INFINITY, INFINITY)
    }

    /// Brings the move that looks best at `depth` to the front, and returns its biased value.
    /// If stopped, the front move is the best one found so far.
    pub fn pick(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        depth: u8,
    ) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let Candidate { square, bias } = moves[index];
            let next = board.play(self.cpu, square);
            let value = match index {
                0 => -self.look_ahead(next, depth - 1, -INFINITY, INFINITY)?,
                _ => self.challenge(next, depth - 1, best - bias, INFINITY)?,
            };
            if value + bias > best {
                best = value + bias;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// Brings a perfect move to the front, and returns the final score in discs.
    /// If stopped, the front move is the best one found so far.
    pub fn solve(&mut self, board: Board, moves: &mut [Candidate]) -> Result<i32, Stopped> {
        let empties = board.empties().len();
        let depth = empties.saturating_sub(10) / 3;
        let mut ranked = Vec::with_capacity(moves.len());
        for &candidate in moves.iter() {
            ranked
                .push((-self.estimate(board.play(self.cpu, candidate.square), depth)?, candidate));
        }
        ranked.sort_by_key(|&(value, _)| Reverse(value));
        for (slot, &(_, candidate)) in moves.iter_mut().zip(&ranked) {
            *slot = candidate;
        }
        let mut guess = 2 * (ranked[0].0 + DISC).div_euclid(2 * DISC);
        if empties >= SCOUT_FROM {
            guess = self.close_in(board, moves, guess, Rigor::Likely)?;
        }
        self.close_in(board, moves, guess, Rigor::Proven)
    }

    /// The final score in discs, for a side that may have no move.
    pub fn final_score(&mut self, board: Board) -> Result<i32, Stopped> {
        for (sign, board) in [(1, board), (-1, board.passed())] {
            let mut moves = Candidate::all(self.cpu, board);
            if !moves.is_empty() {
                return Ok(sign * self.solve(board, &mut moves)?);
            }
        }
        Ok(board.final_score())
    }

    /// Moves the bar from `guess` towards the score, until it has been on both sides of it.
    fn close_in(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        mut guess: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        let (mut lower, mut upper) = (-64, 64);
        while lower < upper {
            let bar = if guess <= lower { lower + 1 } else { guess - 1 };
            guess = -INFINITY;
            for index in 0..moves.len() {
                let next = board.play(self.cpu, moves[index].square);
                guess = guess.max(-self.test(next, -bar, rigor)?);
                if guess > bar {
                    moves[..=index].rotate_right(1);
                    break;
                }
            }
            *if guess > bar { &mut lower } else { &mut upper } = guess;
        }
        Ok(lower)
    }
}
