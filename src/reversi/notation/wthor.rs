//! WTHOR's binary `.wtb`. Its players are numbers in another file, so its games have no names.

use super::{MAX_GAMES, ReadFault, Record, recorder::Recorder};
use crate::reversi::{Game, Square};

const HEADER: usize = 16;
const GAME: usize = 68;
/// The tournament, the players and two scores come before the moves.
const FIRST_MOVE: usize = 8;

pub fn read(bytes: &[u8]) -> Result<Vec<Record>, ReadFault> {
    let (header, games) = bytes.split_first_chunk::<HEADER>().ok_or(ReadFault::NotText)?;
    let [century, _, month, day, a, b, c, d, .., size, _, _, _] = *header;
    let count = u32::from_le_bytes([a, b, c, d]) as usize;
    let is_whole = count > 0 && count.checked_mul(GAME) == Some(games.len());
    // The format has no signature, but it begins with the date on which the file was made.
    let is_dated = matches!((century, month, day), (19..=21, 1..=12, 1..=31));
    if !is_whole && !is_dated {
        return Err(ReadFault::NotText);
    }
    if !matches!(size, 0 | 8) {
        return Err(ReadFault::AnotherSize);
    }
    if !is_whole {
        return Err(if count == 0 && games.is_empty() {
            ReadFault::NoGame
        } else {
            ReadFault::WthorLength
        });
    }
    if count > MAX_GAMES {
        return Err(ReadFault::TooManyGames);
    }
    Ok(games.chunks(GAME).map(|bytes| Record::new(game(&bytes[FIRST_MOVE..]))).collect())
}

/// Each move is 10 × row + column, counted from 1. Zeros follow the last.
fn game(moves: &[u8]) -> Result<Game, ReadFault> {
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let mut recorder = Recorder::default();
    for code in &moves[..played] {
        let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        recorder.place(square.ok_or_else(|| recorder.no_square(&code.to_string()))?)?;
    }
    Ok(recorder.game)
}
