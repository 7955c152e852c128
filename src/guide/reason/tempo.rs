//! The reasons that are about who has to move next.

use super::{
    Found, Lines, Reason,
    lines::{end, plays, shown, soon},
};
use crate::{
    guide::shapes::{last_mover, region},
    reversi::{Squares, Turn},
};

/// Nobody counts the squares of a region that has more than this many.
const LARGEST_COUNTED: u8 = 6;
/// One last move does not explain why a line ends with more than this many extra discs.
const MOST_DISCS_BY_PARITY: u8 = 8;

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let by_reply = [pass, opens_pair, corner_can_wait].into_iter().find_map(|find| find(lines));
    by_reply.map(|reason| lines.with_reply(reason)).or_else(|| parity(lines))
}

fn pass(lines: &Lines) -> Option<Reason> {
    let forces_pass = |line: &[Turn], color| {
        soon(line).iter().any(|turn| turn.color == color && turn.forces_pass())
    };
    // A pass is a gain only if the side that forces it ends up with more of the moves.
    let [own_moves, own_moves_otherwise] =
        lines.both(|line| line.iter().filter(|turn| turn.color == lines.mover).count());
    if own_moves <= own_moves_otherwise {
        None
    } else if lines.better[0].forces_pass() && !forces_pass(&lines.worse, lines.mover) {
        Some(Reason::MissesPass)
    } else {
        (lines.reply()?.forces_pass() && !forces_pass(&lines.better, !lines.mover))
            .then_some(Reason::MustPass)
    }
}

fn opens_pair(lines: &Lines) -> Option<Reason> {
    let pair = region(lines.worse[0]);
    let in_better = lines.better.iter().filter(|turn| pair.contains(turn.square));
    let is_reversed = in_better.map(|turn| turn.color).eq([!lines.mover, lines.mover]);
    let is_answered = pair.contains(lines.reply()?.square)
        && last_mover(&lines.worse, pair) == Some(!lines.mover);
    (pair.len() == 2 && is_answered && is_reversed).then_some(Reason::OpensPair)
}

fn corner_can_wait(Lines { better, worse, mover, start }: &Lines) -> Option<Reason> {
    let corner = worse[0].square;
    let until_played = shown(better).iter().take_while(|turn| turn.square != corner);
    let mut meanwhile = until_played.map(|turn| turn.after).chain([*start]);
    let can_wait = Squares::CORNERS.contains(corner)
        && !Squares::CORNERS.contains(better[0].square)
        && plays(shown(better), *mover, corner)
        && meanwhile.all(|position| !position.moves_of(!*mover).contains(corner));
    can_wait.then_some(Reason::CornerCanWait)
}

fn parity(lines: &Lines) -> Option<Found> {
    let [better, opened] = lines.both(|line| region(line[0]));
    let last_movers = lines.both(|line| last_mover(line, opened));
    let [held, held_otherwise] = lines.both(|line| end(line).discs(lines.mover).len());
    let turns_on_it = opened != better
        && opened.len() <= LARGEST_COUNTED
        && opened.len().is_multiple_of(2)
        && last_movers == [Some(lines.mover), Some(!lines.mover)]
        && lines.reach_the_end()
        && held <= held_otherwise + MOST_DISCS_BY_PARITY;
    // A reply elsewhere would draw the eye away from the region.
    let reply = lines.reply().filter(|reply| opened.contains(reply.square));
    turns_on_it.then(|| Found {
        reason: Reason::OpensEvenRegion(opened.len()),
        sequel: Vec::from_iter(reply),
    })
}
