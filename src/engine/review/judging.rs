//! The searches that judge one move, with no more work than the verdict needs.

use super::{Assessment, Grade, RunnerUp, Thoroughness};
use crate::{
    engine::{
        Cancel, Effort, Engine, Line,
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
const NEARLY_EXACT_MOVES: u8 = 2;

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
        let value = best.discs();
        let loss = best.discs().abs_diff(played.discs());
        Assessment {
            grade: Grade { best: best.line[0], value, loss, exact },
            line: best.line.clone(),
            played_line: if better.is_some() { played.line } else { Vec::new() },
            is_book: false,
            stake: 0,
            ending_work: 0,
            runner_up: None,
        }
    }

    /// Adds what a short search of every move says. `survey` has the move that it likes most first.
    fn with_survey(self, survey: &[Line]) -> Assessment {
        let is_best = |line: &&Line| line.scored.square == self.grade.best;
        let Some(best) = survey.iter().find(is_best) else { return self };
        let losses = survey.iter().map(|line| survey[0].scored.value - line.scored.value);
        let stake = losses.sum::<f32>() / survey.len() as f32;
        let runner_up = survey.iter().find(|line| !is_best(line)).map(|line| RunnerUp {
            gap: (best.scored.value - line.scored.value).round() as i8,
            is_exact: best.scored.exact && line.scored.exact,
            line: line.moves.clone(),
        });
        Assessment { stake: stake.round() as u8, runner_up, ..self }
    }
}

impl Engine {
    /// Assesses one move, or returns `None` if cancelled. `later` is the next move's assessment,
    /// which spares an ending most of its search.
    ///
    /// The engine first forgets its earlier searches. Estimates depend on what the tables hold, and
    /// a game must get the same review whatever was searched before or between its moves.
    pub(crate) fn assess(
        &mut self,
        turn: Turn,
        later: Option<&Assessment>,
        thoroughness: Thoroughness,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let board = Board::of(turn.before)?;
        if cancel.is_cancelled() {
            return None;
        }
        self.forget();
        let known = if self.uses_book { book::moves(board) } else { Vec::new() };
        let assessed = with_best_cpu!(|cpu| {
            let mut judge = Judge { cpu, search: self.search(cpu, cancel), board, turn };
            let spent = later.map_or(0, |later| later.ending_work);
            let by_ending = judge.by_affordable_ending(later, thoroughness, spent);
            let ending_work = spent + judge.search.work();
            judge.search.most_work = u64::MAX;
            let assessed = match by_ending {
                Some(assessment) => Ok(assessment),
                None if known.is_empty() => judge.by_search(thoroughness.depth()),
                None => judge.by_book(&known, thoroughness.depth()),
            };
            assessed.map(|assessment| Assessment { ending_work, ..assessment })
        });
        let assessment = assessed.ok()?;
        Some(assessment.with_survey(&self.lines(turn.before, Effort::SURVEY, cancel)?))
    }
}

/// The search that judges one move, with a method for each phase of the game.
struct Judge<'a, C> {
    cpu: C,
    search: Searcher<'a, C>,
    board: Board,
    turn: Turn,
}

