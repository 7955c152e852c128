//! The groups of squares that the evaluation looks at, and how their contents are numbered.

use crate::{engine::board::Board, reversi::moves::Cpu};

/// A group of squares, and its copies elsewhere on the board, which share its weights.
pub struct Pattern {
    /// Written in octal, so the digits are the row and the column.
    pub squares: &'static [u8],
    /// The symmetries that make each copy.
    copies: &'static [u8],
}

const CORNERS: &[u8] = &[0, 1, 2, 3];
const SIDES: &[u8] = &[0, 2, 4, 6];

pub const PATTERNS: [Pattern; 11] = [
    // The inner lines.
    Pattern { squares: &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17], copies: SIDES },
    Pattern { squares: &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27], copies: SIDES },
    Pattern { squares: &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37], copies: SIDES },
    // The diagonals of eight to four squares.
    Pattern { squares: &[0o07, 0o16, 0o25, 0o34, 0o43, 0o52, 0o61, 0o70], copies: &[0, 1] },
    Pattern { squares: &[0o06, 0o15, 0o24, 0o33, 0o42, 0o51, 0o60], copies: CORNERS },
    Pattern { squares: &[0o05, 0o14, 0o23, 0o32, 0o41, 0o50], copies: CORNERS },
    Pattern { squares: &[0o04, 0o13, 0o22, 0o31, 0o40], copies: CORNERS },
    Pattern { squares: &[0o03, 0o12, 0o21, 0o30], copies: CORNERS },
    // The 3×3 and 2×5 blocks in a corner, and an edge with both X-squares.
    Pattern { squares: &[0, 1, 2, 0o10, 0o11, 0o12, 0o20, 0o21, 0o22], copies: CORNERS },
    Pattern {
        squares: &[0, 1, 2, 3, 4, 0o10, 0o11, 0o12, 0o13, 0o14],
        copies: &[0, 1, 2, 3, 4, 5, 6, 7],
    },
    Pattern { squares: &[0, 1, 2, 3, 4, 5, 6, 7, 0o11, 0o16], copies: SIDES },
];

/// How many copies of patterns lie on the board.
pub const COPIES: usize = 46;
/// [`COPIES`], rounded up to whole vectors.
const LANES: usize = 48;

impl Pattern {
    /// The number of ways to fill the squares.
    pub const fn fillings(&self) -> usize {
        3usize.pow(self.squares.len() as u32)
    }
}

/// Bit 0 of `symmetry` mirrors the columns, bit 1 the rows, and bit 2 then swaps the two.
pub const fn transformed(square: u8, symmetry: u8) -> u8 {
    let mirrored = square ^ ((symmetry & 1) * 0o07) ^ ((symmetry >> 1 & 1) * 0o70);
    if symmetry & 4 == 0 { mirrored } else { mirrored >> 3 | (mirrored & 7) << 3 }
}

struct Layout {
    /// What a disc on each square is worth in each copy's number: a power of three, or nothing.
    place_values: [[u16; LANES]; 64],
    /// Where each copy's weights begin.
    starts: [usize; COPIES],
    end: usize,
}

const LAYOUT: Layout = {
    let mut layout = Layout { place_values: [[0; LANES]; 64], starts: [0; COPIES], end: 0 };
    let (mut kind, mut lane) = (0, 0);
    while kind < PATTERNS.len() {
        let pattern = &PATTERNS[kind];
        let mut copy = 0;
        while copy < pattern.copies.len() {
            let mut digit = 0;
            while digit < pattern.squares.len() {
                let square = transformed(pattern.squares[digit], pattern.copies[copy]);
                layout.place_values[square as usize][lane] = 3u16.pow(digit as u32);
                digit += 1;
            }
            layout.starts[lane] = layout.end;
            (copy, lane) = (copy + 1, lane + 1);
        }
        layout.end += pattern.fillings();
        kind += 1;
    }
    assert!(lane == COPIES);
    layout
};

/// Where each copy's weights begin in a stage's table.
pub const STARTS: [usize; COPIES] = LAYOUT.starts;
/// How many weights the patterns take in a stage's table.
pub const WEIGHTS: usize = LAYOUT.end;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([[u16; 16]; LANES / 16]);

impl Lanes {
    #[inline(always)]
    fn plus(self, cpu: impl Cpu, other: &Lanes) -> Lanes {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Lanes([cpu.add(a, x), cpu.add(b, y), cpu.add(c, z)])
    }

    #[inline(always)]
    fn plus_rows(mut self, cpu: impl Cpu, mut discs: u64) -> Lanes {
        for sums in &ROW_SUMS {
            self = self.plus(cpu, &sums[usize::from(discs as u8)]);
            discs >>= 8;
        }
        self
    }
}

const ZERO: Lanes = Lanes([[0; 16]; LANES / 16]);

/// The place values summed for every set of discs in every row. Sixteen of these add up to all the
/// numbers of a board, which is quick enough that the search need not update them move by move.
static ROW_SUMS: [[Lanes; 256]; 8] = {
    let place_values = LAYOUT.place_values;
    let mut sums = [[ZERO; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (row, discs) = (entry / 256, entry % 256);
        let first = row * 8 + (discs as u8).trailing_zeros() as usize;
        let mut lane = 0;
        while discs != 0 && lane < LANES {
            let rest = sums[row][discs & (discs - 1)].0[lane / 16][lane % 16];
            sums[row][discs].0[lane / 16][lane % 16] = rest + place_values[first][lane];
            lane += 1;
        }
        entry += 1;
    }
    sums
};

/// Each copy's contents as a number in base three: 0 is empty, 1 the mover's, 2 the opponent's.
#[inline(always)]
pub fn fillings(cpu: impl Cpu, board: Board) -> [[u16; 16]; LANES / 16] {
    let other = ZERO.plus_rows(cpu, board.other);
    other.plus(cpu, &other).plus_rows(cpu, board.own).0
}
