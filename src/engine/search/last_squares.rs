//! The last four empty squares, where trying each one is quicker than generating moves.

use super::{INFINITY, Searcher, stability};
use crate::{
    engine::board::Board,
    reversi::{
        Square, Squares,
        moves::{Cpu, compiled_for},
    },
};

impl<C: Cpu> Searcher<'_, C> {
    /// Tests a board with four empty squares against `bar`, trying those in the `odd` quadrants
    /// first.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, bar: i32, odd: u64) -> i32 {
        if let Some(ceiling) = stability::ceiling_under(board, bar) {
            return ceiling;
        }
        let empties = board.empties().0;
        let mut first = empties & odd;
        let mut later = empties & !odd;
        let mut squares = [Square::from_index(0); 4];
        for square in &mut squares {
            (first, later) = if first == 0 { (later, 0) } else { (first, later) };
            *square = Square::from_index(first.trailing_zeros());
            first &= first.wrapping_sub(1);
        }
        let [a, b, c, d] = squares;
        let choices = [(a, [b, c, d]), (b, [a, c, d]), (c, [d, a, b]), (d, [c, a, b])];
        self.try_each(
            board,
            bar,
            choices,
            #[inline(always)]
            |search, next, bar, rest| search.last_three(next, bar, rest),
        )
    }

    fn last_three(&mut self, board: Board, bar: i32, [a, b, c]: [Square; 3]) -> i32 {
        compiled_for!(self.cpu, {
            self.try_each(
                board,
                bar,
                [(a, [b, c]), (b, [a, c]), (c, [a, b])],
                #[inline(always)]
                |search, next, bar, rest| search.last_two(next, bar, rest),
            )
        })
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, bar: i32, [a, b]: [Square; 2]) -> i32 {
        self.try_each(
            board,
            bar,
            [(a, b), (b, a)],
            #[inline(always)]
            |search, next, bar, last| {
                search.nodes += 1;
                last_one(next.own, bar, last)
            },
        )
    }

    /// Plays each square that is legal, and has `then` score the rest. If none is legal, the mover
    /// passes and the opponent tries them.
    #[inline(always)]
    fn try_each<Rest: Copy, const N: usize>(
        &mut self,
        mut board: Board,
        mut bar: i32,
        choices: [(Square, Rest); N],
        then: impl Fn(&mut Self, Board, i32, Rest) -> i32,
    ) -> i32 {
        self.nodes += 1;
        for sign in [1, -1] {
            // The processor works out all the flips side by side, and so soon knows which are legal.
            let mut all_flips = [0; N];
            for (flips, &(square, _)) in all_flips.iter_mut().zip(&choices) {
                *flips = board.flips(self.cpu, square);
            }
            let mut best = -INFINITY;
            for (&flips, &(square, rest)) in all_flips.iter().zip(&choices) {
                if flips != 0 {
                    best = best.max(-then(self, board.flipping(square, flips), -bar, rest));
                    if best > bar {
                        break;
                    }
                }
            }
            if best != -INFINITY {
                return sign * best;
            }
            board = board.passed();
            bar = -bar;
        }
        board.final_score()
    }
}

/// Tests a board with one empty square against `bar`. `own` then describes the whole board, and
/// only the number of flips matters.
#[inline(always)]
fn last_one(own: u64, bar: i32, square: Square) -> i32 {
    let if_taken = 2 * i32::from(Squares(own).len()) - 62;
    let flipped = count_flips(own, square);
    if flipped != 0 {
        return if_taken + 2 * flipped;
    }
    let if_left = if if_taken > 0 { if_taken } else { if_taken - 2 };
    // The opponent's move can only lower the score, so it need not be counted.
    if if_left < bar {
        return if_left;
    }
    match count_flips(!own ^ square.bit(), square) {
        0 => if_left,
        flipped => if_taken - 2 - 2 * flipped,
    }
}

/// How many discs `own` flips by playing the last empty `square`.
#[inline(always)]
fn count_flips(own: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let column = square.index() % 8;
    let row = square.index() / 8;
    let [rising, falling] = DIAGONALS[square.index()];
    // Each product gathers a line into its top byte.
    let count = |at: usize, line: u64| i32::from(FLIPS_IN_LINE[at][(line >> 56) as usize]);
    count(column, own << (56 - 8 * row))
        + count(row, (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080))
        + count(column, (own & rising).wrapping_mul(COLUMN_A))
        + count(column, (own & falling).wrapping_mul(COLUMN_A))
}

/// For each square, the rising and the falling diagonal through it.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let from = pair / 64;
        let to = pair % 64;
        diagonals[from][0] |= ((from / 8 + from % 8 == to / 8 + to % 8) as u64) << to;
        diagonals[from][1] |= ((from / 8 + to % 8 == to / 8 + from % 8) as u64) << to;
        pair += 1;
    }
    diagonals
};

/// The flips made in an otherwise full line, by the place played and the mover's discs.
static FLIPS_IN_LINE: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let at = entry / 256;
        let own = entry % 256;
        let above = (own >> (at + 1)) as u8;
        let below = (own << (8 - at)) as u8;
        // With no disc of ours on a side there are eight zeros, and no flips.
        flips[at][own] = (above.trailing_zeros() % 8 + below.leading_zeros() % 8) as u8;
        entry += 1;
    }
    flips
};
