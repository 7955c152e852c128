//! A cache of recent evaluations. Ordering, pruning and deepening all ask about the same boards.

use super::Searcher;
use crate::{
    engine::board::Board,
    reversi::moves::{Cpu, compiled_for},
};

const SLOTS: usize = 1 << 15;

/// Each slot has a value in its low sixteen bits, and a board's hash in the rest. A collision could
/// only misguide an estimate: no proof rests on an evaluation.
pub struct Evaluations(Box<[u64; SLOTS]>);

impl Evaluations {
    pub fn new() -> Evaluations {
        Evaluations(bytemuck::zeroed_box())
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// The board's value with no search, from the cache if it is there.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        let hash = board.hash();
        let index = (hash >> 32) as usize % SLOTS;
        let slot = self.tables.evaluations.0[index];
        if slot >> 16 == hash >> 16 {
            return i32::from(slot as i16);
        }
        let value = self.evaluate_anew(board);
        self.tables.evaluations.0[index] = hash >> 16 << 16 | u64::from(value as u16);
        value
    }

    #[inline(never)]
    fn evaluate_anew(&mut self, board: Board) -> i32 {
        self.evaluations += 1;
        let cpu = self.cpu;
        let weights = self.weights;
        compiled_for!(cpu, { weights.evaluate(cpu, board, board.legal(cpu)) })
    }
}
