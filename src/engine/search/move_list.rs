//! The list from which a search takes its moves, most promising first.

use crate::reversi::Square;

/// Up to `N` moves with their flips, which come out most promising first. Most searches end after
/// a move or two, so picking each in turn beats sorting them.
pub struct MoveList<const N: usize> {
    /// Each key packs a move's promise into the high bits, then its slot and its square into six
    /// bits each. A move that has been taken has the key `i32::MIN`.
    keys: [i32; N],
    flips: [u64; N],
    len: usize,
}

impl<const N: usize> MoveList<N> {
    #[inline(always)]
    pub fn new() -> Self {
        MoveList { keys: [i32::MIN; N], flips: [0; N], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, flips: u64, promise: i32) {
        self.keys[self.len] = promise << 12 | (self.len << 6 | square.index()) as i32;
        self.flips[self.len] = flips;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Square, u64)> {
        let mut best = i32::MIN;
        for &key in &self.keys[..self.len] {
            best = best.max(key);
        }
        if best == i32::MIN {
            return None;
        }
        let slot = (best >> 6 & 63) as usize;
        self.keys[slot] = i32::MIN;
        Some((Square::from_index(best as u32), self.flips[slot]))
    }
}
