//! The eight ways to turn or mirror the board.

#[cfg(any(feature = "bot", test))]
use super::Square;
use super::Squares;

/// One of the eight ways to turn or mirror the board. Its three bits mirror the columns, mirror the
/// rows, and swap columns with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    #[cfg(any(feature = "bot", test))]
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

    pub fn squares(self, Squares(mut bits): Squares) -> Squares {
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            bits = transposed(bits);
        }
        Squares(bits)
    }
}

/// Swaps columns with rows. It swaps the two blocks that are off the diagonal, first in each 2x2
/// block of the board, then in each 4x4 block, and then in the whole.
fn transposed(mut bits: u64) -> u64 {
    for (distance, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differences = (bits ^ bits >> distance) & mask;
        bits ^= differences ^ differences << distance;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_turned_as_each_of_its_squares_is() {
        for symmetry in Symmetry::all() {
            for square in Square::all() {
                assert_eq!(symmetry.squares(square.into()), symmetry.square(square).into());
            }
        }
    }
}
