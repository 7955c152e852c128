//! The verdict on one move, with no more searching than it needs.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::{
    engine::{
        Cancel, Engine,
        board::Board,
        book::{self, BookMove},
        eval::DISC,
        search::{Rigor, Searcher, Stopped},
    },
    reversi::{
        Square, Turn,
        moves::{Cpu, with_best_cpu},
    },
};

/// A smaller estimated loss is within the search's own error.
const LEAST_ESTIMATED_LOSS: i32 = 2 * DISC;
/// An estimated mistake stands only if a search this much deeper agrees.
const CONFIRMING_DEPTH: u8 = 2;
/// Before the exact part, this many moves are judged by a selective search to the end.
const NEARLY_EXACT_MOVES: u8 = 4;
/// With more empty squares than this, a mistake would make too hard a puzzle.
const PUZZLES_FROM: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thoroughness {
    Plain,
    Deep,
}

impl Thoroughness {
    fn exact_from(self) -> u8 {
        match self {
            Thoroughness::Plain => 22,
            Thoroughness::Deep => 24,
        }
    }

    /// Far more than a real game's move takes. A made-up position that needs more is only estimated.
    fn most_work(self) -> u64 {
        match self {
            Thoroughness::Plain => 500_000_000,
            Thoroughness::Deep => 3_000_000_000,
        }
    }

    fn depth(self) -> u8 {
        match self {
            Thoroughness::Plain => 12,
            Thoroughness::Deep => 16,
        }
    }
}

/// A grade, with the play that it rests on. Lines leave out passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub grade: Grade,
    /// It begins with the best move and, if the grade is exact, goes to the end of the game.
    pub line: Vec<Square>,
    /// The same for the move played, if that lost anything.
    pub played_line: Vec<Square>,
    pub is_book: bool,
    /// Whether it is a mistake in a short ending where one move is proved better than all others.
    pub makes_a_puzzle: bool,
}

/// A move, its value for the mover in the evaluation's units, and best play after it.
#[derive(Clone)]
struct Valued {
    value: i32,
    line: Vec<Square>,
}

impl Valued {
    fn new(square: Square, value: i32, later: Vec<Square>) -> Valued {
        Valued { value, line: [square].into_iter().chain(later).collect() }
    }

    fn discs(&self) -> i8 {
        (self.value as f32 / DISC as f32).round() as i8
    }
}

impl Assessment {
    fn new(played: Valued, better: Option<Valued>, exact: bool) -> Assessment {
        let best = better.as_ref().unwrap_or(&played);
        let (value, loss) = (best.discs(), best.discs().abs_diff(played.discs()));
        Assessment {
            grade: Grade { best: best.line[0], value, loss, exact },
            line: best.line.clone(),
            played_line: if better.is_some() { played.line } else { Vec::new() },
            is_book: false,
            makes_a_puzzle: false,
        }
    }
}

impl Engine {
    /// `later` is the next move's assessment, which spares an ending most of its search.
    pub(crate) fn assess(
        &mut self,
        turn: Turn,
        later: Option<&Assessment>,
        thoroughness: Thoroughness,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let board = Board::of(turn.before).filter(|_| !cancel.is_cancelled())?;
        let known = if self.uses_book { book::moves(board) } else { Vec::new() };
        let assessed = with_best_cpu!(|cpu| {
            let mut judge = Judge { cpu, search: self.search(cpu, cancel), board, turn };
            judge.search.most_work = thoroughness.most_work();
            let assessed = match board.empties().len().saturating_sub(thoroughness.exact_from()) {
                0 => judge.by_ending(later.filter(|it| it.grade.exact), Rigor::Proven),
                1..=2 => judge.by_ending_with_proof(later),
                3..=NEARLY_EXACT_MOVES => judge.by_ending(later, Rigor::Likely),
                _ if known.is_empty() => judge.by_search(thoroughness.depth()),
                _ => judge.by_book(&known, thoroughness.depth()),
            };
            judge.search.most_work = u64::MAX;
            assessed.or_else(|Stopped| judge.by_search(thoroughness.depth()))
        });
        assessed.ok()
    }
}

struct Judge<'a, C> {
    cpu: C,
    search: Searcher<'a, C>,
    board: Board,
    turn: Turn,
}

