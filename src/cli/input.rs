//! The `GAME` argument.

use crate::reversi::Game;

/// Reads a game given as text, as a file's path, or as `-` for standard input.
pub fn game(argument: &str) -> anyhow::Result<Game> {
    Ok(argument.parse()?)
}
