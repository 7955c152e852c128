//! Reading and writing games.
//!
//! [`read`] takes what people paste: transcripts with any separators, numbering and labels, links,
//! PGN, GGF, SGF, JSON, CSV, score sheets, and a board and side followed by moves. It never skips a
//! move that it cannot read.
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
mod egaroucid;
mod error;
mod games;
mod grid;
mod json;
mod lines;
mod link;
mod move_list;
mod pgn;
mod properties;
mod prose;
mod record;
mod recorder;
mod sensei;
mod side_line;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod tree;
mod writing;
mod wthor;

use std::str::FromStr;

pub use error::ReadError;
pub(crate) use error::{Opener, ReadFault};
pub use record::Record;
pub(crate) use text::printable;
#[cfg(any(test, feature = "bot"))]
pub(crate) use writing::dealt_tag;
#[cfg(feature = "bot")]
pub(crate) use writing::write_pgn;
pub use writing::{write, write_ggf};

use super::Game;

/// The most text that [`read`] takes, in bytes.
pub const MAX_BYTES: usize = 8 << 20;

/// Bounds the memory that tiny games can take. A file of whole games reaches `MAX_BYTES` first.
pub(crate) const MAX_GAMES: usize = 150_000;

/// Reads every game in a text, or in the bytes of a file. The list is never empty.
///
/// ```
/// let records = outflank::reversi::notation::read("f5d6c3d3c4\nf5f6e6f4e3")?;
/// assert_eq!(records.len(), 2);
/// # Ok::<(), outflank::reversi::notation::ReadError>(())
/// ```
pub fn read(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Vec<Record>, ReadError> {
    let bytes = input.as_ref();
    if bytes.len() > MAX_BYTES {
        return Err(ReadFault::TooLong.into());
    }
    read_unbounded(bytes)
}

/// Like [`read`], for a caller that has its own limit on the number of bytes.
pub(crate) fn read_unbounded(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    // A byte order mark overrides UTF-8, so this reads UTF-16 too.
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        drop(text);
        return Ok(wthor::read(bytes)?);
    }
    let mut records = Vec::new();
    // Tidying would turn a curly quote in a name into the end of a JSON string.
    if json::is_json(&text) {
        json::read(&text, &mut records);
    } else {
        let plain = text::tidy(&text);
        drop(text);
        sensei::read(&plain, &mut records);
        if records.is_empty() && link::is_in(&plain) {
            return Err(ReadFault::LinkOnly.into());
        }
    }
    match records.len() {
        0 => Err(ReadFault::NoGame.into()),
        1..=MAX_GAMES => Ok(records),
        _ => Err(ReadFault::TooManyGames.into()),
    }
}

impl FromStr for Game {
    type Err = ReadError;

    /// Reads a text that holds exactly one game.
    fn from_str(text: &str) -> Result<Game, ReadError> {
        match <[Record; 1]>::try_from(read(text)?) {
            Ok([record]) => record.game,
            Err(records) => Err(ReadFault::ManyGames(records.len()).into()),
        }
    }
}
