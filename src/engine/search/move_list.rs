//! The list from which a search takes its moves, most promising first.

use crate::reversi::Square;

/// The key of a slot that holds no move.
const TAKEN: i32 = i32::MIN;

/// Up to `N` moves, which come out most promising first, each with what was worked out to rank it.
/// Most searches end after a move or two, so picking each in turn beats sorting them.
pub struct MoveList<Known, const N: usize> {
    /// Each key packs a move's promise into the high bits, then its slot and its square into six
    /// bits each.
    keys: [i32; N],
    known: [Known; N],
    len: usize,
    /// The highest key, for as long as no move has been taken.
    highest: i32,
    is_whole: bool,
}

impl<Known: Copy + Default, const N: usize> MoveList<Known, N> {
    #[inline(always)]
    pub fn new() -> Self {
        MoveList {
            keys: [TAKEN; N],
            known: [Known::default(); N],
            len: 0,
            highest: TAKEN,
            is_whole: true,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, known: Known, promise: i32) {
        let key = promise << 12 | (self.len << 6 | square.index()) as i32;
        self.keys[self.len] = key;
        self.known[self.len] = known;
        self.len += 1;
        self.highest = self.highest.max(key);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Square, Known)> {
        let best = if self.is_whole { self.highest } else { self.highest_left() };
        if best == TAKEN {
            return None;
        }
        let slot = (best >> 6 & 63) as usize;
        self.keys[slot] = TAKEN;
        self.is_whole = false;
        Some((Square::from_index(best as u32), self.known[slot]))
    }

    #[inline(always)]
    fn highest_left(&self) -> i32 {
        // Reading the whole of a short list needs no branch.
        let len = if N <= 16 { N } else { self.len };
        let mut highest = TAKEN;
        for &key in &self.keys[..len] {
            highest = highest.max(key);
        }
        highest
    }
}
