//! Scores every legal move of a position, and finds the line of play behind each score.

use std::cmp::Ordering;

#[cfg(feature = "bot")]
use super::search::SECOND;
use super::{
    Cancel, Engine,
    board::Board,
    book::{self, BookMove},
    eval::DISC,
    search::{Rigor, Searcher, Stopped},
};
use crate::reversi::{
    Position, Square, Squares,
    moves::{Cpu, with_best_cpu},
};

/// How hard [`score_moves`] looks. The work is fixed, so results do not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    depth: u8,
    pub(super) exact_from: u8,
    /// With this many empty squares or fewer, but more than `exact_from`, a selective search
    /// reaches the end of the game.
    nearly_exact_from: u8,
}

impl Effort {
    /// Takes about a millisecond, and is exact from 8 empty squares.
    pub const QUICK: Effort = Effort { depth: 4, exact_from: 8, nearly_exact_from: 8 };
    /// Takes a few seconds for all the positions of a game, and is exact from 18 empty squares.
    pub const REVIEW: Effort = Effort { depth: 10, exact_from: 18, nearly_exact_from: 22 };
    /// Takes a fraction of a second, and is exact from 20 empty squares.
    pub const HINT: Effort = Effort { exact_from: 20, ..Effort::REVIEW };
    /// Takes about a tenth of a second.
    pub(super) const SECOND_LOOK: Effort =
        Effort { depth: 12, nearly_exact_from: 24, ..Effort::HINT };
    /// Takes a few seconds, and is exact from 24 empty squares.
    #[cfg(feature = "bot")]
    const DEEP: Effort = Effort { depth: 14, exact_from: 24, nearly_exact_from: 26 };
    /// Takes a few hundredths of a second, and is exact from 16 empty squares.
    pub(crate) const SURVEY: Effort = Effort { depth: 8, exact_from: 16, nearly_exact_from: 16 };
    /// Judges each move by how the board looks after it, and considers no reply.
    #[cfg(feature = "bot")]
    pub(crate) const GLANCE: Effort = Effort { depth: 1, exact_from: 0, nearly_exact_from: 0 };
}

/// A legal move and what it leads to, from [`score_moves`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredMove {
    /// Where the disc goes.
    pub square: Square,
    /// The final disc difference for the mover.
    pub value: f32,
    /// Whether the value is proven rather than estimated.
    pub exact: bool,
}

/// A legal move with the play that its value rests on, from [`Engine::lines`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move and its value.
    pub scored: ScoredMove,
    /// Whether it is a book move: one that the opening book rates within four discs of its best.
    pub book: bool,
    /// The move and both sides' best play after it, without passes. If the value is exact, that
    /// goes to the end of the game.
    pub moves: Vec<Square>,
}

impl Line {
    /// The order in which lines are listed. Of two equal moves, a book move comes first.
    pub(crate) fn best_first(&self, other: &Line) -> Ordering {
        other.scored.value.total_cmp(&self.scored.value).then(other.book.cmp(&self.book))
    }
}

/// Scores every legal move, best first. Empty if the game is over, and `None` if cancelled.
///
/// ```
/// use outflank::engine::{Cancel, Effort, score_moves};
/// use outflank::reversi::Game;
///
/// let game: Game = "e6f6c4c5c6d6g6g7".parse()?;
/// let moves = score_moves(game.position(), Effort::QUICK, &Cancel::default()).expect("finished");
/// assert_eq!((moves[0].square, moves[0].value), ("h8".parse()?, 64.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn score_moves(position: Position, effort: Effort, cancel: &Cancel) -> Option<Vec<ScoredMove>> {
    let legal = position.legal_moves();
    let lines =
        Engine::new().analyse(position, legal, effort, Extent::FirstMove, u64::MAX, cancel)?;
    Some(lines.into_iter().map(|line| line.scored).collect())
}

/// How much of each line is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    FirstMove,
    Whole,
}

impl Engine {
    /// Scores every legal move as [`score_moves`] does, and adds the best line after each.
    pub fn lines(
        &mut self,
        position: Position,
        effort: Effort,
        cancel: &Cancel,
    ) -> Option<Vec<Line>> {
        self.analyse(position, position.legal_moves(), effort, Extent::Whole, u64::MAX, cancel)
    }

    /// The whole lines after `squares`, or `None` if they take more than `most_work`.
    ///
    /// The engine first forgets its earlier searches, so that a position always gets the same lines.
    pub(super) fn fresh_lines(
        &mut self,
        position: Position,
        squares: Squares,
        effort: Effort,
        most_work: u64,
        cancel: &Cancel,
    ) -> Option<Vec<Line>> {
        self.forget();
        self.analyse(position, squares, effort, Extent::Whole, most_work, cancel)
    }

