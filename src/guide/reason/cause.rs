//! What the first move of each line does that the other's does not.

use super::{Lines, is_whole, plays, shown};
use crate::{
    guide::shapes::{corners_offered, frontier, replies, x_square},
    reversi::{Color, Square, Squares, Turn},
};

/// With fewer empty squares than this, it no longer helps to count moves.
const MOBILITY_MATTERS_FROM: u8 = 19;
/// With fewer empty squares than this, it no longer helps to count frontier discs.
const FRONTIER_MATTERS_FROM: u8 = 24;
/// A smaller difference in moves or frontier discs does not stand out.
const CLEAR_GAP: i32 = 2;
/// With more moves than this, nobody is short of choices.
const FEW_MOVES: u8 = 8;
/// With this few moves left, their order matters for what they flip.
const TOO_FEW_FOR_TEMPO: usize = 8;
/// A difference counts only if it is still there this many moves down both lines.
const LASTING: usize = 4;

/// What the best move does that the other does not. Pairs of numbers are for the best line and the
/// other, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The best move leaves the opponent only these replies, all beside an empty corner.
    OnlyBadReplies(Squares),
    /// The best move gives this corner up, and the mover next plays `then`, which is beside the
    /// corner or is the other move.
    Sacrifice { corner: Square, then: Square },
    /// The opponent answers the other move by playing the best move's square.
    KeySquare,
    /// The other move is a corner that the opponent cannot take.
    CornerCanWait,
    /// The other move is this empty corner's X-square, which the best line keeps off.
    EarlyXSquare(Square),
    /// The other move gives the opponent this reply, which they lack now and after the best move.
    Opens(Square),
    /// The best move takes this reply away from the opponent.
    Denies(Square),
    /// The best move gives the mover this square, which they play next.
    Prepares(Square),
    /// The best line plays the other move too, later, and so has one more move in hand.
    Tempo,
    /// The other move is one that only the mover can play, and the best line saves it for later.
    SpareMove,
    /// The opponent answers the other move here, on a square that the mover gets in the best line.
    Contested(Square),
    /// The opponent answers the other move here, and so flips its disc along the edge.
    Recaptured(Square),
    /// How many replies each move leaves the opponent.
    Replies([u8; 2]),
    /// How many discs each move flips. The best move also leaves fewer on the frontier.
    Quieter([u8; 2]),
    /// The other move gives the opponent these new moves, and the best gives them clearly fewer.
    OpensSeveral(Squares),
    /// The mover's safe moves and the opponent's, after `LASTING` moves.
    SafeMoves { own: [u8; 2], theirs: [u8; 2] },
}

/// The first cause that holds, in the order of the list.
pub(super) fn find(lines: &Lines) -> Option<Cause> {
    let causes: [fn(&Lines) -> Option<Cause>; 15] = [
        only_bad_replies,
        sacrifice,
        corner_can_wait,
        early_x_square,
        key_square,
        spare_move,
        quieter,
        access,
        fewer_replies,
        opens_several,
        tempo,
        recaptured,
        prepares,
        safe_moves,
        contested,
    ];
    causes.into_iter().find_map(|cause| cause(lines))
}

/// The opponent's answer to the line's first move, unless they have to pass.
fn reply(line: &[Turn]) -> Option<Square> {
    line.get(1).filter(|turn| turn.color != line[0].color).map(|turn| turn.square)
}

/// The mover's second move.
fn follow_up(line: &[Turn]) -> Option<Square> {
    line[1..].iter().find(|turn| turn.color == line[0].color).map(|turn| turn.square)
}

/// Whether the mover plays `square` within the part of `line` that is shown.
fn saves(line: &[Turn], square: Square) -> bool {
    plays(shown(line), line[0].color, square)
}

/// The X-squares of the corners that are still empty.
fn risky(turn: Turn) -> Squares {
    (Squares::CORNERS & turn.after.empties()).neighbors() & Squares::X_SQUARES
}

/// The moves that `color` has after `turn`, without the risky ones.
fn safe(turn: Turn, color: Color) -> Squares {
    turn.after.moves_of(color) & !risky(turn)
}

