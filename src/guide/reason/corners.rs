//! The reasons that are about corners and wipe-outs.

use super::{
    Found, Lines, MOST_NUMBERED, Reason,
    lines::{end, plays, shown, soon},
};
use crate::{
    guide::shapes::{corners_offered, x_square},
    reversi::{Color, Position, Square, Squares, Turn},
};

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let plainest_first = [wipe_out, given_at_once, missed, lost_by_force, risked, missed_attack];
    plainest_first.into_iter().find_map(|find| find(lines))
}

fn wipe_out(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, .. } = lines;
    if better[0].after.discs(!*mover).is_empty() {
        return Some(lines.with_reply(Reason::MissesWipeOut));
    }
    let loses_all = lines.both(|line| end(line).discs(*mover).is_empty());
    let sequel = worse[1..].to_vec();
    (loses_all == [false, true] && sequel.len() <= MOST_NUMBERED)
        .then_some(Found { reason: Reason::AllowsWipeOut, sequel })
}

/// Whether `color` takes `corner` in `line`, or seems about to where the line breaks off. A good
/// player is in no hurry for a corner that cannot be saved.
fn gets(line: &[Turn], color: Color, corner: Square) -> bool {
    let last = end(line);
    let is_exposed = !(x_square(corner) & last.discs(!color)).is_empty();
    let is_near = last.moves_of(color).contains(corner) || is_exposed;
    plays(line, color, corner) || (last.empties().contains(corner) && is_near)
}

/// Whether the worse move is to blame for the opponent's getting `corner`. It is if the better line
/// saves the corner, or at least holds it until long after the worse line has lost it.
fn is_to_blame(Lines { better, worse, mover, .. }: &Lines, corner: Square) -> bool {
    let opponent = !*mover;
    let is_saved = !gets(better, opponent, corner);
    let is_held = plays(soon(worse), opponent, corner)
        && soon(better).iter().all(|turn| !turn.after.moves_of(opponent).contains(corner))
        && !plays(shown(better), opponent, corner);
    gets(worse, opponent, corner) && (is_saved || is_held)
}

fn is_beside(square: Square, corner: Square) -> bool {
    Squares::from(corner).neighbors().contains(square)
}

fn given_at_once(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, start } = lines;
    let threatened = start.moves_of(!*mover);
    // A better move that gives up another corner would contradict the lesson.
    if !(corners_offered(better[0]) & !threatened).is_empty() {
        return None;
    }
    let mut given = corners_offered(worse[0]) & !corners_offered(better[0]);
    let corner = given.find(|&corner| is_to_blame(lines, corner))?;
    let reason = if threatened.contains(corner) {
        Reason::IgnoresThreat(corner)
    } else if is_beside(worse[0].square, corner) {
        Reason::GivesCornerBeside(corner)
    } else {
        Reason::GivesCorner(corner)
    };
    Some(Found { reason, sequel: vec![Turn::new(worse[0].after, corner).ok()?] })
}

fn missed(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, .. } = lines;
    let corner = better[0].square;
    let is_missed = Squares::CORNERS.contains(corner)
        && !Squares::CORNERS.contains(worse[0].square)
        && !gets(worse, *mover, corner);
    is_missed.then(|| lines.with_reply(Reason::MissesCorner))
}

/// Whether `attacker`, who has just moved, can take one of `corners` next whatever the answer.
fn is_unstoppable(position: Position, attacker: Color, corners: Squares) -> bool {
    let can_take = |position: Position| !(position.moves_of(attacker) & corners).is_empty();
    if position.turn() != Some(!attacker) {
        return can_take(position);
    }
    position.successors().all(|(_, after)| can_take(after))
}

fn lost_by_force(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, .. } = lines;
    let opponent = !*mover;
    let reply = lines.reply()?;
    if !corners_offered(better[0]).is_empty() || !corners_offered(worse[0]).is_empty() {
        return None;
    }
    let answer = worse.get(2).copied().filter(|turn| turn.color == *mover);
    let before_corner = answer.map_or(reply.after, |turn| turn.after);
    let mut open = before_corner.moves_of(opponent) & Squares::CORNERS;
    let corner = open.find(|&corner| is_to_blame(lines, corner))?;
    let is_attacked = reply.after.moves_of(opponent).contains(corner);
    let reason = if is_attacked && is_unstoppable(reply.after, opponent, corner.into()) {
        Reason::AllowsAttack(corner)
    } else if answer.is_some() && is_unstoppable(reply.after, opponent, Squares::CORNERS) {
        Reason::LeavesOnlyBadMoves
    } else {
        return None;
    };
    let taking = Turn::new(before_corner, corner).ok()?;
    Some(Found {
        reason,
        sequel: [Some(reply), answer, Some(taking)].into_iter().flatten().collect(),
    })
}

fn risked(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, start } = lines;
    let square = worse[0].square;
    let mut empty_corners = Squares::CORNERS & start.empties();
    let risky = empty_corners.neighbors() & Squares::X_SQUARES;
    let corner = empty_corners.find(|&corner| is_beside(square, corner))?;
    // An X-square is to blame however late its corner falls, but a square on the edge is not.
    let is_linked = risky.contains(square) || plays(soon(worse), !*mover, corner);
    let keeps_away = !risky.contains(better[0].square)
        && !is_beside(better[0].square, corner)
        && corners_offered(better[0]).is_empty();
    (is_linked && keeps_away && is_to_blame(lines, corner))
        .then(|| lines.with_reply(Reason::RisksCorner(corner)))
}

fn missed_attack(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, start } = lines;
    let is_won = |&corner: &Square| gets(better, *mover, corner) && !gets(worse, *mover, corner);
    let won: Squares = (Squares::CORNERS & start.empties()).filter(is_won).collect();
    let is_new = (start.legal_moves() & Squares::CORNERS).is_empty();
    let is_free = corners_offered(better[0]).is_empty();
    (is_new && is_free && is_unstoppable(better[0].after, *mover, won))
        .then(|| lines.with_reply(Reason::MissesAttack))
}
