//! The reasons that are about discs on an edge.

use super::{Found, Lines, Reason, lines::end};
use crate::{
    guide::shapes::{Stretch, is_wedge},
    reversi::Turn,
};

/// A move that flips fewer discs along an edge is an everyday exchange.
const FEWEST_FLIPS: u8 = 2;
/// The edge must end up at least this many discs better for whoever took it.
const LEAST_SWING: u8 = 3;

pub(super) fn wedge_allowed(lines: &Lines) -> Option<Found> {
    let is_allowed_anyway = lines.same_reply_to_better().is_some_and(is_wedge);
    (!is_allowed_anyway && is_lasting_wedge(lines.reply()?, &lines.worse, &lines.better))
        .then(|| lines.with_reply(Reason::AllowsWedge))
}

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, .. } = lines;
    if is_lasting_wedge(better[0], better, worse) {
        return Some(lines.with_reply(Reason::MissesWedge));
    }
    let edges = Stretch::edges().flat_map(Stretch::squares).collect();
    let lost = lines.avoidable_reply(edges).and_then(|reply| discs_won(reply, worse, better));
    let missed = || discs_won(better[0], better, worse).map(Reason::MissesEdge);
    Some(lines.with_reply(lost.map(Reason::LosesEdge).or_else(missed)?))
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
