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
    /// The number of the search that stored the entry.
    age: u8,
    padding: [u8; 8],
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
            age: 0,
            padding: [0; 8],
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
        let lower = self.lower.into();
        let upper = self.upper.into();
        if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    /// Merges in a new result for the same board, unless it is of lower quality.
    #[inline(always)]
    fn update(&mut self, mut new: Entry) {
        // When every move fails low, the search learns little about which is best.
        if i32::from(new.lower) == -INFINITY {
            new.best = self.best;
        }
        if new.quality == self.quality && new.lower <= self.upper && self.lower <= new.upper {
            new.lower = new.lower.max(self.lower);
            new.upper = new.upper.min(self.upper);
        }
        if new.quality >= self.quality {
            *self = new;
        }
        self.age = new.age;
    }
}

/// Two entries in one cache line: the costliest of this search, and then the latest.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Bucket([Entry; 2]);

/// A table of entries. It starts small, so that a short search does not pay to clear memory that it
/// never uses.
pub struct Table {
    buckets: Memory<Bucket>,
    most_bytes: usize,
    insertions: usize,
    age: u8,
}

impl Table {
    pub fn up_to(most_bytes: usize) -> Table {
        Table { buckets: Memory::small(48), most_bytes, insertions: 0, age: 0 }
    }

    /// Starts a new age. What earlier searches stored is still found, but now gives way to anything
    /// new.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Grows fourfold once there has been an entry for each bucket.
    /// If the system has no memory to give, the search goes on with what it has.
    pub fn grow_if_crowded(&mut self) {
        let grown = 4 * self.buckets.len();
        if self.insertions > self.buckets.len()
            && grown * size_of::<Bucket>() <= self.most_bytes
            && let Ok(buckets) = Memory::large(grown)
        {
            let old = std::mem::replace(&mut self.buckets, buckets);
            self.insertions = 0;
            for entry in old
                .iter()
                .flat_map(|bucket| bucket.0)
                .filter(|entry| entry.board != Board::zeroed())
            {
                self.store(entry);
            }
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        (((board.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize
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
        let entry = Entry { age: self.age, ..entry };
        let [costliest, latest] = &mut self.buckets[index].0;
        if costliest.board == entry.board {
            costliest.update(entry);
        } else if latest.board == entry.board {
            latest.update(entry);
        } else {
            self.insertions += 1;
            *latest = if entry.cost >= costliest.cost || entry.age != costliest.age {
                std::mem::replace(costliest, entry)
            } else {
                entry
            };
        }
    }
}
