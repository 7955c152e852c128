//! Why one move is better than another, read from how the best lines after them differ.
//!
//! Each reason is a fact about both lines, so neither can contradict it.

mod cause;
mod outcome;
#[cfg(test)]
mod tests;

pub use cause::Cause;
pub use outcome::Consequence;

use crate::reversi::{Color, Position, Square, Turn};

/// A line is written out for this many moves, and a reason names nothing that comes later. One that
/// stops short of the end is trusted no further either.
pub const SHOWN_MOVES: usize = 10;
/// A line's first move can be blamed for what happens within this many moves.
const SOON: usize = 6;

/// What the first moves do differently, and what comes of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    pub cause: Option<Cause>,
    pub outcome: Option<Consequence>,
}

/// The moves of a line, as far as they are legal.
pub fn turns(position: Position, line: &[Square]) -> Vec<Turn> {
    let play = |position: &mut Position, &square: &Square| {
        Turn::new(*position, square).ok().inspect(|turn| *position = turn.after)
    };
    line.iter().scan(position, play).collect()
}

/// The part of a line that is worth showing.
pub fn trusted(line: &[Turn]) -> &[Turn] {
    if is_whole(line) { line } else { shown(line) }
}

fn shown(line: &[Turn]) -> &[Turn] {
    &line[..line.len().min(SHOWN_MOVES)]
}

/// Whether the line goes to the end of the game.
fn is_whole(line: &[Turn]) -> bool {
    line.last().is_some_and(|turn| turn.after.turn().is_none())
}

/// The part of a line that its first move can be blamed for.
fn soon(line: &[Turn]) -> &[Turn] {
    &line[..line.len().min(SOON)]
}

fn plays(line: &[Turn], color: Color, square: Square) -> bool {
    line.iter().any(|turn| (turn.color, turn.square) == (color, square))
}

/// Two lines from one position, neither of them empty.
struct Lines {
    best: Vec<Turn>,
    other: Vec<Turn>,
    mover: Color,
    start: Position,
}

impl Lines {
    /// The measure of the best line and of the other, in that order.
    fn both<T>(&self, measure: impl Fn(&[Turn]) -> T) -> [T; 2] {
        [measure(&self.best), measure(&self.other)]
    }

    fn are_whole(&self) -> bool {
        is_whole(&self.best) && is_whole(&self.other)
    }
}

/// Why the line `best` is better than `other`. Each begins with its own move from `start`.
pub fn reason(start: Position, best: &[Square], other: &[Square]) -> Reason {
    let best = turns(start, best);
    let other = turns(start, other);
    let Some((first, _)) = best.first().zip(other.first()).filter(|(one, two)| one != two) else {
        return Reason::default();
    };
    let lines = Lines { mover: first.color, best, other, start };
    let outcome = outcome::find(&lines);
    let cause =
        if outcome.is_some_and(Consequence::names_its_cause) { None } else { cause::find(&lines) };
    // A count of discs is better than nothing, but adds nothing to a cause.
    if cause.is_some() && matches!(outcome, Some(Consequence::Keeps(..))) {
        return Reason { cause, outcome: None };
    }
    Reason { cause, outcome }
}
