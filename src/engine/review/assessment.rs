//! What a review finds out about one move.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::reversi::Square;

/// An estimated gap between two moves is clear if it is at least this many discs.
#[cfg(any(feature = "bot", test))]
const CLEAR_GAP: i8 = 4;

/// A grade, with the play that it rests on. Lines leave out passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub grade: Grade,
    /// The best line. It begins with the best move and, if the grade is exact, goes to the end of
    /// the game.
    pub line: Vec<Square>,
    /// The same kind of line for the move played. It is empty if that move lost nothing.
    pub played_line: Vec<Square>,
    /// Whether the move played is a book move. Such a move is no mistake, even if it costs a little.
    pub is_book: bool,
    /// How many discs a move chosen at random would give up on average, by a short search.
    pub stake: u8,
    /// The second best move. There is none if the move was forced.
    pub runner_up: Option<RunnerUp>,
    /// The work that the review has spent on searches to the end, for this move and all later ones.
    pub ending_work: u64,
}

/// The move that a short search likes most, apart from the best one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunnerUp {
    /// How many discs worse than the best move it looks. This is negative if the short search
    /// prefers it.
    pub gap: i8,
    pub is_exact: bool,
    pub line: Vec<Square>,
}

#[cfg(any(feature = "bot", test))]
impl RunnerUp {
    /// Whether it is so much worse that the best move stands alone.
    pub fn is_clearly_worse(&self) -> bool {
        self.gap >= if self.is_exact { 1 } else { CLEAR_GAP }
    }
}
