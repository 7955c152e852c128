//! The transposition table. It keeps whole boards, so a collision never gives a wrong score.

use bytemuck::{Pod, Zeroable};

use super::{INFINITY, memory::Memory};
use crate::{
    engine::board::Board,
    reversi::{Square, moves::Cpu},
};

/// What is known of a board.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    board: Board,
    lower: i16,
    upper: i16,
    /// How far the bounds can be trusted. More is better.
    pub quality: u8,
    /// What it would cost to search again, on any rising scale.
    cost: u8,
    best: u8,
    padding: [u8; 9],
}

impl Entry {
    /// The result of a search that failed low at `alpha`, failed high at `beta`, or fell between.
    #[inline(always)]
    pub fn new(board: Board, value: i32, (alpha, beta): (i32, i32), best: Square) -> Entry {
        Entry {
            board,
            lower: if value > alpha { value } else { -INFINITY } as i16,
            upper: if value < beta { value } else { INFINITY } as i16,
            quality: 0,
            cost: 0,
            best: best.index() as u8,
            padding: [0; 9],
        }
    }

    #[inline(always)]
    pub fn ranked(self, quality: u8, cost: u8) -> Entry {
        Entry { quality, cost, ..self }
    }

    /// The move to try first.
    #[inline(always)]
    pub fn best(&self) -> Square {
        Square::from_index(self.best.into())
    }

    /// The value to return, if the bounds make a search between `alpha` and `beta` needless.
    #[inline(always)]
    pub fn settles(&self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    #[inline(always)]
    fn update(&mut self, mut new: Entry) {
        // When every move fails low, the search learns little about which is best.
        if i32::from(new.lower) == -INFINITY {
            new.best = self.best;
        }
        if new.quality == self.quality && new.lower <= self.upper && self.lower <= new.upper {
            (new.lower, new.upper) = (new.lower.max(self.lower), new.upper.min(self.upper));
        }
        if new.quality >= self.quality {
            *self = new;
        }
    }
}

/// One cache line: the costliest entry seen, then the latest.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Bucket([Entry; 2]);

/// Starts small, so that a short search does not pay to clear memory that it never uses.
pub struct Table {
    buckets: Memory<Bucket>,
    insertions: usize,
}

impl Table {
    pub fn new() -> Table {
        Table { buckets: Memory::small(64), insertions: 0 }
    }

    /// Grows fourfold once there has been an entry for each bucket, up to `most_bytes`.
    /// If the system has no memory to give, the search goes on with what it has.
    pub fn grow_if_crowded(&mut self, most_bytes: usize) {
        let grown = 4 * self.buckets.len();
        if self.insertions > self.buckets.len()
            && grown * size_of::<Bucket>() <= most_bytes
            && let Ok(buckets) = Memory::large(grown)
        {
            let old = std::mem::replace(&mut self.buckets, buckets);
            self.insertions = 0;
            for entry in
                old.iter().flat_map(|bucket| bucket.0).filter(|it| it.board != Board::zeroed())
            {
                self.store(entry);
            }
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let product = u128::from(board.own ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(board.other ^ 0xd1b5_4a32_d192_ed03);
        let mixed = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0x2545_f491_4f6c_dd1d);
        (mixed >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, board: Board) {
        cpu.prefetch(&self.buckets[self.index(board)]);
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<&Entry> {
        self.buckets[self.index(board)].0.iter().find(|entry| entry.board == board)
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        let index = self.index(entry.board);
        let [costliest, latest] = &mut self.buckets[index].0;
        if costliest.board == entry.board {
            costliest.update(entry);
        } else if latest.board == entry.board {
            latest.update(entry);
        } else {
            self.insertions += 1;
            *latest = if entry.cost >= costliest.cost {
                std::mem::replace(costliest, entry)
            } else {
                entry
            };
        }
    }
}
