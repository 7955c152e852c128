//! One square of the board, and how its name is written and read.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicode_normalization::UnicodeNormalization;

/// One of the 64 squares, from `a1` (top left) to `h8` (bottom right).
///
/// ```
/// use outflank::reversi::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row()), (5, 4));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), outflank::reversi::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square in a column and row, both counted from 0, if that is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// Every square, in the order a1, b1, … h8.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square)
    }

    /// The column, from 0 for `a` to 7 for `h`.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 at the top to 7 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The square with this index. Only the low six bits count, which lets the compiler drop bounds
    /// checks.
    pub(crate) const fn from_index(index: u32) -> Square {
        Square((index % 64) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The text names no [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a number from 1 to 8, such as f5")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Takes a square as people type it: in any case or width, with spaces or punctuation around
    /// or inside it, and with the row first.
    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let mut marks = text.nfkc().filter(|mark| mark.is_alphanumeric());
        let (Some(first), Some(second), None) = (marks.next(), marks.next(), marks.next()) else {
            return Err(ParseSquareError);
        };
        match (first.to_ascii_lowercase(), second.to_ascii_lowercase()) {
            (column @ 'a'..='h', row @ '1'..='8') | (row @ '1'..='8', column @ 'a'..='h') => {
                Ok(Square((row as u8 - b'1') * 8 + (column as u8 - b'a')))
            }
            _ => Err(ParseSquareError),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_reads_back() {
        for square in Square::all() {
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    }

    #[test]
    fn squares_read_as_people_type_them() {
        for text in ["F5", " f5 ", "f 5", "f-5", "`f5`", "f5.", "5f", "Ｆ５"] {
            assert_eq!(text.parse().ok(), Square::new(5, 4), "{text}");
        }
        for text in ["", "f", "i1", "a9", "a0", "f55", "f5d6", "55", "ff"] {
            assert!(text.parse::<Square>().is_err(), "{text}");
        }
    }
}