    /// The lines of a hint or an analysis board, in bounded time. `None` if cancelled.
    #[cfg(feature = "bot")]
    pub(crate) fn hint(&mut self, position: Position, cancel: &Cancel) -> Option<Vec<Line>> {
        self.lines_in_time(position, position.legal_moves(), Effort::HINT, SECOND, cancel)
    }

    /// One move's line for `Deeper`, in bounded time. `None` if cancelled.
    #[cfg(feature = "bot")]
    pub(crate) fn deep_line(
        &mut self,
        position: Position,
        square: Square,
        cancel: &Cancel,
    ) -> Option<Line> {
        let share = 90 * SECOND / u64::from(position.legal_moves().len());
        self.lines_in_time(position, square.into(), Effort::DEEP, share, cancel)?.pop()
    }

    /// Like `fresh_lines`, but an ending that is too wild to solve with `most_work` is estimated.
    /// That limit should be several times what a tournament game's position takes.
    #[cfg(feature = "bot")]
    fn lines_in_time(
        &mut self,
        position: Position,
        squares: Squares,
        effort: Effort,
        most_work: u64,
        cancel: &Cancel,
    ) -> Option<Vec<Line>> {
        let estimate = Effort { exact_from: 12, nearly_exact_from: 12, ..effort };
        self.fresh_lines(position, squares, effort, most_work, cancel)
            .or_else(|| self.analyse(position, squares, estimate, Extent::Whole, u64::MAX, cancel))
    }

    fn analyse(
        &mut self,
        position: Position,
        squares: Squares,
        effort: Effort,
        extent: Extent,
        most_work: u64,
        cancel: &Cancel,
    ) -> Option<Vec<Line>> {
        if cancel.is_cancelled() {
            return None;
        }
        let Some(board) = Board::of(position) else { return Some(Vec::new()) };
        let known = if self.uses_book { book::moves(board) } else { Vec::new() };
        let lines: Result<Vec<Line>, Stopped> = with_best_cpu!(|cpu| {
            let mut search = self.search(cpu, cancel);
            search.most_work = most_work;
            let line = |square| match known.iter().find(|entry| entry.square == square) {
                Some(&known) => {
                    let mut line = from_book(board, known);
                    if extent == Extent::Whole && book::ends_too_soon(&line.moves, effort.depth) {
                        line.moves =
                            searched(cpu, &mut search, board, square, effort, extent)?.moves;
                    }
                    Ok(line)
                }
                None => searched(cpu, &mut search, board, square, effort, extent),
            };
            squares.map(line).collect()
        });
        let mut lines = lines.ok()?;
        // The book's deeper search has already found the other moves no better than its best.
        if let Some((best, mover)) = known.first().zip(position.turn()) {
            let is_known =
                |line: &Line| known.iter().any(|entry| entry.square == line.scored.square);
            for line in lines.iter_mut().filter(|line| !line.scored.exact && !is_known(line)) {
                let corrected = line.scored.value + in_discs(book::correction(mover));
                line.scored.value = corrected.min(in_discs(best.value));
            }
        }
        lines.sort_by(Line::best_first);
        Some(lines)
    }
}

pub(super) fn in_discs(value: i32) -> f32 {
    value as f32 / DISC as f32
}

fn from_book(board: Board, BookMove { square, value, is_sound }: BookMove) -> Line {
    let scored = ScoredMove { square, value: in_discs(value), exact: false };
    Line { scored, book: is_sound, moves: book::line(board, square) }
}

/// Finds one move's value, and its line if `extent` asks for it, by searching.
fn searched<C: Cpu>(
    cpu: C,
    search: &mut Searcher<C>,
    board: Board,
    square: Square,
    effort: Effort,
    extent: Extent,
) -> Result<Line, Stopped> {
    let next = board.play(cpu, square);
    let depth = effort.depth - 1;
    let exact = next.after_any_pass(cpu).is_none() || board.empties().len() <= effort.exact_from;
    let reaches_the_end = exact || board.empties().len() <= effort.nearly_exact_from;
    let rigor = if exact { Rigor::Proven } else { Rigor::Likely };
    let reply = if reaches_the_end {
        search.final_score(next, rigor)? * DISC
    } else {
        search.estimate(next, depth)?
    };
    let mut moves = vec![square];
    match extent {
        Extent::FirstMove => {}
        Extent::Whole if reaches_the_end => {
            moves.extend(search.line_to_the_end(next, reply / DISC, rigor)?)
        }
        Extent::Whole => moves.extend(search.likely_line(next, depth)?),
    }
    Ok(Line { scored: ScoredMove { square, value: in_discs(-reply), exact }, book: false, moves })
}
