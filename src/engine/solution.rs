//! Solves a position exactly.

use std::{num::NonZeroUsize, thread};

use super::{
    Cancel,
    board::Board,
    eval::Weights,
    search::{Searcher, Tables, Team},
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
    solve_with_threads(position, NonZeroUsize::MIN, cancel)
}

/// Solves as [`solve`] does, on so many threads. The move and the score do not depend on their number.
pub fn solve_with_threads(
    position: Position,
    threads: NonZeroUsize,
    cancel: &Cancel,
) -> Option<Solution> {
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
    let team = &(threads.get() > 1).then(Team::new);
    let work = || solve_on_this_thread(board, team.as_ref(), cancel);
    let outcomes: Vec<_> = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.get()).map(|_| scope.spawn(work)).collect();
        let joined =
            helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
        [work()].into_iter().chain(joined).collect()
    });
    let (best, score) = outcomes.iter().find_map(|&(solved, _)| solved)?;
    Some(Solution {
        best: Some(best),
        score: score as i8,
        nodes: outcomes.iter().map(|(_, nodes)| nodes).sum(),
    })
}

/// Returns a perfect move with its score, unless the search was stopped, and how many positions it visited.
fn solve_on_this_thread(
    board: Board,
    team: Option<&Team>,
    cancel: &Cancel,
) -> (Option<(Square, i32)>, u64) {
    let mut tables =
        if team.is_some() { Tables::for_one_of_a_team() } else { Tables::for_long_solves() };
    let outcome = with_best_cpu!(|cpu| {
        let mut search = Searcher::new(cpu, Weights::trained(), &mut tables, cancel);
        search.team = team;
        (search.solve_repeatably(board).ok(), search.nodes)
    });
    if let Some(team) = team {
        team.finish();
    }
    outcome
}
