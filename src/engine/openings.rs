//! Balanced openings, for games and matches that begin with dealt moves.

use crate::reversi::Game;

/// One opening on each line, as `examples/openings.rs` prints them.
const BALANCED: &str = include_str!("balanced.txt");
#[cfg(feature = "bot")]
const SHORT: &str = include_str!("short.txt");

/// Eight moves that leave the game within two discs of even. Consecutive seeds give different ones.
pub fn balanced_opening(seed: u64) -> Game {
    one_of(BALANCED, seed)
}

/// Thirty moves that leave the game about even, with Dark to move and every corner still empty.
#[cfg(feature = "bot")]
pub fn short_opening(seed: u64) -> Game {
    one_of(SHORT, seed)
}

fn one_of(openings: &str, seed: u64) -> Game {
    let count = openings.lines().count() as u64;
    let line = openings.lines().nth((seed % count) as usize);
    line.and_then(|line| line.parse().ok()).expect("a test plays every line")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Cancel, Effort, score_moves};

    #[test]
    fn the_openings_are_eight_moves_long_and_differ_however_they_are_turned() {
        let games: Vec<Game> = (0..500).map(balanced_opening).collect();
        assert!(games.iter().all(|game| game.moves().len() == 8));
        let positions: HashSet<_> = games.iter().map(|game| game.position().canonical()).collect();
        assert_eq!(positions.len(), 500);
    }

    #[cfg(feature = "bot")]
    #[test]
    fn a_short_game_has_thirty_empty_squares_with_the_corners_among_them_and_dark_to_move() {
        use crate::reversi::{Color, Squares};

        for position in (0..300).map(|seed| short_opening(seed).position()) {
            assert_eq!((position.empties().len(), position.turn()), (30, Some(Color::Dark)));
            assert_eq!(position.empties() & Squares::CORNERS, Squares::CORNERS);
        }
        let moves = score_moves(short_opening(0).position(), Effort::REVIEW, &Cancel::default());
        assert!(moves.unwrap()[0].value.abs() <= 2.0);
    }

    #[test]
    fn the_engine_rates_them_close_to_even() {
        for seed in [0, u64::MAX] {
            let position = balanced_opening(seed).position();
            let moves = score_moves(position, Effort::REVIEW, &Cancel::default()).unwrap();
            assert!(moves[0].value.abs() <= 2.0, "{position} is worth {}", moves[0].value);
        }
    }
}
