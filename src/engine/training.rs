//! What the programs that make the weights and the book need: their layouts, and a bare search.

use bytemuck::{Pod, Zeroable};

pub use super::eval::{
    HIDDEN, Head, LAYER_ONE, OUTPUT_DISCS, ROW_ONE, Row, WIDTH, Weights,
    features::{FEATURES, Features, PER_CORNER, STAGES},
};
pub use super::search::{ending_error_terms, midgame_error_terms};
use super::{
    Cancel,
    board::Board,
    book::{self, BookEntry},
    eval::{
        DISC,
        features::{GROUPS_START, RIM_START},
        patterns::{ACROSS_THE_CORNER, RIM, RIM_READINGS, STARTS, mirrored},
    },
    search::{Searcher, Tables},
};
use crate::reversi::{
    Position, Square, Squares,
    moves::{compiled_for, with_best_cpu},
};

/// The features before this one are of small groups, so that training meets nearly all of them.
pub const COMMON_FEATURES: usize = GROUPS_START + STARTS[ACROSS_THE_CORNER.len() - 1];

/// A position as its mover sees it, in a form that can be written to a file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct StoredPosition([u32; 4]);

impl StoredPosition {
    /// `None` if the game is over.
    pub fn of(position: Position) -> Option<StoredPosition> {
        Board::of(position).map(bytemuck::cast)
    }

    /// What the evaluation is told about the position.
    pub fn features(self) -> Features {
        let board: Board = bytemuck::cast(self);
        with_best_cpu!(|cpu| compiled_for!(cpu, {
            Features::of(cpu, board, board.legal(cpu), board.passed().legal(cpu))
        }))
    }
}

/// For each feature, the lower of its own index and its mirror image's. The two must have equal
/// weights.
pub fn mirror_images() -> Vec<u32> {
    let mut first: Vec<u32> = (0..FEATURES as u32).collect();
    let across = ACROSS_THE_CORNER.into_iter().zip(STARTS);
    let across = across.map(|(squares, start)| (squares, GROUPS_START + start, 3u32));
    let rims = (0..RIM_READINGS).map(|reading| (&RIM[..], RIM_START + (reading << RIM.len()), 2));
    for (squares, start, base) in across.chain(rims) {
        let place = |square| squares.iter().position(|&other| other == mirrored(square));
        let places: Vec<usize> = squares.iter().filter_map(|&square| place(square)).collect();
        for filling in 0..base.pow(squares.len() as u32) {
            let digit = |at: usize| filling / base.pow(at as u32) % base;
            let image = places.iter().rfold(0, |sum, &at| base * sum + digit(at));
            first[start + filling as usize] = start as u32 + filling.min(image);
        }
    }
    first
}

/// The discs to add to the value that a search has found for a position's mover, before it goes in the book.
pub fn book_correction(position: Position) -> f32 {
    position.turn().map_or(0, book::correction) as f32 / DISC as f32
}

/// The bytes of `book.bin`, from each position, its value in discs and whether its moves were weighed.
pub fn book_file(positions: impl Iterator<Item = (Position, f32, bool)>) -> Vec<u8> {
    let record = |(position, value, has_moves): (Position, f32, bool)| {
        Some(BookEntry::new(Board::of(position)?, (value * DISC as f32).round() as i32, has_moves))
    };
    let mut records: Vec<BookEntry> = positions.filter_map(record).collect();
    records.sort();
    bytemuck::cast_slice(&records).to_vec()
}

/// Searches with the weights given, and keeps its tables from one position to the next.
pub struct Judge<'a> {
    weights: &'a Weights,
    tables: Tables,
    cancel: Cancel,
}

impl Judge<'_> {
    /// A judge that knows nothing yet.
    pub fn new(weights: &Weights) -> Judge<'_> {
        Judge { weights, tables: Tables::new(), cancel: Cancel::default() }
    }

    /// The move that looks best `depth` moves ahead, and its value in discs. Both are exact if
    /// that is the end of the game. `None` if the game is over.
    pub fn best_move(&mut self, position: Position, depth: u8) -> Option<(Square, f32)> {
        self.best_move_but(position, Squares::NONE, depth)
    }

    /// The same as [`best_move`](Judge::best_move), among the moves that are not `left_out`. `None`
    /// if there is no such move.
    pub fn best_move_but(
        &mut self,
        position: Position,
        left_out: Squares,
        depth: u8,
    ) -> Option<(Square, f32)> {
        let board = Board::of(position)?;
        with_best_cpu!(|cpu| {
            let mut search = Searcher::new(cpu, self.weights, &mut self.tables, &self.cancel);
            let mut moves = search.candidates(board);
            moves.retain(|candidate| !left_out.contains(candidate.square));
            if moves.is_empty() {
                return None;
            }
            if depth >= board.empties().len() {
                let score = search.solve(board, &mut moves).ok()?;
                return Some((moves[0].square, score as f32));
            }
            for shallower in [1].into_iter().chain((4 + depth % 2..depth).step_by(2)) {
                search.pick(board, &mut moves, shallower).ok()?;
            }
            let value = search.pick(board, &mut moves, depth).ok()?;
            Some((moves[0].square, value as f32 / DISC as f32))
        })
    }

    /// The value in discs `depth` moves ahead. A depth of 0 gives the bare evaluation. `None` if
    /// the game is over.
    pub fn value(&mut self, position: Position, depth: u8) -> Option<f32> {
        let board = Board::of(position)?;
        let value = with_best_cpu!(|cpu| {
            Searcher::new(cpu, self.weights, &mut self.tables, &self.cancel).estimate(board, depth)
        });
        Some(value.ok()? as f32 / DISC as f32)
    }
}
