//! The one point that a hint makes.

use crate::{engine::Line, guide::reason::Comparison, reversi::Position};

/// A move must look this many discs worse than the best before a hint says why. A smaller gap
/// between two estimates is within their error.
const CLEAR_GAP: f32 = 4.0;

/// The plainest reason to prefer the first of `scored`, which is the best move, to one of the others.
/// Among reasons that are as plain, it takes the one about the most tempting move.
pub fn point_of(position: Position, scored: &[Line]) -> Option<Comparison> {
    let (best, others) = scored.split_first()?;
    let clearly_worse =
        others.iter().filter(|line| best.scored.value - line.scored.value >= CLEAR_GAP);
    let explained = clearly_worse.filter_map(|line| {
        let comparison = Comparison::of(position, &best.moves, &line.moves)?;
        Some((comparison.reason?, comparison))
    });
    // What the best move does is of more use than a warning about a move that nobody has chosen.
    let plainest = explained.min_by_key(|(reason, _)| (!reason.is_a_virtue(), reason.principle()));
    plainest.map(|(_, comparison)| comparison)
}
