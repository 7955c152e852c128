//! The reasons that are about corners and wipe-outs.

use super::{
    Found, Lines, MOST_NUMBERED, Principle, Reason,
    lines::{end, plays, reply, shown, soon},
};
use crate::{
    guide::shapes::{corners_offered, is_wedge, x_square},
    reversi::{Color, Position, Square, Squares, Turn},
};

/// With fewer empty squares than this, an X-square is often the right move.
const X_SQUARES_MATTER_FROM: u8 = 22;

pub(super) fn find(lines: &Lines) -> Option<Found> {
    let plainest_first = [wipe_out, given_at_once, missed, lost_by_force, lost_soon];
    plainest_first.into_iter().find_map(|find| find(lines))
}

/// Finds a corner that the better move would have won.
pub(super) fn won(lines: &Lines) -> Option<Found> {
    missed_attack(lines).or_else(|| won_next(lines))
}

/// Whether `reason` leaves out nothing about the corners that a reader would ask about. One that
/// blames the loss of a corner must not hide a trade, and any other must not hide such a loss.
pub(super) fn is_the_whole_story(lines: &Lines, reason: Reason) -> bool {
    if reason.costs_a_corner() {
        return !is_a_trade(lines);
    }
    let Lines { better, worse, mover, .. } = lines;
    let mut given = corners_offered(worse[0]) & !corners_offered(better[0]);
    reason.principle() == Principle::Corner
        || !given.any(|corner| plays(soon(worse), !*mover, corner))
}

/// Whether the worse move gets a corner back, or the better one gives another up, so that they come
/// out even in corners.
fn is_a_trade(lines: &Lines) -> bool {
    let Lines { better, worse, mover, start } = lines;
    let is_got_back = |corner| plays(shown(worse), *mover, corner) && !gets(better, *mover, corner);
    let is_given_up =
        |corner| x_square(corner).contains(better[0].square) && gets(better, !*mover, corner);
    let mut corners = Squares::CORNERS & start.empties();
    !costs_corners(lines) && corners.any(|corner| is_got_back(corner) || is_given_up(corner))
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
/// saves the corner. A move next to the corner is to blame as well if the better line holds it until
/// long after the worse line has lost it.
fn is_to_blame(Lines { better, worse, mover, .. }: &Lines, corner: Square) -> bool {
    let opponent = !*mover;
    let is_saved = !gets(better, opponent, corner);
    let is_held = is_beside(worse[0].square, corner)
        && plays(soon(worse), opponent, corner)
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
    let mut given = corners_offered(worse[0]) & !corners_offered(better[0]);
    let corner = given.find(|&corner| is_to_blame(lines, corner))?;
    let taking = Turn::new(worse[0].after, corner).ok()?;
    // If the opponent does best to leave the corner for now, it explains the move only in a plain
    // case: the better move gives up no other corner, and taking this one would cost nothing.
    let is_traded = !(corners_offered(better[0]) & !threatened).is_empty();
    if lines.reply() != Some(taking) && (is_traded || is_poisoned(taking)) {
        return None;
    }
    let reason = if threatened.contains(corner) {
        Reason::IgnoresThreat(corner)
    } else if is_beside(worse[0].square, corner) {
        Reason::GivesCornerBeside(corner)
    } else {
        Reason::GivesCorner(corner)
    };
    Some(Found { reason, sequel: vec![taking] })
}

/// Whether taking a corner lets the other side wedge in beside it.
fn is_poisoned(taking: Turn) -> bool {
    let beside = Squares::from(taking.square).neighbors() & taking.after.moves_of(!taking.color);
    beside.filter_map(|square| Turn::new(taking.after, square).ok()).any(is_wedge)
}

fn missed(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, .. } = lines;
    let corner = better[0].square;
    // While the corner can still be taken, passing it up explains nothing.
    let is_still_open =
        lines.reply().is_some_and(|reply| reply.after.moves_of(*mover).contains(corner));
    let is_missed = Squares::CORNERS.contains(corner)
        && !Squares::CORNERS.contains(worse[0].square)
        && !gets(worse, *mover, corner)
        && !is_still_open;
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
    let works_anyway = |same: Turn| is_unstoppable(same.after, opponent, corner.into());
    if lines.same_reply_to_better().is_some_and(works_anyway) {
        return None;
    }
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

/// How many more corners than the opponent the mover has, or is about to get, where a line ends.
fn lead_in_corners(lines: &Lines, line: &[Turn]) -> i32 {
    let count = |color| Squares::CORNERS.filter(|&corner| gets(line, color, corner)).count() as i32;
    count(lines.mover) - count(!lines.mover)
}

fn costs_corners(lines: &Lines) -> bool {
    let [better, worse] = lines.both(|line| lead_in_corners(lines, line));
    better > worse
}

fn lost_soon(lines: &Lines) -> Option<Found> {
    let sequel = lines.worse.get(1..=MOST_NUMBERED)?;
    let Turn { square: corner, color, .. } = sequel[MOST_NUMBERED - 1];
    let is_lost = Squares::CORNERS.contains(corner)
        && color != lines.mover
        && lines.reply().is_some()
        && !gets(&lines.better, color, corner);
    // If the mover's own next move gives the corner away, the picture would blame that one.
    let is_given_later =
        is_beside(sequel[1].square, corner) && !is_beside(lines.worse[0].square, corner);
    // A reply that is made in both lines does not show what the worse move has changed.
    let is_replied_alike =
        reply(&lines.better).is_some_and(|reply| reply.square == sequel[0].square);
    (is_lost && !is_given_later && !is_replied_alike && costs_corners(lines))
        .then(|| Found { reason: Reason::LosesCorner(corner), sequel: sequel.to_vec() })
}

fn won_next(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, .. } = lines;
    let is_won = |&corner: &Square| {
        let next_turn = better.get(1..3).unwrap_or_default();
        plays(next_turn, *mover, corner) && !gets(worse, *mover, corner)
    };
    let corner = Squares::CORNERS.into_iter().find(is_won)?;
    costs_corners(lines).then(|| lines.with_reply(Reason::WinsCorner(corner)))
}

/// Finds an early X-square whose corner falls, although the better line may not save it for good.
pub(super) fn beside(lines: &Lines) -> Option<Found> {
    let Lines { better, worse, mover, start } = lines;
    let mut empty_corners = Squares::CORNERS & start.empties();
    let keeps_away = !empty_corners.neighbors().contains(better[0].square);
    let corner = empty_corners.find(|&corner| x_square(corner).contains(worse[0].square))?;
    let is_in_danger = start.empties().len() >= X_SQUARES_MATTER_FROM
        && gets(worse, !*mover, corner)
        && !gets(worse, *mover, corner)
        && !plays(shown(better), !*mover, corner);
    (keeps_away && is_in_danger).then(|| lines.with_reply(Reason::BesideCorner(corner)))
}

/// Finds a move next to an empty corner that falls because of it.
pub(super) fn risked(lines: &Lines) -> Option<Found> {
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
