//! A cache of the solver's latest results near the end. They cost little to find again, so each new
//! result simply replaces what its slot held.

use bytemuck::{Pod, Zeroable};

use crate::{engine::board::Board, reversi::moves::Cpu};

const SLOTS: usize = 1 << 13;

/// What a test has shown of a board's final score. It keeps the whole board, so a collision never
/// gives a wrong score.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bounds {
    board: Board,
    lower: i32,
    upper: i32,
}

/// A slot that has never been used holds a board with no discs, which no search looks up.
pub struct RecentBounds(Box<[Bounds; SLOTS]>);

impl RecentBounds {
    pub fn new() -> RecentBounds {
        RecentBounds(bytemuck::zeroed_box())
    }

    #[inline(always)]
    fn index(board: Board) -> usize {
        (board.hash() >> (u64::BITS - SLOTS.ilog2())) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, board: Board) {
        cpu.prefetch(&self.0[Self::index(board)]);
    }

    /// The bound that settles a test of `board` against `bar`, if the cache holds one.
    #[inline(always)]
    pub fn settling(&self, board: Board, bar: i32) -> Option<i32> {
        let known = &self.0[Self::index(board)];
        if known.board != board {
            None
        } else if known.lower > bar {
            Some(known.lower)
        } else {
            (known.upper < bar).then_some(known.upper)
        }
    }

    /// Keeps the `score` that a test of `board` against `bar` has returned.
    #[inline(always)]
    pub fn store(&mut self, board: Board, bar: i32, score: i32) {
        let (lower, upper) = if score > bar { (score, 64) } else { (-64, score) };
        self.0[Self::index(board)] = Bounds { board, lower, upper };
    }
}
