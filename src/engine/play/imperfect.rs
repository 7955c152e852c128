//! How the rungs below Master think: they are greedy, short-sighted and a little unsure.

use fastrand::Rng;

use crate::{
    engine::{
        board::Board,
        eval::DISC,
        ladder::Style,
        search::{Candidate, Searcher, Stopped},
    },
    reversi::{Square, Squares, moves::Cpu},
};

/// Brings the move that `style` likes best to the front.
pub fn think<C: Cpu>(
    cpu: C,
    search: &mut Searcher<C>,
    board: Board,
    moves: &mut Vec<Candidate>,
    style: Style,
    rng: &mut Rng,
) -> Result<(), Stopped> {
    // Of moves that look alike the first is played, so they are shuffled, and those that open a
    // corner go last.
    if style.noise > 0.0 {
        rng.shuffle(moves);
        moves.sort_by_key(|candidate| opens_a_corner(cpu, board, candidate.square));
    }
    let empties = board.empties().len();
    if empties <= style.exact_from {
        return search.solve(board, moves).map(drop);
    }
    let in_units = |discs: f32| (discs * DISC as f32).round() as i32;
    for candidate in moves.iter_mut() {
        let flips = board.flips(cpu, candidate.square).count_ones();
        candidate.bias = in_units(style.greed * flips as f32);
    }
    let depth = style.depth.min(empties);
    for depth in 0..=depth {
        pick(search, board, moves, depth)?;
    }
    if style.noise == 0.0 {
        // Chance only breaks a tie, and never decides whether a corner is given away.
        let gives_corner = opens_a_corner(cpu, board, moves[0].square);
        moves.retain(|candidate| opens_a_corner(cpu, board, candidate.square) == gives_corner);
        rng.shuffle(moves);
        return pick(search, board, moves, depth);
    }
    // Greed or short sight may give a corner away, but chance alone never does.
    if !opens_a_corner(cpu, board, moves[0].square) {
        moves.retain(|candidate| !opens_a_corner(cpu, board, candidate.square));
    }
    for candidate in moves.iter_mut() {
        candidate.bias += in_units(bell_curve(rng) * style.noise);
    }
    pick(search, board, moves, depth)
}

/// Brings the move that looks best at `depth` to the front. A player who does not look ahead at all
/// goes by their bias alone.
fn pick(
    search: &mut Searcher<impl Cpu>,
    board: Board,
    moves: &mut [Candidate],
    depth: u8,
) -> Result<(), Stopped> {
    if depth == 0 {
        moves.sort_by_key(|candidate| -candidate.bias);
    } else {
        search.pick(board, moves, depth)?;
    }
    Ok(())
}

/// Whether the move lets the opponent take a corner that they could not take now.
pub fn opens_a_corner(cpu: impl Cpu, board: Board, square: Square) -> bool {
    let corners = |opponents: Board| opponents.legal(cpu).0 & Squares::CORNERS.0;
    corners(board.play(cpu, square)) & !corners(board.passed()) != 0
}

/// A random number that is close to a standard normal variable, but never beyond ±3.5.
fn bell_curve(rng: &mut Rng) -> f32 {
    (rng.f32() + rng.f32() + rng.f32() + rng.f32() - 2.0) * 3f32.sqrt()
}
