//! The reasons that are about who has to move next.

use super::{
    Found, Lines, Reason,
    lines::{plays, shown, soon},
};
use crate::{
    guide::shapes::{last_mover, region},
    reversi::{Squares, Turn},
};

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let finders = [pass, opens_pair, corner_can_wait];
    Some(lines.with_reply(finders.into_iter().find_map(|find| find(lines))?))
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
        && better.get(2).is_some_and(|next| next.square != corner)
        && meanwhile.all(|position| !position.moves_of(!*mover).contains(corner));
    can_wait.then_some(Reason::CornerCanWait)
}
