//! Reading games from text.

use std::str::FromStr;

use super::{Color, Game, Position, Square};

/// The text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Game, ReadError> {
        let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
        let bad = || ReadError(format!("{text} is not a game"));
        let (mut game, moves) = if marks.len() > 64
            && marks[..65].iter().all(|mark| "XO-".contains(*mark))
        {
            let discs =
                |mark| Square::all().filter(|square| marks[square.index()] == mark).collect();
            let next = if marks[64] == 'O' { Color::Light } else { Color::Dark };
            (Game::new(Position::new(discs('X'), discs('O'), next).ok_or_else(bad)?), &marks[65..])
        } else {
            (Game::default(), &marks[..])
        };
        for pair in moves.chunks(2) {
            game.play(String::from_iter(pair).parse().map_err(|_| bad())?).map_err(|_| bad())?;
        }
        Ok(game)
    }
}
