//! Puzzle ratings. A first try is a game against the puzzle, whose own rating goes by its length.

use anyhow::Result;

use crate::{
    club::{
        UserId,
        game::Sides,
        rating::{Rating, RatingChange, puzzle_rating},
    },
    db::{Reader, Transaction, Values},
    guide::puzzle::Difficulty,
    reversi::{Color, Position},
};

fn of_puzzle(empties: u8) -> Rating {
    Rating { rating: 700.0 + 80.0 * f64::from(empties), deviation: 100.0, ..Rating::default() }
}

/// Even with an easy puzzle, and settled enough that one slip does not look like a fault.
fn newcomer() -> Rating {
    Rating { rating: 1150.0, deviation: 130.0, ..Rating::default() }
}

/// The hardest that they would solve at least half the time. A newcomer gets the easiest.
pub async fn difficulty_for(db: &mut Reader, user: UserId) -> Result<Difficulty> {
    let own = puzzle_rating(db, user).await?.map_or(0.0, |it| it.rating);
    let suits = |it: &Difficulty| of_puzzle(*it.empties().start()).rating <= own;
    Ok(Difficulty::ALL.into_iter().rfind(suits).unwrap_or(Difficulty::Easy))
}

/// Their rating before, and after.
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
    let values = Values::default()
        .with("user_id", user)
        .with("rating", after.rating)
        .with("deviation", after.deviation)
        .with("volatility", after.volatility)
        .with("games", i64::from(after.games));
    tx.run(values.upsert("puzzle_ratings", "user_id")).await?;
    Ok([before, after])
}
