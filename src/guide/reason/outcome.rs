//! What each side comes away with in the two lines.

use super::{Lines, is_whole, plays, shown, soon};
use crate::{
    guide::shapes::{Stretch, corners_offered, last_mover, regions, wedge, x_square},
    reversi::{Color, Square, Squares, Turn},
};

/// Who moves last in a larger region is too far off to aim for.
const LARGEST_REGION: u8 = 7;
/// An edge that changes hands by fewer discs is no different from any other line.
const EDGE_SWING: i8 = 3;

/// How the results of the two lines differ. Pairs of numbers are for the best line and the other,
/// in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The best move flips the opponent's last disc.
    WipesOut,
    /// The other line ends with the mover having no disc.
    IsWipedOut,
    /// The best move is a corner, which the other line does not get.
    TakesCorner,
    /// The other move lets the opponent take this corner at once, and it stays theirs to take.
    GivesCorner(Square),
    /// The other move is this corner's X-square, and the corner falls.
    XSquare(Square),
    /// In the other line the opponent wedges, and so wins a corner.
    AllowsWedge { wedge: Square, corner: Square },
    /// In the best line the mover wedges, and so wins a corner.
    Wedges { wedge: Square, corner: Square },
    /// The mover gets this corner in the best line, and the opponent in the other.
    SwapsCorner(Square),
    /// The opponent gets this corner only in the other line.
    LosesCorner(Square),
    /// The mover gets this corner only in the best line.
    WinsCorner(Square),
    /// In the best line the opponent has to pass after this move.
    ForcesPass(Square),
    /// In the other line the mover has to pass after this move.
    MustPass(Square),
    /// The mover plays last into these squares in the best line, and the opponent in the other.
    LastMove(Squares),
    /// The mover's discs on a line at the end of the game.
    Keeps(Stretch, [u8; 2]),
}

impl Consequence {
    /// Whether the consequence already says what the move did, so that no cause need be given.
    pub(super) fn names_its_cause(self) -> bool {
        use Consequence::*;
        matches!(self, WipesOut | TakesCorner | GivesCorner(_) | XSquare(_))
    }
}

pub(super) fn find(lines: &Lines) -> Option<Consequence> {
    let outcomes: [fn(&Lines) -> Option<Consequence>; 6] =
        [wipe_out, corner, pass, last_move, edge, widest_swing];
    outcomes.into_iter().find_map(|outcome| outcome(lines))
}

fn wipe_out(lines: &Lines) -> Option<Consequence> {
    let loses_all = |line: &[Turn]| line[line.len() - 1].after.discs(lines.mover).is_empty();
    if lines.best[0].after.discs(!lines.mover).is_empty() {
        Some(Consequence::WipesOut)
    } else {
        (lines.both(loses_all) == [false, true]).then_some(Consequence::IsWipedOut)
    }
}

fn corners_taken(line: &[Turn], color: Color) -> Squares {
    let own = line.iter().filter(|turn| turn.color == color);
    own.map(|turn| turn.square).collect::<Squares>() & Squares::CORNERS
}

/// The corners that `color` takes in `line`, and those that they seem about to take where it breaks
/// off.
fn corners_in_reach(line: &[Turn], color: Color) -> Squares {
    if is_whole(line) {
        return corners_taken(line, color);
    }
    let end = line[line.len() - 1].after;
    let is_near = |&corner: &Square| {
        end.moves_of(color).contains(corner) || !(x_square(corner) & end.discs(!color)).is_empty()
    };
    let near = (Squares::CORNERS & end.empties()).filter(is_near);
    corners_taken(line, color) | near.collect()
}

/// The square on which `color` soon wedges into an edge of `corner`, before taking that corner along
/// it. A wedge that they play in the `rival` line too explains nothing.
fn wedge_for(line: &[Turn], rival: &[Turn], color: Color, corner: Square) -> Option<Square> {
    let taking = line.iter().position(|turn| turn.square == corner)?;
    let leads_there = |turn: &&Turn| {
        let is_used = |edge: Stretch| {
            let beside_wedge = edge.squares() & Squares::from(turn.square).neighbors();
            edge.squares().contains(corner)
                && line[taking].before.discs(color).contains(turn.square)
                && !(line[taking].flipped() & beside_wedge).is_empty()
        };
        turn.color == color && wedge(**turn).is_some_and(is_used)
    };
    soon(&line[..taking])
        .iter()
        .find(leads_there)
        .map(|turn| turn.square)
        .filter(|&square| !plays(rival, color, square))
}