impl<C: Cpu> Judge<'_, C> {
    /// Judges the move by a proof, or else by a selective search to the end. Returns `None` if the
    /// end is too far away, or if the review has `spent` too much to afford either.
    fn by_affordable_ending(
        &mut self,
        later: Option<&Assessment>,
        thoroughness: Thoroughness,
        spent: u64,
    ) -> Option<Assessment> {
        let empties = self.board.empties().len();
        // The exact part of a review is one stretch, which runs to the end of the game.
        if empties <= thoroughness.exact_from()
            && later.is_none_or(|later| later.grade.exact)
            && let Some(left) = thoroughness.work_for_proofs().checked_sub(spent)
        {
            self.search.most_work = left;
            if let Ok(proven) = self.by_ending(later, Rigor::Proven) {
                return Some(proven);
            }
        }
        if empties > thoroughness.exact_from() + NEARLY_EXACT_MOVES {
            return None;
        }
        self.search.most_work = thoroughness.work_for_endings().checked_sub(spent)?;
        self.by_ending(later, Rigor::Confident).ok()
    }

    /// Judges the move by searching to the end of the game. The move played is worth what the next
    /// position is, so only a better move needs a score of its own.
    fn by_ending(
        &mut self,
        later: Option<&Assessment>,
        rigor: Rigor,
    ) -> Result<Assessment, Stopped> {
        let board = self.board;
        let square = self.turn.square;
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
        let mut others = self.search.candidates(board);
        let floor = played.value / DISC;
        others.retain(|candidate| candidate.square != square);
        let score = self.search.improve_on(board, &mut others, floor, rigor)?;
        let is_exact = rigor == Rigor::Proven;
        if score == floor {
            return Ok(Assessment::new(played, None, is_exact));
        }
        let better = self.with_ending(others[0].square, score, rigor)?;
        Ok(Assessment::new(played, Some(better), is_exact))
    }

    fn with_ending(&mut self, square: Square, score: i32, rigor: Rigor) -> Result<Valued, Stopped> {
        let later =
            self.search.line_to_the_end(self.board.play(self.cpu, square), -score, rigor)?;
        Ok(Valued::new(square, score * DISC, later))
    }

    /// Judges the move by a midgame search.
    fn by_search(&mut self, depth: u8) -> Result<Assessment, Stopped> {
        let mut moves = self.search.candidates(self.board);
        // The move played goes first, and so stays at the front unless another move is better.
        moves.sort_by_key(|candidate| candidate.square != self.turn.square);
        let mut value = 0;
        for depth in (2..=depth).step_by(2) {
            value = self.search.pick(self.board, &mut moves, depth)?;
        }
        let best = moves[0].square;
        let played = self.estimate(self.turn.square, depth)?;
        if best == self.turn.square || value - played.value < LEAST_ESTIMATED_LOSS {
            return Ok(Assessment::new(played, None, false));
        }
        let better = self.estimate(best, depth + CONFIRMING_DEPTH)?;
        self.confirm(better, depth, 0)
    }

    /// Judges the move against the book's `known` moves, of which there is at least one.
    fn by_book(&mut self, known: &[BookMove], depth: u8) -> Result<Assessment, Stopped> {
        let valued = |entry: &BookMove| Valued {
            value: entry.value,
            line: book::line(self.board, entry.square),
        };
        let Some(played) = known.iter().find(|entry| entry.square == self.turn.square) else {
            let better = self.lengthened(valued(&known[0]), depth)?;
            return self.confirm(better, depth, book::correction(self.turn.color));
        };
        let own = valued(played);
        let best = valued(&known[0]);
        if own.discs() == best.discs() {
            return Ok(Assessment {
                is_book: played.is_sound,
                ..Assessment::new(own, None, false)
            });
        }
        let own = self.lengthened(own, depth)?;
        let best = self.lengthened(best, depth)?;
        Ok(Assessment { is_book: played.is_sound, ..Assessment::new(own, Some(best), false) })
    }

    /// Replaces a short book line with a searched one of the same value.
    fn lengthened(&mut self, booked: Valued, depth: u8) -> Result<Valued, Stopped> {
        if !book::ends_too_soon(&booked.line, depth) {
            return Ok(booked);
        }
        Ok(Valued { value: booked.value, ..self.estimate(booked.line[0], depth)? })
    }

    /// Calls the move played a mistake if it still looks worse than `better` to a deeper search.
    /// The `correction` puts that search's value on the same scale as the better move's.
    fn confirm(
        &mut self,
        better: Valued,
        depth: u8,
        correction: i32,
    ) -> Result<Assessment, Stopped> {
        let mut played = self.estimate(self.turn.square, depth + CONFIRMING_DEPTH)?;
        played.value += correction;
        let is_worse = better.value - played.value >= LEAST_ESTIMATED_LOSS;
        Ok(Assessment::new(played, is_worse.then_some(better), false))
    }

    fn estimate(&mut self, square: Square, depth: u8) -> Result<Valued, Stopped> {
        let next = self.board.play(self.cpu, square);
        let value = -self.search.estimate(next, depth - 1)?;
        Ok(Valued::new(square, value, self.search.likely_line(next, depth - 1)?))
    }
}
