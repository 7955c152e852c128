//! The reasons that are about how many moves each side has.

use super::{Found, Lines, Reason, lines::reply};
use crate::{
    guide::shapes::{corners_offered, frontier, replies},
    reversi::{Squares, Turn},
};

/// With fewer empty squares than this, it no longer helps to count moves.
const MOBILITY_MATTERS_FROM: u8 = 18;
/// With fewer empty squares than this, it no longer helps to flip few discs.
const QUIET_MATTERS_FROM: u8 = 26;
/// A smaller difference in moves does not stand out.
const CLEAR_GAP: u8 = 3;
/// With this many moves or fewer, a player is running out.
const FEW_MOVES: u8 = 5;
/// With more moves than this, nobody is short of choices.
const ENOUGH_MOVES: u8 = 8;
/// A hole has at most this many empty squares beside it.
const MOST_BESIDE_A_HOLE: u8 = 2;
/// A difference counts only if it is still there this many moves down both lines.
const LASTING: usize = 4;

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let better = lines.better[0];
    // Counting moves does not explain why it is right to play next to an empty corner.
    let risky = (Squares::CORNERS & better.before.empties()).neighbors() & Squares::X_SQUARES;
    let looks_safe = !risky.contains(better.square) && corners_offered(better).is_empty();
    // Nor does it explain why it is wrong to take a corner.
    let is_corner = Squares::CORNERS.contains(lines.worse[0].square);
    let is_too_late = lines.start.empties().len() < MOBILITY_MATTERS_FROM;
    if is_too_late || !looks_safe || is_corner || !lasts(lines) {
        return None;
    }
    let reason = [runs_out, flips_too_many, opens_moves, quiet_square, opens_new_moves, exposes]
        .into_iter()
        .find_map(|find| find(lines))?;
    Some(lines.with_reply(reason))
}

/// Whether the mover stays further ahead in moves in the better line, over the next few moves.
fn lasts(lines: &Lines) -> bool {
    let lead = |turn: &Turn| {
        let [own, theirs] =
            [lines.mover, !lines.mover].map(|color| turn.after.moves_of(color).len());
        i32::from(own) - i32::from(theirs)
    };
    let both = lines.better.iter().zip(&lines.worse).skip(1).take(LASTING);
    both.map(|(better, worse)| lead(better) - lead(worse)).sum::<i32>() > 0
}

fn runs_out(lines: &Lines) -> Option<Reason> {
    let [more, fewer] = lines.both(|line| reply(line).map(replies));
    let (more, fewer) = more.zip(fewer)?;
    // The better move gets no credit for choices that the same reply would take away there too.
    let same_reply = Turn::new(lines.better[0].after, lines.reply()?.square).ok();
    let more = same_reply.map_or(more, |reply| more.min(replies(reply)));
    ((1..=FEW_MOVES).contains(&fewer) && more >= fewer + CLEAR_GAP)
        .then_some(Reason::RunsOutOfMoves([more, fewer]))
}

fn flips_too_many(lines: &Lines) -> Option<Reason> {
    let flips = lines.both(|line| line[0].flipped().len());
    let exposed = lines.both(|line| frontier(line[0]));
    let replies = lines.both(|line| replies(line[0]));
    let is_clearly_more = |[fewer, more]: [u8; 2]| more >= fewer + 2;
    let stands_out = lines.start.empties().len() >= QUIET_MATTERS_FROM
        && replies[0] > 0
        && is_a_quarter_more(replies)
        && [flips, exposed, replies].into_iter().all(is_clearly_more);
    stands_out.then_some(Reason::FlipsTooMany { flips, replies })
}

fn opens_moves(lines: &Lines) -> Option<Reason> {
    let [fewer, more] = lines.both(|line| replies(line[0]));
    ((1..=ENOUGH_MOVES).contains(&fewer) && more >= fewer + CLEAR_GAP)
        .then_some(Reason::OpensMoves([fewer, more]))
}

fn is_a_quarter_more([fewer, more]: [u8; 2]) -> bool {
    4 * u16::from(more) >= 5 * u16::from(fewer)
}

fn quiet_square(lines: &Lines) -> Option<Reason> {
    let square = lines.better[0].square;
    let around = Squares::from(square).neighbors();
    let is_hole = around.len() == 8 && (around & lines.start.empties()).len() <= MOST_BESIDE_A_HOLE;
    (is_hole && lines.reply()?.square == square).then_some(Reason::QuietSquare)
}

fn opens_new_moves(lines: &Lines) -> Option<Reason> {
    let old = lines.start.moves_of(!lines.mover);
    let new @ [fewer, more] =
        lines.both(|line| (line[0].after.moves_of(!lines.mover) & !old).len());
    let [few_replies, many_replies] = lines.both(|line| replies(line[0]));
    (fewer <= 1 && more >= fewer + 2 && many_replies >= few_replies + 2)
        .then_some(Reason::OpensNewMoves(new))
}

fn exposes(lines: &Lines) -> Option<Reason> {
    let exposed @ [fewer, more] = lines.both(|line| frontier(line[0]));
    let [few_replies, many_replies] = lines.both(|line| replies(line[0]));
    let stands_out = lines.start.empties().len() >= QUIET_MATTERS_FROM
        && fewer > 1
        && more >= fewer + CLEAR_GAP
        && is_a_quarter_more(exposed)
        && many_replies > few_replies;
    stands_out.then_some(Reason::Exposes(exposed))
}