impl<C: Cpu> Judge<'_, C> {
    /// The move played is worth what the next position is, so only a better move needs a score.
    fn by_ending(
        &mut self,
        later: Option<&Assessment>,
        rigor: Rigor,
    ) -> Result<Assessment, Stopped> {
        let (board, square) = (self.board, self.turn.square);
        let played = match later {
            Some(later) => {
                let sign = if self.turn.forces_pass() { 1 } else { -1 };
                Valued::new(square, sign * i32::from(later.grade.value) * DISC, later.line.clone())
            }
            None => {
                let score = -self.search.final_score(board.play(self.cpu, square), rigor)?;
                self.with_ending(square, score, rigor)?
            }
        };
        let (mut others, floor) = (self.search.candidates(board), played.value / DISC);
        others.retain(|it| it.square != square);
        let score = self.search.improve_on(board, &mut others, floor, rigor)?;
        let is_exact = rigor == Rigor::Proven;
        if score == floor {
            return Ok(Assessment::new(played, None, is_exact));
        }
        let better = self.with_ending(others[0].square, score, rigor)?;
        let makes_a_puzzle = board.empties().len() <= PUZZLES_FROM
            && self.search.improve_on(board, &mut others[1..], score - 2, rigor)? < score;
        Ok(Assessment { makes_a_puzzle, ..Assessment::new(played, Some(better), is_exact) })
    }

    /// Selective, but it names a better move only with a proof that it is better.
    fn by_ending_with_proof(&mut self, later: Option<&Assessment>) -> Result<Assessment, Stopped> {
        let likely = self.by_ending(later, Rigor::Confident)?;
        let Grade { best, value, loss, .. } = likely.grade;
        // A bar is odd, and midway between the two scores it is quickest to prove.
        let bar = (i32::from(value) - i32::from(loss) / 2 - 1) | 1;
        if loss == 0 || (self.beats(best, bar)? && !self.beats(self.turn.square, bar)?) {
            return Ok(likely);
        }
        let proven = self.by_ending(later.filter(|it| it.grade.exact), Rigor::Proven)?;
        // The exact part of a review is one stretch, to the end of the game.
        let grade = Grade { exact: false, ..proven.grade };
        Ok(Assessment { grade, ..proven })
    }

    fn beats(&mut self, square: Square, bar: i32) -> Result<bool, Stopped> {
        Ok(-self.search.test(self.board.play(self.cpu, square), -bar, Rigor::Proven)? > bar)
    }

    fn with_ending(&mut self, square: Square, score: i32, rigor: Rigor) -> Result<Valued, Stopped> {
        let later =
            self.search.line_to_the_end(self.board.play(self.cpu, square), -score, rigor)?;
        Ok(Valued::new(square, score * DISC, later))
    }

    fn by_search(&mut self, depth: u8) -> Result<Assessment, Stopped> {
        let mut moves = self.search.candidates(self.board);
        // It keeps the front unless another move is better.
        moves.sort_by_key(|it| it.square != self.turn.square);
        let mut value = 0;
        for depth in (2..=depth).step_by(2) {
            value = self.search.pick(self.board, &mut moves, depth)?;
        }
        let (best, played) = (moves[0].square, self.estimate(self.turn.square, depth)?);
        if best == self.turn.square || value - played.value < LEAST_ESTIMATED_LOSS {
            return Ok(Assessment::new(played, None, false));
        }
        let better = self.estimate(best, depth + CONFIRMING_DEPTH)?;
        self.confirm(better, depth)
    }

    fn by_book(&mut self, known: &[BookMove], depth: u8) -> Result<Assessment, Stopped> {
        let valued =
            |it: &BookMove| Valued { value: it.value, line: book::line(self.board, it.square) };
        let Some(played) = known.iter().find(|it| it.square == self.turn.square) else {
            let better = self.lengthened(valued(&known[0]), depth)?;
            return self.confirm(better, depth);
        };
        let (own, best) = (valued(played), valued(&known[0]));
        if played.is_sound {
            return Ok(Assessment { is_book: true, ..Assessment::new(own, None, false) });
        }
        let (own, best) = (self.lengthened(own, depth)?, self.lengthened(best, depth)?);
        Ok(Assessment::new(own, Some(best), false))
    }

    /// A line that leaves the book at once is too short to teach anything.
    fn lengthened(&mut self, booked: Valued, depth: u8) -> Result<Valued, Stopped> {
        if booked.line.len() >= usize::from(depth) / 2 {
            return Ok(booked);
        }
        Ok(Valued { value: booked.value, ..self.estimate(booked.line[0], depth)? })
    }

    /// Calls the move played a mistake if it still looks worse than `better` to a deeper search.
    fn confirm(&mut self, better: Valued, depth: u8) -> Result<Assessment, Stopped> {
        let played = self.estimate(self.turn.square, depth + CONFIRMING_DEPTH)?;
        let is_worse = better.value - played.value >= LEAST_ESTIMATED_LOSS;
        Ok(Assessment::new(played, is_worse.then_some(better), false))
    }

    fn estimate(&mut self, square: Square, depth: u8) -> Result<Valued, Stopped> {
        let next = self.board.play(self.cpu, square);
        let value = -self.search.estimate(next, depth - 1)?;
        Ok(Valued::new(square, value, self.search.likely_line(next, depth - 1)?))
    }
}
