//! The verdict on a second try at a position that was misplayed.

use crate::{
    engine::Line,
    guide::reason::Comparison,
    reversi::{Position, Square},
};

/// Two estimates that are closer than this many discs are as good as each other.
const ERROR: f32 = 2.0;

/// How a new move compares with the one that was played in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvement {
    /// It is the best move, or as good as that.
    Best,
    /// It loses at most half as much.
    Better,
    /// It is the move that was played.
    Same,
    NotEnough,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub square: Square,
    pub improvement: Improvement,
    /// If the new move is the best, this compares it with the old one, and otherwise with the best.
    pub comparison: Comparison,
    /// How many discs lie between the two moves that are compared.
    pub discs: u8,
    pub is_exact: bool,
}

impl Retry {
    /// Judges `tried` where `played` was a mistake. `scored` has every move, the best first. Returns
    /// `None` unless both moves are legal, and there is another.
    pub fn judge(
        position: Position,
        scored: &[Line],
        played: Square,
        tried: Square,
    ) -> Option<Retry> {
        let line_of = |square| scored.iter().find(|line| line.scored.square == square);
        let old = line_of(played)?;
        let new = line_of(tried)?;
        // The review has found the old move wanting, even if this search likes it.
        let best = scored.iter().find(|line| line.scored.square != played)?;
        let loss = |line: &Line| best.scored.value - line.scored.value;
        let is_exact = scored.iter().all(|line| line.scored.exact);
        let is_as_good = if is_exact { loss(new) <= 0.0 } else { loss(new) < ERROR };
        let improvement = if tried == played {
            Improvement::Same
        } else if is_as_good {
            Improvement::Best
        } else if loss(new) <= loss(old) / 2.0 {
            Improvement::Better
        } else {
            Improvement::NotEnough
        };
        let (better, worse) =
            if improvement == Improvement::Best { (new, old) } else { (best, new) };
        Some(Retry {
            square: tried,
            improvement,
            comparison: Comparison::of(position, &better.moves, &worse.moves)?,
            discs: (better.scored.value.round() - worse.scored.value.round()).max(1.0) as u8,
            is_exact,
        })
    }
}
