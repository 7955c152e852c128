//! Move generation on bare bitboards: bit 0 is a1 and bit 63 is h8.

use super::Square;

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Each line through a square: its step, and where a disc can be outflanked along it.
const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The runs of `through` that start beside `from`, upwards and downwards.
fn runs(from: u64, through: u64, step: u32) -> (u64, u64) {
    (0..6).fold((0, 0), |(up, down), _| {
        (((up | from) << step) & through, ((down | from) >> step) & through)
    })
}

/// The squares where `own` may move.
pub fn legal(own: u64, other: u64) -> u64 {
    let ends = LINES.iter().fold(0, |ends, &(step, mask)| {
        let (up, down) = runs(own, other & mask, step);
        ends | up << step | down >> step
    });
    ends & !(own | other)
}

/// The discs that `own` flips by moving to the empty `square`.
pub fn flips(own: u64, other: u64, square: Square) -> u64 {
    LINES.iter().fold(0, |flips, &(step, mask)| {
        let (up, down) = runs(square.bit(), other & mask, step);
        let closed_up = if up << step & own != 0 { up } else { 0 };
        let closed_down = if down >> step & own != 0 { down } else { 0 };
        flips | closed_up | closed_down
    })
}
