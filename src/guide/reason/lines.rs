//! Lines of play, and the pair of them that a reason is read from.

use super::{Found, Reason};
use crate::reversi::{Color, Position, Square, Squares, Turn};

/// A line is written out for this many moves.
pub const SHOWN_MOVES: usize = 10;
/// A line's first move can be blamed for what happens within this many moves.
const SOON: usize = 6;

/// The moves of a line, as far as they are legal.
pub fn turns(position: Position, line: &[Square]) -> Vec<Turn> {
    let play = |position: &mut Position, &square: &Square| {
        Turn::new(*position, square).ok().inspect(|turn| *position = turn.after)
    };
    line.iter().scan(position, play).collect()
}

pub(super) fn shown(line: &[Turn]) -> &[Turn] {
    &line[..line.len().min(SHOWN_MOVES)]
}

/// The part of a line that its first move can be blamed for.
pub(super) fn soon(line: &[Turn]) -> &[Turn] {
    &line[..line.len().min(SOON)]
}

/// The position in which a line ends or breaks off.
pub(super) fn end(line: &[Turn]) -> Position {
    line[line.len() - 1].after
}

pub(super) fn plays(line: &[Turn], color: Color, square: Square) -> bool {
    line.iter().any(|turn| (turn.color, turn.square) == (color, square))
}

/// The opponent's answer to the line's first move, unless they have to pass.
pub(super) fn reply(line: &[Turn]) -> Option<Turn> {
    line.get(1).copied().filter(|turn| turn.color != line[0].color)
}

/// Two lines from one position, which begin with different moves.
pub(super) struct Lines {
    pub better: Vec<Turn>,
    pub worse: Vec<Turn>,
    pub mover: Color,
    pub start: Position,
}

impl Lines {
    pub fn new(start: Position, better: &[Square], worse: &[Square]) -> Option<Lines> {
        let better = turns(start, better);
        let worse = turns(start, worse);
        let mover = start.turn()?;
        (better.first()? != worse.first()?).then_some(Lines { better, worse, mover, start })
    }

    /// The measure of the better line and of the worse, in that order.
    pub fn both<T>(&self, measure: impl Fn(&[Turn]) -> T) -> [T; 2] {
        [measure(&self.better), measure(&self.worse)]
    }

    pub fn reach_the_end(&self) -> bool {
        self.both(|line| end(line).turn().is_none()) == [true, true]
    }

    /// The opponent's answer to the worse move.
    pub fn reply(&self) -> Option<Turn> {
        reply(&self.worse)
    }

    /// The same answer to the better move, if it is legal there too.
    pub fn same_reply_to_better(&self) -> Option<Turn> {
        let reply = self.reply()?;
        Turn::new(self.better[0].after, reply.square).ok().filter(|same| same.color == reply.color)
    }

    /// The answer to the worse move, unless the better move allows the same harm. It does if the
    /// opponent gets that square in the better line, or could at once play it and flip those of its
    /// discs that are in `at_stake`.
    pub fn avoidable_reply(&self, at_stake: Squares) -> Option<Turn> {
        let reply = self.reply()?;
        let flips_the_same = |same: Turn| (reply.flipped() & at_stake & !same.flipped()).is_empty();
        let is_allowed = plays(shown(&self.better), reply.color, reply.square)
            || self.same_reply_to_better().is_some_and(flips_the_same);
        (!is_allowed).then_some(reply)
    }

    /// A reason that the opponent's answer is enough to show.
    pub fn with_reply(&self, reason: Reason) -> Found {
        Found { reason, sequel: Vec::from_iter(self.reply()) }
    }
}
