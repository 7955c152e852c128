//! The reasons that are about which discs stay whose, once both lines reach the end of the game.

use super::{
    Found, Lines, Reason,
    lines::{plays, reply},
};
use crate::{
    guide::shapes::kept_flips,
    reversi::{Squares, Turn},
};

/// Fewer discs than this do not stand out.
const FEWEST_KEPT: u8 = 4;
/// The move must keep this many more discs than its counterpart in the other line.
const CLEAR_GAP: u8 = 3;

pub(super) fn find(lines: &Lines) -> Option<Found> {
    if !lines.reach_the_end() {
        return None;
    }
    let stands_out = |discs: u8, others: u8| discs >= FEWEST_KEPT.max(others + CLEAR_GAP);
    let by_reply = |line: &[Turn]| reply(line).map_or(0, |_| kept_flips(&line[1..]));
    let [lost_anyway, lost] = lines.both(by_reply);
    let [won, won_anyway] = lines.both(kept_flips);
    let reason = if stands_out(lost, lost_anyway) && lines.avoidable_reply(!Squares::NONE).is_some()
    {
        Reason::LosesDiscs(lost)
    } else {
        let is_only_put_off = plays(&lines.worse, lines.mover, lines.better[0].square);
        (stands_out(won, won_anyway) && !is_only_put_off).then_some(Reason::MissesDiscs(won))?
    };
    Some(lines.with_reply(reason))
}
