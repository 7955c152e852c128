//! The eight ways to turn or mirror the board.

use super::{Square, Squares};

/// One of the eight ways to turn or mirror the board. Its three bits mirror the columns, mirror the
/// rows, and swap columns with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    pub fn square(self, square: Square) -> Square {
        let mut index = square.index() as u32;
        if self.0 & 1 != 0 {
            index ^= 0o07;
        }
        if self.0 & 2 != 0 {
            index ^= 0o70;
        }
        if self.0 & 4 != 0 {
            index = index >> 3 | (index & 7) << 3;
        }
        Square::from_index(index)
    }

    pub fn squares(self, squares: Squares) -> Squares {
        squares.map(|square| self.square(square)).collect()
    }
}
