//! The groups of squares that the evaluation looks at, and how their contents are numbered.
//!
//! The board is looked at four times, turned so that each corner in turn is a1. Squares are written
//! in octal, so the digits are the row and the column.

use crate::{
    engine::board::Board,
    reversi::{Squares, moves::Cpu},
};

/// Groups that are their own mirror image in the long diagonal.
pub const ACROSS_THE_CORNER: [&[u8]; 6] = [
    &[0o03, 0o12, 0o21, 0o30],
    &[0o04, 0o13, 0o22, 0o31, 0o40],
    &[0o05, 0o14, 0o23, 0o32, 0o41, 0o50],
    &[0o06, 0o15, 0o24, 0o33, 0o42, 0o51, 0o60],
    &[0, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77],
    &[0, 1, 2, 0o10, 0o11, 0o12, 0o20, 0o21, 0o22],
];

/// Groups that lie along the top edge. Each is also read along the left edge.
const ALONG_AN_EDGE: [&[u8]; 5] = [
    &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37],
    &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27],
    &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17],
    &[0, 1, 2, 3, 4, 0o10, 0o11, 0o12, 0o13, 0o14],
    &[0, 1, 2, 3, 4, 5, 6, 7, 0o11, 0o16],
];

/// The squares of a quadrant that lie in the board's two outer rings. Who can move there, and which
/// are empty, tell the evaluation about access and parity.
pub const RIM: [u8; 12] = [0, 1, 2, 3, 0o10, 0o11, 0o12, 0o13, 0o20, 0o21, 0o30, 0o31];
/// The rim is read for the mover's moves, the opponent's moves and the empty squares.
pub const RIM_READINGS: usize = 3;

/// How many groups a corner has. Those across the corner come first, then those along the top edge,
/// then the same along the left edge.
pub const GROUPS: usize = 2 * ALONG_AN_EDGE.len() + ACROSS_THE_CORNER.len();

/// The same square, mirrored in the long diagonal.
pub const fn mirrored(square: u8) -> u8 {
    square >> 3 | (square & 7) << 3
}

/// Where a square lies when the board is seen from one of its four corners.
const fn seen_from(corner: usize, square: u8) -> usize {
    square as usize ^ [0o00, 0o07, 0o70, 0o77][corner]
}

/// The squares of a group, and whether it is the copy along the left edge.
const fn group(index: usize) -> (&'static [u8], bool) {
    match index.checked_sub(ACROSS_THE_CORNER.len()) {
        None => (ACROSS_THE_CORNER[index], false),
        Some(index) => (ALONG_AN_EDGE[index % ALONG_AN_EDGE.len()], index >= ALONG_AN_EDGE.len()),
    }
}

/// Where each group's fillings begin, when all are numbered in a row.
pub const STARTS: [usize; GROUPS] = {
    let mut starts = [0; GROUPS];
    let mut end = 0;
    let mut index = 0;
    while index < GROUPS {
        let (squares, is_copy) = group(index);
        if is_copy {
            starts[index] = starts[index - ALONG_AN_EDGE.len()];
        } else {
            starts[index] = end;
            end += 3usize.pow(squares.len() as u32);
        }
        index += 1;
    }
    starts
};

/// For each corner, a number for each group.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Numbers([[u16; GROUPS]; 4]);

impl Numbers {
    const ZERO: Numbers = Numbers([[0; GROUPS]; 4]);

    #[inline(always)]
    fn plus(self, cpu: impl Cpu, other: &Numbers) -> Numbers {
        let [a, b, c, d] = self.0;
        let [w, x, y, z] = other.0;
        Numbers([cpu.add(a, w), cpu.add(b, x), cpu.add(c, y), cpu.add(d, z)])
    }

    #[inline(always)]
    fn plus_rows(mut self, cpu: impl Cpu, mut discs: u64) -> Numbers {
        for sums in &ROW_SUMS {
            self = self.plus(cpu, &sums[usize::from(discs as u8)]);
            discs >>= 8;
        }
        self
    }
}

/// What a disc on each square is worth in each number: a power of three, or nothing.
const PLACE_VALUES: [Numbers; 64] = {
    let mut values = [Numbers::ZERO; 64];
    let mut lane = 0;
    while lane < 4 * GROUPS {
        let corner = lane / GROUPS;
        let index = lane % GROUPS;
        let (squares, is_copy) = group(index);
        let mut digit = 0;
        while digit < squares.len() {
            let square = if is_copy { mirrored(squares[digit]) } else { squares[digit] };
            values[seen_from(corner, square)].0[corner][index] = 3u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    values
};

/// The place values summed for every set of discs in every row. Sixteen of these add up to all the
/// numbers of a board, which is quick enough that the search need not update them move by move.
static ROW_SUMS: [[Numbers; 256]; 8] = {
    let place_values = PLACE_VALUES;
    let mut sums = [[Numbers::ZERO; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let row = entry / 256;
        let discs = entry % 256;
        let first = row * 8 + (discs as u8).trailing_zeros() as usize;
        let mut lane = 0;
        while discs != 0 && lane < 4 * GROUPS {
            let corner = lane / GROUPS;
            let index = lane % GROUPS;
            let rest = sums[row][discs & (discs - 1)].0[corner][index];
            sums[row][discs].0[corner][index] = rest + place_values[first].0[corner][index];
            lane += 1;
        }
        entry += 1;
    }
    sums
};

/// Each group's contents as a number in base three: 0 is empty, 1 the mover's, 2 the opponent's.
#[inline(always)]
pub fn fillings(cpu: impl Cpu, board: Board) -> [[u16; GROUPS]; 4] {
    let other = Numbers::ZERO.plus_rows(cpu, board.other);
    other.plus(cpu, &other).plus_rows(cpu, board.own).0
}

/// The same kind of table as [`ROW_SUMS`], for the rim, with sixteen bits for each corner.
static RIM_SUMS: [[u64; 256]; 8] = {
    let mut sums = [[0; 256]; 8];
    let mut lane = 0;
    while lane < 4 * RIM.len() {
        let corner = lane / RIM.len();
        let digit = lane % RIM.len();
        let square = seen_from(corner, RIM[digit]);
        let mut row = 0;
        while row < 256 {
            sums[square / 8][row] |= (row as u64 >> (square % 8) & 1) << (16 * corner + digit);
            row += 1;
        }
        lane += 1;
    }
    sums
};

/// For each corner, which of its rim's squares are among `squares`, as a number in base two.
#[inline(always)]
pub fn rims(squares: Squares) -> [u16; 4] {
    let mut rows = squares.0;
    let mut sum = 0;
    for sums in &RIM_SUMS {
        sum |= sums[usize::from(rows as u8)];
        rows >>= 8;
    }
    [sum as u16, (sum >> 16) as u16, (sum >> 32) as u16, (sum >> 48) as u16]
}
