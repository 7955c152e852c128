//! Discs that can never flip, which put a ceiling on the opponent's score.

use std::hint::black_box;

use crate::engine::board::Board;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// The most that the side to move can score, if stable discs alone keep that under `bar`.
#[inline(always)]
pub fn ceiling_under(board: Board, bar: i32) -> Option<i32> {
    let ceiling = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // Until the opponent has discs to spare, too few of them are stable to repay the count.
    if ceiling(board.other) + 24 > bar {
        return None;
    }
    let ceiling = ceiling(stable(board.other, board.empties().0));
    (ceiling < bar).then_some(ceiling)
}

/// Those of `discs` that can never flip. Each of the four lines through such a disc is full, or has
/// the rim or another stable disc next to it.
#[inline(always)]
fn stable(discs: u64, empties: u64) -> u64 {
    let rim = SIDE_COLUMNS | END_ROWS;
    let row = !reach(empties, 1, COLUMN_A, COLUMN_A << 7) | SIDE_COLUMNS;
    let column = !reach(empties, 8, 0, 0) | END_ROWS;
    let rising = !reach(empties, 7, COLUMN_A << 7, COLUMN_A) | rim;
    let falling = !reach(empties, 9, COLUMN_A, COLUMN_A << 7) | rim;
    let mut stable = discs & row & column & rising & falling;
    loop {
        // A shift that wraps round lands on the rim, which is safe on that line anyway.
        let mut grown = discs;
        for (safe, step) in [(row, 1), (column, 8), (rising, 7), (falling, 9)] {
            // Without `black_box`, the compiler puts the four lines in a vector, which is slower.
            grown = black_box(grown & (safe | stable << step | stable >> step));
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// All the squares that lie in line with any of `from`, along `step`. The two masks hold the
/// squares on which a step up or down would land by wrapping round the board.
#[inline(always)]
fn reach(from: u64, step: u32, wrapped_up: u64, wrapped_down: u64) -> u64 {
    let mut up = from;
    let mut down = from;
    let mut open_up = !wrapped_up;
    let mut open_down = !wrapped_down;
    for stride in [step, 2 * step, 4 * step] {
        up |= open_up & up << stride;
        down |= open_down & down >> stride;
        open_up &= open_up << stride;
        open_down &= open_down >> stride;
    }
    up | down
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::{
        Color, Position,
        testing::{random_game, seeded, squares},
    };

    #[test]
    fn stability_spreads_from_a_corner() {
        let discs = squares("a1 b1 c1 a2 b2 a3 e1 d4").0;
        assert_eq!(stable(discs, !discs), squares("a1 b1 c1 a2 b2 a3").0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_stable_disc_never_flips(seed in any::<u64>()) {
            let mut promised = 0;
            for turn in random_game(Position::START, 60, seed).turns() {
                let dark = turn.after.discs(Color::Dark).0;
                prop_assert_eq!(promised & !dark, 0);
                promised |= stable(dark, turn.after.empties().0);
            }
        }
    }
}
