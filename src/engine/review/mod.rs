//! Grading the moves of a game.

mod accuracy;
mod assessment;
mod judging;
mod summary;
#[cfg(test)]
mod tests;

#[cfg(feature = "bot")]
pub use accuracy::Stakes;
pub use assessment::{Assessment, RunnerUp};
use serde::{Deserialize, Serialize};
pub use summary::{Graded, Prospect, Review};

use super::{Cancel, Engine, Thoroughness};
use crate::reversi::{Color, Game, Square, Turn};

/// How a move compares with the best one, from [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// The best move. It is the move played, if that was as good as any.
    pub best: Square,
    /// The final disc difference that the best move leads to, for the mover.
    pub value: i8,
    /// What the move played gave up, in final disc difference.
    pub loss: u8,
    /// Whether the figures are proven rather than estimated. They are from 24 empty squares, unless
    /// the ending would take too long.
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

/// The accuracy that a plain review gives Dark and Light, in per cent.
pub fn accuracies(game: Game) -> [Option<u8>; 2] {
    let review = reviewed(game, 0);
    Color::BOTH.map(|color| review.accuracy(color))
}

/// A plain review of all but the first `dealt` moves.
pub(crate) fn reviewed(game: Game, dealt: usize) -> Review {
    let mut review = Review::new(game, dealt);
    let mut engine = Engine::new();
    while let Some(turn) = review.next_to_grade() {
        let later = review.assessments.last();
        let assessment = engine.assess(turn, later, Thoroughness::Plain, &Cancel::default());
        review.assessments.extend(assessment);
    }
    review
}
