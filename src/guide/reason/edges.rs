//! The reasons that are about discs on an edge.

use super::{Found, Lines, Reason, lines::end};
use crate::{
    guide::shapes::{Stretch, is_wedge},
    reversi::{Squares, Turn},
};

/// A move that flips fewer discs along an edge is an everyday exchange.
const FEWEST_FLIPS: u8 = 2;
/// The edge must end up at least this many discs better for whoever took it.
const LEAST_SWING: u8 = 3;
/// If no single move is seen to take the edge, it must end up this many discs better.
const LEAST_FINAL_SWING: u8 = 4;

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, .. } = lines;
    if lines.reply().is_some_and(|reply| is_lasting_wedge(reply, worse, better)) {
        return Some(lines.with_reply(Reason::AllowsWedge));
    }
    if is_lasting_wedge(better[0], better, worse) {
        return Some(lines.with_reply(Reason::MissesWedge));
    }
    let lost = lines.reply().and_then(|reply| discs_won(reply, worse, better));
    let missed = || discs_won(better[0], better, worse).map(Reason::MissesEdge);
    Some(lines.with_reply(lost.map(Reason::LosesEdge).or_else(missed)?))
}

/// Finds an edge that one of the two moves is on, and that ends up clearly worse for the mover.
pub(super) fn spoilt(lines: &Lines) -> Option<Found> {
    let moves: Squares = lines.both(|line| line[0].square).into_iter().collect();
    let mut edges = Stretch::edges().filter(|edge| !(edge.squares() & moves).is_empty());
    let reason = edges.find_map(|edge| {
        let held = lines.both(|line| (end(line).discs(lines.mover) & edge.squares()).len());
        (held[0] >= held[1] + LEAST_FINAL_SWING).then_some(Reason::SpoilsEdge(edge, held))
    })?;
    lines.reach_the_end().then(|| lines.with_reply(reason))
}

/// How many discs `turn` flips along an edge, if its player keeps them through the rest of `line`,
/// and ends with clearly more of that edge than in the `rival` line.
fn discs_won(turn: Turn, line: &[Turn], rival: &[Turn]) -> Option<u8> {
    let mut edges =
        Stretch::edges().map(Stretch::squares).filter(|edge| edge.contains(turn.square));
    edges.find_map(|edge| {
        let flipped = turn.flipped() & edge;
        let [held, held_otherwise] = [line, rival].map(|line| end(line).discs(turn.color) & edge);
        let is_won = flipped.len() >= FEWEST_FLIPS
            && (flipped & !held).is_empty()
            && held.len() >= held_otherwise.len() + LEAST_SWING;
        is_won.then_some(flipped.len())
    })
}

/// Whether `turn` is a wedge that its player keeps through the rest of `line`, and does not get in the
/// `rival` line.
fn is_lasting_wedge(turn: Turn, line: &[Turn], rival: &[Turn]) -> bool {
    let holds = |line| end(line).discs(turn.color).contains(turn.square);
    is_wedge(turn) && holds(line) && !holds(rival)
}
