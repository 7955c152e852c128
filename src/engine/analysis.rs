use super::{
    Cancel,
    board::Board,
    eval::{DISC, Weights},
    search::{Search, Stopped},
};
use crate::reversi::{
    Position, Square,
    moves::{Cpu, with_best_cpu},
};

/// How hard [`score_moves`] looks. The work is fixed, so results do not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    depth: u8,
    exact_from: u8,
}

impl Effort {
    /// About a millisecond, and exact from 8 empty squares.
    pub const QUICK: Effort = Effort { depth: 4, exact_from: 8 };
    /// A few seconds for every position of a game, and exact from 18 empty squares.
    pub const REVIEW: Effort = Effort { depth: 10, exact_from: 18 };
    /// A fraction of a second, and exact from 18 empty squares. It agrees with a review.
    pub const HINT: Effort = Effort::REVIEW;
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
    if cancel.is_cancelled() {
        return None;
    }
    let Some(board) = Board::of(position) else { return Some(Vec::new()) };
    let mut moves = with_best_cpu!(|cpu| score_each(cpu, board, effort, cancel)).ok()?;
    moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    Some(moves)
}

fn score_each(
    cpu: impl Cpu,
    board: Board,
    effort: Effort,
    cancel: &Cancel,
) -> Result<Vec<ScoredMove>, Stopped> {
    let mut search = Search::new(cpu, Weights::trained(), cancel);
    let score = |square| {
        let next = board.play(cpu, square);
        let over = (next.legal(cpu) | next.passed().legal(cpu)).is_empty();
        let exact = over || board.empties().len() <= effort.exact_from;
        let value = if exact {
            -search.final_score(next)? * DISC
        } else {
            -search.estimate(next, effort.depth - 1)?
        };
        Ok(ScoredMove { square, value: value as f32 / DISC as f32, exact })
    };
    board.legal(cpu).map(score).collect()
}