/// A corner that changes hands, unless the best line pays for it with another.
fn corner(lines: &Lines) -> Option<Consequence> {
    let Lines { best, other, .. } = lines;
    let mover = lines.mover;
    let [balance, balance_otherwise] = lines.both(|line| {
        corners_in_reach(line, mover).len() as i8 - corners_in_reach(line, !mover).len() as i8
    });
    if balance <= balance_otherwise {
        return None;
    }
    let won = corners_taken(shown(best), mover) & !corners_in_reach(other, mover);
    let lost = corners_taken(shown(other), !mover) & !corners_in_reach(best, !mover);
    let first_of = |line: &[Turn], corners: Squares| {
        line.iter().map(|turn| turn.square).find(|&square| corners.contains(square))
    };
    let wedges = |corner| {
        wedge_for(best, other, mover, corner).map(|wedge| Consequence::Wedges { wedge, corner })
    };
    let plainest_first = [
        won.contains(best[0].square).then_some(Consequence::TakesCorner),
        given_at_once(lines).next().map(Consequence::GivesCorner),
        lost.into_iter().find_map(|corner| how_it_is_lost(lines, corner)),
        won.into_iter().find_map(wedges),
        first_of(best, won & lost).map(Consequence::SwapsCorner),
        first_of(other, lost).map(Consequence::LosesCorner),
        first_of(best, won).map(Consequence::WinsCorner),
    ];
    plainest_first.into_iter().flatten().next()
}

/// The corners that the other move offers the opponent at once. The line need not take them yet,
/// because a good player is in no hurry for a corner that cannot be saved.
fn given_at_once(Lines { best, other, mover, .. }: &Lines) -> Squares {
    if plays(best, *mover, other[0].square) || !corners_offered(best[0]).is_empty() {
        return Squares::NONE;
    }
    corners_offered(other[0]) & corners_in_reach(other, !*mover) & !corners_in_reach(best, !*mover)
}

fn how_it_is_lost(Lines { best, other, mover, .. }: &Lines, corner: Square) -> Option<Consequence> {
    let square = other[0].square;
    if x_square(corner).contains(square) && !plays(best, *mover, square) {
        return Some(Consequence::XSquare(corner));
    }
    wedge_for(other, best, !*mover, corner).map(|wedge| Consequence::AllowsWedge { wedge, corner })
}

/// A pass in one line that the other lacks, if it leaves the mover with more of the moves.
fn pass(lines: &Lines) -> Option<Consequence> {
    let forced_by = |line: &[Turn], color: Color| {
        let forcing = shown(line).iter().find(|turn| turn.color == color && turn.forces_pass());
        forcing.map(|turn| turn.square)
    };
    let [best, other] = lines.both(|line| {
        line.iter().map(|turn| if turn.color == lines.mover { 1 } else { -1 }).sum::<i32>()
    });
    if best < other + 2 {
        return None;
    }
    match [lines.mover, !lines.mover].map(|color| lines.both(|line| forced_by(line, color))) {
        [[Some(square), None], _] => Some(Consequence::ForcesPass(square)),
        [_, [None, Some(square)]] => Some(Consequence::MustPass(square)),
        _ => None,
    }
}

fn last_move(lines: &Lines) -> Option<Consequence> {
    // These are the regions where `best` moves last in the best line, and not in the other.
    let going = |best: Color| {
        let goes = move |&region: &Squares| {
            lines.both(|line| last_mover(line, region)) == [Some(best), Some(!best)]
        };
        regions(lines.start.empties()).filter(goes)
    };
    let is_gain = lines.are_whole() && going(lines.mover).count() > going(!lines.mover).count();
    if !is_gain {
        return None;
    }
    let won = going(lines.mover).filter(|region| region.len() <= LARGEST_REGION);
    won.max_by_key(|region| region.len()).map(Consequence::LastMove)
}

fn edge(lines: &Lines) -> Option<Consequence> {
    widest_among(lines, Stretch::edges(), EDGE_SWING)
}

fn widest_swing(lines: &Lines) -> Option<Consequence> {
    widest_among(lines, Stretch::all(), 2)
}

/// The line on which the mover gains most, unless they lose as much on another.
fn widest_among(
    lines: &Lines,
    stretches: impl Iterator<Item = Stretch>,
    least: i8,
) -> Option<Consequence> {
    let discs = |stretch: Stretch| {
        lines.both(|line| (line[line.len() - 1].after.discs(lines.mover) & stretch.squares()).len())
    };
    let gain = |&stretch: &Stretch| discs(stretch)[0] as i8 - discs(stretch)[1] as i8;
    let stretches: Vec<Stretch> = stretches.collect();
    let widest = stretches.iter().copied().max_by_key(gain)?;
    let stands_out =
        gain(&widest) >= least && stretches.iter().all(|stretch| -gain(stretch) < gain(&widest));
    (lines.are_whole() && stands_out).then(|| Consequence::Keeps(widest, discs(widest)))
}
