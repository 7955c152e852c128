//! What the trainer needs: the layout of the weights, and a search that uses weights of its own.

pub use super::eval::{DISC, FEATURES, PHASES, STAGE_LEN, STAGES, Weights, stage};
use super::{
    Cancel,
    board::Board,
    eval::{
        for_each_feature,
        patterns::{PATTERNS, transformed},
    },
    search::{Candidate, Search},
};
use crate::reversi::{
    Position, Square,
    moves::{compiled_for, with_best_cpu},
};

/// The places in a stage's table that add up to a position's value. `None` if the game is over.
pub fn features(position: Position) -> Option<[u32; FEATURES]> {
    let board = Board::of(position)?;
    with_best_cpu!(|cpu| compiled_for!(cpu, {
        let (mut features, mut count) = ([0; FEATURES], 0);
        for_each_feature(cpu, board, board.legal(cpu), board.passed().legal(cpu), |feature| {
            features[count] = feature as u32;
            count += 1;
        });
        Some(features)
    }))
}

/// How a place in a stage's table relates to others.
#[derive(Clone, Copy)]
pub struct Kin {
    /// The first of the places that are mirror images, and must have equal weights.
    pub shared: u32,
    /// For a pattern, the `shared` place of the same discs with the colours swapped.
    pub opposite: Option<u32>,
}

/// The [`Kin`] of every place in a stage's table.
pub fn kinship() -> Vec<Kin> {
    let mut kin = Vec::with_capacity(STAGE_LEN);
    for pattern in &PATTERNS {
        let start = kin.len() as u32;
        // For each symmetry that maps the pattern onto itself, where it sends each digit.
        let place = |square| pattern.squares.iter().position(|&it| it == square);
        let mirrors: Vec<Vec<usize>> = (0..8)
            .filter_map(|turn| {
                pattern.squares.iter().map(|&it| place(transformed(it, turn))).collect()
            })
            .collect();
        let shared = |filling: u32, colors: [u32; 3]| {
            let digit = |at: usize| colors[(filling / 3u32.pow(at as u32) % 3) as usize];
            let number =
                |mirror: &Vec<usize>| mirror.iter().rfold(0, |sum, &at| 3 * sum + digit(at));
            start + mirrors.iter().map(number).fold(u32::MAX, u32::min)
        };
        kin.extend((0..pattern.fillings() as u32).map(|filling| Kin {
            shared: shared(filling, [0, 1, 2]),
            opposite: Some(shared(filling, [0, 2, 1])),
        }));
    }
    kin.extend((kin.len()..STAGE_LEN).map(|place| Kin { shared: place as u32, opposite: None }));
    kin
}

/// The move that looks best `depth` moves ahead, and its value in discs.
pub fn judge(position: Position, depth: u8, weights: Weights) -> Option<(Square, f32)> {
    let (board, cancel) = (Board::of(position)?, Cancel::default());
    with_best_cpu!(|cpu| {
        let mut search = Search::new(cpu, weights, &cancel);
        let mut moves = Candidate::all(cpu, board);
        let mut value = 0;
        for depth in (2 - depth % 2..=depth).step_by(2) {
            value = search.pick(board, &mut moves, depth).ok()?;
        }
        Some((moves[0].square, value as f32 / DISC as f32))
    })
}

/// The value in discs with no search at all.
pub fn evaluate(position: Position, weights: Weights) -> Option<f32> {
    let (board, cancel) = (Board::of(position)?, Cancel::default());
    let value = with_best_cpu!(|cpu| Search::new(cpu, weights, &cancel).estimate(board, 0));
    Some(value.ok()? as f32 / DISC as f32)
}
