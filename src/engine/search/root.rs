//! Where searches begin: deepening step by step, and closing in on a final score.

use std::cmp::Reverse;

use super::{INFINITY, Rigor, Searcher, Stopped, table::Entry};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::{Square, moves::Cpu},
};

/// Each of these searches, from its number of empty squares up, is run before a surer one, because
/// it saves more time than it takes.
const SCOUTS: [(Rigor, u8); 4] =
    [(Rigor::Rough, 14), (Rigor::Likely, 20), (Rigor::Confident, 20), (Rigor::NearlyProven, 23)];

/// A legal move at the root.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    /// The player's misjudgement of the move, which is added to its value in the midgame.
    pub bias: i32,
}

/// The final score in discs, which is even, that is nearest to a midgame value.
pub fn nearest_score(value: i32) -> i32 {
    2 * (value + DISC).div_euclid(2 * DISC)
}

impl<C: Cpu> Searcher<'_, C> {
    /// Every legal move, with no bias. One that an earlier search liked comes first.
    pub fn candidates(&self, board: Board) -> Vec<Candidate> {
        let known = self.tables.ending.get(board).or_else(|| self.tables.midgame.get(board));
        let mut moves: Vec<_> =
            board.legal(self.cpu).map(|square| Candidate { square, bias: 0 }).collect();
        if let Some(at) =
            moves.iter().position(|candidate| Some(candidate.square) == known.map(Entry::best))
        {
            moves.swap(0, at);
        }
        moves
    }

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
            let value = if index == 0 {
                -self.look_near_last_value(next, depth - 1)?
            } else {
                self.challenge(next, depth - 1, best - bias, INFINITY)?
            };
            if value + bias > best {
                best = value + bias;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// Searches in a narrow window round the last depth's value, and widens it on a miss. That is
    /// quicker, because the value seldom moves far from one depth to the next.
    fn look_near_last_value(&mut self, board: Board, depth: u8) -> Result<i32, Stopped> {
        let mut alpha = -INFINITY;
        let mut beta = INFINITY;
        let mut width = 2 * DISC;
        if let Some(last) =
            self.tables.midgame.get(board).and_then(|entry| entry.settles(alpha, beta))
        {
            alpha = last - width;
            beta = last + width;
        }
        loop {
            let value = self.look_ahead(board, depth, alpha, beta)?;
            width *= 2;
            if value <= alpha {
                alpha = value - width;
            } else if value >= beta {
                beta = value + width;
            } else {
                return Ok(value);
            }
        }
    }

    /// Brings a perfect move to the front, and returns the final score in discs.
    /// If stopped, the front move is the best one found so far.
    pub fn solve(&mut self, board: Board, moves: &mut [Candidate]) -> Result<i32, Stopped> {
        self.improve_on(board, moves, -64, Rigor::Proven)
    }

    /// Returns a perfect move and the final score in discs. Of several perfect moves it chooses the one
    /// that a first short search likes best, so the choice does not depend on any other thread.
    pub fn solve_repeatably(&mut self, board: Board) -> Result<(Square, i32), Stopped> {
        let mut moves = self.candidates(board);
        let guess = self.guess_score(board, &mut moves)?;
        let preferred = moves.clone();
        let score = self.close_in_by_scouts(board, &mut moves, -64, guess, Rigor::Proven)?;
        for Candidate { square, .. } in preferred {
            let bar = score - 1;
            if square == moves[0].square
                || -self.test(board.play(self.cpu, square), -bar, Rigor::Proven)? > bar
            {
                return Ok((square, score));
            }
        }
        Ok((moves[0].square, score))
    }

    /// Brings the best move to the front and returns the final score, as surely as `rigor` asks. If
    /// no move scores more than `floor`, it returns `floor`.
    pub fn improve_on(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        floor: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        if moves.is_empty() {
            return Ok(floor);
        }
        let guess = self.guess_score(board, moves)?;
        self.close_in_by_scouts(board, moves, floor, guess, rigor)
    }

    fn close_in_by_scouts(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        floor: i32,
        mut score: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        for (scout, from) in SCOUTS {
            if board.empties().len() >= from && scout < rigor {
                score = self.close_in_above(board, moves, floor, score, scout)?;
            }
        }
        self.close_in_above(board, moves, floor, score, rigor)
    }

    /// Sorts the moves by a short search, and returns the final score that it expects.
    fn guess_score(&mut self, board: Board, moves: &mut [Candidate]) -> Result<i32, Stopped> {
        let depth = board.empties().len().saturating_sub(10) / 2;
        let mut ranked = Vec::with_capacity(moves.len());
        for &candidate in moves.iter() {
            let next = board.play(self.cpu, candidate.square);
            ranked.push((-self.estimate(next, depth)?, candidate));
        }
        ranked.sort_by_key(|&(value, _)| Reverse(value));
        for (slot, &(_, candidate)) in moves.iter_mut().zip(&ranked) {
            *slot = candidate;
        }
        Ok(nearest_score(ranked[0].0))
    }

    /// The final score in discs, for a side that may have no move.
    pub fn final_score(&mut self, board: Board, rigor: Rigor) -> Result<i32, Stopped> {
        match board.after_any_pass(self.cpu) {
            Some((board, sign)) => {
                Ok(sign * self.improve_on(board, &mut self.candidates(board), -64, rigor)?)
            }
            None => Ok(board.final_score()),
        }
    }

    /// Moves the bar from `guess` towards the final score, until it has been on both sides of it.
    /// The move that reaches that score comes to the front.
    pub fn close_in(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        guess: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        self.close_in_above(board, moves, -64, guess, rigor)
    }

    fn close_in_above(
        &mut self,
        board: Board,
        moves: &mut [Candidate],
        floor: i32,
        mut guess: i32,
        rigor: Rigor,
    ) -> Result<i32, Stopped> {
        let mut lower = floor;
        let mut upper = 64;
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
            if guess > bar {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        Ok(lower)
    }
}