fn only_bad_replies(Lines { best, other, mover, .. }: &Lines) -> Option<Cause> {
    let left = best[0].after.moves_of(!*mover);
    let is_telling = safe(best[0], !*mover).is_empty() && !safe(other[0], !*mover).is_empty();
    (is_telling && !left.is_empty()).then_some(Cause::OnlyBadReplies(left))
}

fn sacrifice(Lines { best, other, mover, start }: &Lines) -> Option<Cause> {
    let given = corners_offered(best[0]) & !start.moves_of(!*mover) & !corners_offered(other[0]);
    let corner = reply(best).filter(|&square| given.contains(square))?;
    let is_gain = |&then: &Square| {
        then == other[0].square || Squares::from(corner).neighbors().contains(then)
    };
    let is_only_reordered = plays(&other[..other.len().min(3)], *mover, best[0].square);
    if is_only_reordered {
        return None;
    }
    let then = follow_up(best).filter(is_gain)?;
    // A move that gives up another corner is no gain.
    let is_safe = |turn: &Turn| turn.square == then && corners_offered(*turn).is_empty();
    best.iter().any(is_safe).then_some(Cause::Sacrifice { corner, then })
}

/// Whether the opponent cannot play `square` now, nor for as long as `line` is shown, or until it is played.
fn stays_out_of_reach(line: &[Turn], square: Square) -> bool {
    let until_played = shown(line).iter().take_while(|turn| turn.square != square);
    let mut positions = until_played.map(|turn| turn.after).chain([line[0].before]);
    positions.all(|position| !position.moves_of(!line[0].color).contains(square))
}

fn corner_can_wait(Lines { best, other, mover, .. }: &Lines) -> Option<Cause> {
    let corner = other[0].square;
    let is_kept =
        saves(best, corner) || shown(best).last()?.after.moves_of(*mover).contains(corner);
    let can_wait = Squares::CORNERS.contains(corner)
        && !Squares::CORNERS.contains(best[0].square)
        && is_kept
        && stays_out_of_reach(best, corner);
    can_wait.then_some(Cause::CornerCanWait)
}

fn early_x_square(Lines { best, other, mover, start }: &Lines) -> Option<Cause> {
    let square = other[0].square;
    let corner =
        (Squares::CORNERS & start.empties()).find(|&corner| x_square(corner).contains(square))?;
    let falls = |line: &[Turn]| {
        shown(line).iter().any(|turn| turn.after.moves_of(!*mover).contains(corner))
    };
    let is_needless = !risky(best[0]).contains(best[0].square) && !saves(best, square);
    (is_needless && falls(other) && !falls(best)).then_some(Cause::EarlyXSquare(corner))
}

fn spare_move(Lines { best, other, mover, .. }: &Lines) -> Option<Cause> {
    let square = other[0].square;
    // If both lines give the mover both moves, only their order differs.
    let is_reordered = plays(shown(other), *mover, best[0].square)
        && (is_whole(best) && best.len() <= TOO_FEW_FOR_TEMPO || follow_up(best) == Some(square));
    let is_spare = stays_out_of_reach(best, square) && !is_reordered && saves(best, square);
    is_spare.then_some(Cause::SpareMove)
}

fn key_square(lines: &Lines) -> Option<Cause> {
    (reply(&lines.other)? == lines.best[0].square).then_some(Cause::KeySquare)
}

/// Finds a reply that the other move allows and the best does not. A reply that the opponent gets
/// in the best line too explains nothing, and nor does a risky one.
fn access(Lines { best, other, mover, start }: &Lines) -> Option<Cause> {
    let opponent = !*mover;
    let is_shut = |&reply: &Square| {
        safe(other[0], opponent).contains(reply)
            && !best[0].after.moves_of(opponent).contains(reply)
            && reply != best[0].square
            && !plays(shown(best), opponent, reply)
    };
    let reply = reply(other).filter(is_shut)?;
    let was_open = start.moves_of(opponent).contains(reply);
    Some(if was_open { Cause::Denies(reply) } else { Cause::Opens(reply) })
}

fn contested(Lines { best, other, .. }: &Lines) -> Option<Cause> {
    let square =
        reply(other).filter(|&square| saves(best, square) && !risky(best[0]).contains(square))?;
    // A square that costs a corner is no prize.
    let is_prize = |turn: &Turn| turn.square == square && corners_offered(*turn).is_empty();
    best.iter().any(is_prize).then_some(Cause::Contested(square))
}

