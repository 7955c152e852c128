//! The features of a board, which are the inputs of the evaluation.

use super::patterns::{self, GROUPS, RIM, RIM_READINGS, STARTS};
use crate::{
    engine::board::Board,
    reversi::{Squares, moves::Cpu},
};

/// More moves than this count as this many.
const MOST_MOVES: usize = 19;
/// The number of stages. A stage of the game is its number of empty squares, and a position with
/// more than the last stage has is scored as that one.
pub const STAGES: usize = 60;
/// Where each kind of feature begins. The stages come first.
const MOBILITY_START: usize = STAGES;
pub const RIM_START: usize = MOBILITY_START + (MOST_MOVES + 1).pow(2);
pub const GROUPS_START: usize = RIM_START + (RIM_READINGS << RIM.len());
/// How many features there are, padded so that no 16-bit filling needs a bounds check.
pub const FEATURES: usize = GROUPS_START + STARTS[GROUPS - 1] + (1 << 16);
/// How many features a board has around each corner.
pub const PER_CORNER: usize = GROUPS + RIM_READINGS;

/// The features of one board. Each is an index below [`FEATURES`].
pub struct Features {
    fillings: [[u16; GROUPS]; 4],
    rims: [[u16; 4]; RIM_READINGS],
    mobility: usize,
    stage: usize,
}

impl Features {
    #[inline(always)]
    pub(in crate::engine) fn of(
        cpu: impl Cpu,
        board: Board,
        legal: Squares,
        replies: Squares,
    ) -> Features {
        let own = usize::from(legal.len()).min(MOST_MOVES);
        let other = usize::from(replies.len()).min(MOST_MOVES);
        Features {
            fillings: patterns::fillings(cpu, board),
            rims: [patterns::rims(legal), patterns::rims(replies), patterns::rims(board.empties())],
            mobility: own * (MOST_MOVES + 1) + other,
            stage: usize::from(board.empties().len()).min(STAGES - 1),
        }
    }

    /// One of the [`PER_CORNER`] features around a corner.
    #[inline(always)]
    pub fn around(&self, corner: usize, index: usize) -> usize {
        match index.checked_sub(GROUPS) {
            None => GROUPS_START + STARTS[index] + usize::from(self.fillings[corner][index]),
            Some(reading) => {
                let rim = usize::from(self.rims[reading][corner]) % (1 << RIM.len());
                RIM_START + (reading << RIM.len()) + rim
            }
        }
    }

    /// The features that count at every corner.
    #[inline(always)]
    pub fn everywhere(&self) -> [usize; 2] {
        [MOBILITY_START + self.mobility, self.stage]
    }

    /// Which hidden layer scores the board.
    #[inline(always)]
    pub fn stage(&self) -> usize {
        self.stage
    }
}
