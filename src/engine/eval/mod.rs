//! Predicts the final disc difference as a sum of trained weights, one for each feature of a board.

pub mod patterns;

use super::board::Board;
use crate::reversi::{Squares, moves::Cpu};

/// Weights and midgame values count in eighths of a disc.
pub const DISC: i32 = 8;

/// The fewest empty squares of each phase of the game.
pub const PHASES: [u8; 8] = [0, 10, 14, 18, 24, 30, 38, 46];
/// Each phase has a table for an even number of empty squares and one for an odd number, since
/// that decides who is likely to move last.
pub const STAGES: usize = 2 * PHASES.len();

/// More moves than this count as this many.
const MOST_MOVES: usize = 19;
const MOBILITY_START: usize = patterns::WEIGHTS;
const EMPTIES_START: usize = MOBILITY_START + (MOST_MOVES + 1).pow(2);
/// The weights in one stage's table, padded so that no 16-bit filling needs a bounds check.
pub const STAGE_LEN: usize = patterns::STARTS[patterns::COPIES - 1] + (1 << 16);
const _: () = assert!(EMPTIES_START + 64 < STAGE_LEN);
/// The patterns, the mobility of both sides, and the number of empty squares.
pub const FEATURES: usize = patterns::COPIES + 2;

/// One signed byte for each feature's every value, stage after stage.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; STAGES * STAGE_LEN]);

static TRAINED: [u8; STAGES * STAGE_LEN] = *include_bytes!("weights.bin");

impl Weights<'_> {
    /// The weights that the engine plays with.
    pub fn trained() -> Weights<'static> {
        Weights(&TRAINED)
    }

    /// The value for the side to move, whose `legal` moves the caller has at hand.
    #[inline(always)]
    pub(super) fn evaluate(self, cpu: impl Cpu, board: Board, legal: Squares) -> i32 {
        let replies = board.passed().legal(cpu);
        if (legal | replies).is_empty() {
            return board.final_score() * DISC;
        }
        let table = &self.0[stage(board.empties().len()) * STAGE_LEN..][..STAGE_LEN];
        let mut sum = 0;
        for_each_feature(
            cpu,
            board,
            legal,
            replies,
            #[inline(always)]
            |feature| sum += i32::from(table[feature] as i8),
        );
        // Only a finished game is worth a wipe-out.
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}

/// Which table scores a board with this many empty squares.
#[inline(always)]
pub fn stage(empties: u8) -> usize {
    const PHASE_OF: [u8; 65] = {
        let (mut phases, mut empties, mut phase) = ([0; 65], 0, 0);
        while empties <= 64 {
            if phase + 1 < PHASES.len() && PHASES[phase + 1] == empties {
                phase += 1;
            }
            phases[empties as usize] = phase as u8;
            empties += 1;
        }
        phases
    };
    usize::from(2 * PHASE_OF[usize::from(empties)] + empties % 2)
}

/// Visits the place of each of the board's [`FEATURES`] in a stage's table.
#[inline(always)]
pub fn for_each_feature(
    cpu: impl Cpu,
    board: Board,
    legal: Squares,
    replies: Squares,
    mut visit: impl FnMut(usize),
) {
    let fillings = patterns::fillings(cpu, board);
    // The compiler unrolls only short loops, and unrolled, each start is a constant.
    macro_rules! visit_copies {
        ($($first:literal..$end:expr),*) => {$(
            let mut lane = $first;
            while lane < $end {
                visit(patterns::STARTS[lane] + usize::from(fillings[lane / 16][lane % 16]));
                lane += 1;
            }
        )*};
    }
    visit_copies!(0..8, 8..16, 16..24, 24..32, 32..40, 40..patterns::COPIES);
    let own = usize::from(legal.len()).min(MOST_MOVES);
    let other = usize::from(replies.len()).min(MOST_MOVES);
    visit(MOBILITY_START + own * (MOST_MOVES + 1) + other);
    visit(EMPTIES_START + usize::from(board.empties().len()));
}
