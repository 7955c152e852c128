//! Grading the moves of a game.

mod assessment;
mod summary;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Thoroughness};
use serde::{Deserialize, Serialize};
pub use summary::{Graded, Prospect, Review};

use super::{Cancel, Engine};
use crate::reversi::{Square, Turn};

/// How a move compares with the best one, from [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// The best move. It is the move played, if that was as good as any or a book move.
    pub best: Square,
    /// The final disc difference that the best move leads to, for the mover.
    pub value: i8,
    /// What the move played gave up, in final disc difference.
    pub loss: u8,
    /// Whether the figures are proven, as they are from 22 empty squares, rather than estimated.
    pub exact: bool,
}

/// Grades one move of a game. `None` if cancelled.
///
/// ```
/// use outflank::engine::{Cancel, grade};
/// use outflank::reversi::Game;
///
/// let wipe_out: Game = "e6f6c4c5c6d6g6g7h8".parse()?;
/// let last = wipe_out.turns().last().expect("there are moves");
/// let grade = grade(last, &Cancel::default()).expect("not cancelled");
/// assert_eq!((grade.value, grade.loss), (64, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(turn: Turn, cancel: &Cancel) -> Option<Grade> {
    Some(Engine::new().assess(turn, None, Thoroughness::Plain, cancel)?.grade)
}
