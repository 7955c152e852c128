//! The lines that run out from each square.

/// How far the bit index moves with one step along a row, a column and the two diagonals.
pub const STEPS: [u64; 4] = [1, 8, 7, 9];

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each of the [`STEPS`], where a disc can be outflanked without wrapping round the board.
pub const INSIDE: [u64; 4] = [INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS];

/// The squares seen from one square along each of the [`STEPS`].
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Rays {
    /// The rays that run towards higher bits.
    pub up: [u64; 4],
    /// The rays that run towards lower bits.
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at] = Rays {
            up: [ray(at, 1, 0), ray(at, 0, 1), ray(at, -1, 1), ray(at, 1, 1)],
            down: [ray(at, -1, 0), ray(at, 0, -1), ray(at, 1, -1), ray(at, -1, -1)],
        };
        at += 1;
    }
    rays
};

const fn ray(from: usize, across: i32, down: i32) -> u64 {
    let mut column = from as i32 % 8 + across;
    let mut row = from as i32 / 8 + down;
    let mut squares = 0;
    while matches!((column, row), (0..8, 0..8)) {
        squares |= 1 << (row * 8 + column);
        column += across;
        row += down;
    }
    squares
}
