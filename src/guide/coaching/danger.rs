//! Whether a move is so plainly bad that a coach should ask before it is played.

use crate::{
    engine::Line,
    guide::reason::{Comparison, Reason},
    reversi::{Square, Squares, Turn},
};

/// A corner that costs fewer discs than this is given up for something.
const LEAST_CORNER_LOSS: f32 = 4.0;
/// A corner that falls only later must cost this many, since the loss is less sure.
const LEAST_LATER_LOSS: f32 = 8.0;
/// An estimate gives the game away if it falls from this far ahead to as far behind.
const CLEAR_LEAD: f32 = 10.0;

/// What a move gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Corner(Square),
    Game,
}

/// What `turn` plainly gives away, if anything. `scored` has every move, the best first.
pub fn danger_of(turn: Turn, scored: &[Line]) -> Option<Danger> {
    let best = scored.first()?;
    let chosen = scored.iter().find(|line| line.scored.square == turn.square)?;
    let comparison = Comparison::of(turn.before, &best.moves, &chosen.moves)?;
    let loss = best.scored.value - chosen.scored.value;
    let least_loss = match comparison.reason {
        Some(Reason::RisksCorner(_)) => LEAST_LATER_LOSS,
        _ => LEAST_CORNER_LOSS,
    };
    if let Some(corner) = corner_lost(&comparison).filter(|_| loss >= least_loss) {
        return Some(Danger::Corner(corner));
    }
    let loses_the_game = if best.scored.exact && chosen.scored.exact {
        best.scored.value >= 0.0 && chosen.scored.value < 0.0
    } else {
        best.scored.value >= CLEAR_LEAD && chosen.scored.value <= -CLEAR_LEAD
    };
    (loses_the_game || comparison.reason == Some(Reason::AllowsWipeOut)).then_some(Danger::Game)
}

fn corner_lost(comparison: &Comparison) -> Option<Square> {
    match comparison.reason.filter(|reason| reason.costs_a_corner())? {
        Reason::RisksCorner(corner) => Some(corner),
        // The sequel of any other such reason ends with the corner being taken.
        _ => Some(comparison.sequel.last()?.square)
            .filter(|&square| Squares::CORNERS.contains(square)),
    }
}