fn recaptured(Lines { best, other, mover, .. }: &Lines) -> Option<Cause> {
    let square = other[0].square;
    let reply = reply(other)?;
    let is_on_edge = Squares::from(square).neighbors().len() < 8;
    let is_recaptured =
        is_on_edge && other[1].flipped().contains(square) && !plays(shown(best), !*mover, reply);
    is_recaptured.then_some(Cause::Recaptured(reply))
}

fn prepares(Lines { best, other, mover, start }: &Lines) -> Option<Cause> {
    let next = follow_up(best)?;
    let is_new = !start.legal_moves().contains(next)
        && safe(best[0], *mover).contains(next)
        && !other[0].after.moves_of(*mover).contains(next);
    (is_new && !plays(shown(other), *mover, next)).then_some(Cause::Prepares(next))
}

fn tempo(Lines { best, other, mover, .. }: &Lines) -> Option<Cause> {
    let keeps_it = saves(best, other[0].square);
    (keeps_it && !plays(other, *mover, best[0].square)).then_some(Cause::Tempo)
}

/// Whether the mover stays further ahead by `measure` in the best line, over the next few moves.
fn lasts(lines: &Lines, measure: impl Fn(Turn, Color) -> Squares) -> bool {
    let lead = |turn: &Turn| {
        i32::from(measure(*turn, lines.mover).len()) - i32::from(measure(*turn, !lines.mover).len())
    };
    let both = lines.best.iter().zip(&lines.other).skip(1).take(LASTING);
    both.map(|(best, other)| lead(best) - lead(other)).sum::<i32>() > 0
}

/// How much greater the other line's count is than the best line's.
fn gap([fewer, more]: [u8; 2]) -> i32 {
    i32::from(more) - i32::from(fewer)
}

fn fewer_replies(lines: &Lines) -> Option<Cause> {
    let left = lines.both(|line| replies(line[0]));
    let stands_out = lines.start.empties().len() >= MOBILITY_MATTERS_FROM
        && (1..=FEW_MOVES).contains(&left[0])
        && gap(left) >= CLEAR_GAP
        && lasts(lines, safe);
    stands_out.then_some(Cause::Replies(left))
}

fn quieter(lines: &Lines) -> Option<Cause> {
    let flips = lines.both(|line| line[0].flipped().len());
    let exposed = gap(lines.both(|line| frontier(line[0])));
    let is_quieter = lines.start.empties().len() >= FRONTIER_MATTERS_FROM
        && !risky(lines.best[0]).contains(lines.best[0].square)
        && gap(flips) > 0
        && exposed > 0
        && gap(lines.both(|line| replies(line[0]))) >= 0
        && gap(flips) + exposed > CLEAR_GAP
        && lasts(lines, |turn, color| turn.after.frontier(!color));
    is_quieter.then_some(Cause::Quieter(flips))
}

/// Finds the new moves that the other move gives the opponent. They count only if the opponent goes
/// on to use one that the best line denies them.
fn opens_several(lines: &Lines) -> Option<Cause> {
    let opponent = !lines.mover;
    let [by_best, by_other] =
        lines.both(|line| safe(line[0], opponent) & !lines.start.moves_of(opponent));
    let opened = by_other & !lines.best[0].after.moves_of(opponent);
    let is_used = opened
        .into_iter()
        .any(|square| lines.both(|line| plays(shown(line), opponent, square)) == [false, true]);
    let stands_out =
        is_used && opened.len() > 1 && gap([by_best.len(), by_other.len()]) >= CLEAR_GAP;
    stands_out.then_some(Cause::OpensSeveral(opened))
}

fn safe_moves(lines: &Lines) -> Option<Cause> {
    let [best, other] = [lines.best.get(LASTING - 1)?, lines.other.get(LASTING - 1)?];
    let [own, theirs] =
        [lines.mover, !lines.mover].map(|color| [best, other].map(|turn| safe(*turn, color).len()));
    let stands_out = lines.start.empties().len() >= MOBILITY_MATTERS_FROM
        && own[0] > theirs[0]
        && gap(own) <= 0
        && gap(theirs) >= 0
        && gap(theirs) - gap(own) >= CLEAR_GAP;
    stands_out.then_some(Cause::SafeMoves { own, theirs })
}
