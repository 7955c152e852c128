//! Solves a position exactly.

use super::{
    Cancel,
    board::Board,
    eval::Weights,
    search::{Searcher, Tables},
};
use crate::reversi::{Color, Position, Square, moves::with_best_cpu};

/// The outcome of a position with perfect play, from [`solve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A perfect move, or `None` if the game is over.
    pub best: Option<Square>,
    /// The final disc difference for the side to move, or for Dark if the game is over.
    pub score: i8,
    /// How many positions the search visited.
    pub nodes: u64,
}

/// Searches to the end of the game. `None` if cancelled.
///
/// There is no time limit, and each further empty square takes two to three times as long.
///
/// ```
/// use outflank::engine::{Cancel, solve};
/// use outflank::reversi::Game;
///
/// let game: Game = "e6f6c4c5c6d6g6g7h8".parse()?;
/// let solution = solve(game.position(), &Cancel::default()).expect("not cancelled");
/// assert_eq!((solution.best, solution.score), (None, 64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: Position, cancel: &Cancel) -> Option<Solution> {
    if cancel.is_cancelled() {
        return None;
    }
    let Some(board) = Board::of(position) else {
        return Some(Solution {
            best: None,
            score: position.score()?.margin(Color::Dark),
            nodes: 0,
        });
    };
    with_best_cpu!(|cpu| {
        let mut tables = Tables::for_long_solves();
        let mut search = Searcher::new(cpu, Weights::trained(), &mut tables, cancel);
        let mut moves = search.candidates(board);
        let score = search.solve(board, &mut moves).ok()?;
        Some(Solution { best: Some(moves[0].square), score: score as i8, nodes: search.nodes })
    })
}
