//! Reading and writing games.
//!
//! [`read`] takes what people paste: transcripts with any separators and numbering, links, PGN,
//! GGF, SGF, and a board and side followed by moves. It never skips a move that it cannot read.
//!
//! ```
//! use outflank::reversi::{Game, notation};
//!
//! let game: Game = "Club night\n1. F5 d6 2. C3".parse()?;
//! assert_eq!(notation::write(&game), "f5d6c3");
//!
//! let error = "f5d6a1".parse::<Game>().unwrap_err();
//! assert_eq!(error.to_string(), "move 3, a1, flips nothing");
//! # Ok::<(), notation::ReadError>(())
//! ```

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod board;
mod error;
mod lines;
mod move_list;
mod pgn;
mod recorder;
#[cfg(test)]
mod tests;
mod tree;

use std::str::FromStr;

use error::Cause;
pub use error::ReadError;
pub use tree::write_ggf;
use unicode_normalization::UnicodeNormalization;

use super::{Game, Position};

/// The most text that [`read`] takes, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// One game of a text that may hold many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The heading above the game, or its players' names.
    pub title: Option<String>,
    /// The game, or why this one cannot be read.
    pub game: Result<Game, ReadError>,
}

/// Reads every game in `text`. The list is never empty.
///
/// ```
/// let records = outflank::reversi::notation::read("f5d6c3d3c4\nf5f6e6f4e3")?;
/// assert_eq!(records.len(), 2);
/// # Ok::<(), outflank::reversi::notation::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Vec<Record>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLong.into());
    }
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    let text = tidy(text);
    let records = if tree::is_tree(&text) { tree::read(&text) } else { pgn::read(&text) };
    if records.is_empty() { Err(Cause::NoGame.into()) } else { Ok(records) }
}

/// The transcript, after the board and side if the game has an unusual start.
pub fn write(game: &Game) -> String {
    if game.start() == Position::START && !game.moves().is_empty() {
        game.transcript()
    } else {
        format!("{} {}", game.start(), game.transcript()).trim_end().to_owned()
    }
}

/// Undoes what keyboards, editors and chat do to text.
fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for mark in text.replace("\r\n", "\n").nfkc() {
        match mark {
            '\r' => plain.push('\n'),
            '—' => plain.push_str("--"),
            '–' | '−' | '‐' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '\u{feff}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' => {}
            _ => plain.push(mark),
        }
    }
    regex!(r"```[A-Za-z]+\n|`").replace_all(&plain, "").into_owned()
}

impl FromStr for Game {
    type Err = ReadError;

    /// Reads a text that holds exactly one game.
    fn from_str(text: &str) -> Result<Game, ReadError> {
        match <[Record; 1]>::try_from(read(text)?) {
            Ok([record]) => record.game,
            Err(records) => Err(Cause::ManyGames(records.len()).into()),
        }
    }
}
