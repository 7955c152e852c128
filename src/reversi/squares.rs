//! A set of squares, held as the bits of one number.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitXor, Not},
};

use super::Square;

/// A set of squares, which iterates in the order a1, b1, … h8.
///
/// ```
/// use outflank::reversi::Position;
///
/// let moves: Vec<String> = Position::START.legal_moves().map(|m| m.to_string()).collect();
/// assert_eq!(moves, ["d3", "c4", "f5", "e6"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// No squares.
    pub const NONE: Squares = Squares(0);
    /// a1, h1, a8 and h8.
    pub const CORNERS: Squares = Squares(0x8100_0000_0000_0081);

    /// b2, g2, b7 and g7, which touch the corners diagonally.
    pub const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares that touch any of these, sideways or diagonally.
    #[inline]
    pub fn neighbors(self) -> Squares {
        let sideways =
            (self.0 << 1 & !0x0101_0101_0101_0101) | (self.0 >> 1 & !0x8080_8080_8080_8080);
        let band = self.0 | sideways;
        Squares(sideways | band << 8 | band >> 8)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square::from_index(self.0.trailing_zeros()))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(square.bit())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        Squares(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitXor for Squares {
    type Output = Squares;

    fn bitxor(self, other: Squares) -> Squares {
        Squares(self.0 ^ other.0)
    }
}

impl Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
