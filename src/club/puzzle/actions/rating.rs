//! Puzzle ratings. A first try counts as a game against the puzzle, and the puzzle's own rating
//! depends on how many squares are empty.

use anyhow::Result;

use crate::{
    club::{
        UserId,
        game::Sides,
        rating::{Rating, RatingChange, puzzle_rating, store::save_puzzle_rating},
    },
    db::{Reader, Transaction},
    guide::puzzle::Difficulty,
    reversi::{Color, Position},
};

fn of_puzzle(empties: u8) -> Rating {
    Rating { rating: 700.0 + 80.0 * f64::from(empties), deviation: 100.0, ..Rating::default() }
}

/// A newcomer's rating. It is about even with an easy puzzle, and settled enough that one slip does
/// not move it so far as to look like a fault.
fn newcomer() -> Rating {
    Rating { rating: 1150.0, deviation: 130.0, ..Rating::default() }
}

/// The hardest difficulty that `user` would solve at least half the time. A newcomer gets the
/// easiest.
pub async fn difficulty_for(db: &mut Reader, user: UserId) -> Result<Difficulty> {
    let own = puzzle_rating(db, user).await?.map_or(0.0, |own| own.rating);
    let suits = |difficulty: &Difficulty| of_puzzle(*difficulty.empties().start()).rating <= own;
    Ok(Difficulty::ALL.into_iter().rfind(suits).unwrap_or(Difficulty::Easy))
}

/// Rates a first try. Returns the person's rating before and after it.
pub(super) async fn record(
    tx: &mut Transaction,
    user: UserId,
    puzzle: Position,
    is_solved: bool,
) -> Result<[Rating; 2]> {
    let before = puzzle_rating(tx, user).await?.unwrap_or_else(newcomer);
    let sides = Sides { dark: before, light: of_puzzle(puzzle.empties().len()) };
    let winner = if is_solved { Color::Dark } else { Color::Light };
    let after = RatingChange::new(sides, Some(winner)).after.dark;
    save_puzzle_rating(tx, user, after).await?;
    Ok([before, after])
}
