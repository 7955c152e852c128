//! Why a puzzle's one winning move wins.

use crate::{
    engine::{Cancel, Effort, Engine},
    guide::{
        reason::turns,
        shapes::{last_mover, region},
    },
    reversi::{Game, Position, Square, Squares, Turn},
};

/// Fewer discs than this, kept to the end, are no reason for a win.
const FEWEST_KEPT: u8 = 3;

/// What best play after the winning move brings, and best play after the second best does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinningPoint {
    TakesCorner,
    WinsCorner(Square),
    ForcesPass,
    /// The solver gets the last move in the region that the move goes into.
    LastInRegion,
    /// The opponent would otherwise play on the same square at once.
    GetsThereFirst,
    /// The move flips this many discs that are never flipped back.
    KeepsDiscs(u8),
    /// The solver gets the last move of the game.
    LastMove,
    /// Nothing stands out but the count, in which the second best move ends this many discs worse.
    Count(u8),
}

/// A puzzle played out with best play, and the point of its first move.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub line: Game,
    pub point: WinningPoint,
}

/// Solves a puzzle and explains it. Returns `None` unless the position has two moves to compare.
pub fn explain(position: Position) -> Option<Explanation> {
    let lines = Engine::new().lines(position, Effort::HINT, &Cancel::default())?;
    let [best, second] = lines.first_chunk()?;
    let mut line = Game::new(position);
    for &square in &best.moves {
        line.play(square).ok()?;
    }
    let gap = (best.scored.value - second.scored.value) as u8;
    let point = point_of(&turns(position, &best.moves), &turns(position, &second.moves));
    Some(Explanation { line, point: point.unwrap_or(WinningPoint::Count(gap)) })
}

fn point_of(best: &[Turn], second: &[Turn]) -> Option<WinningPoint> {
    let answer = best[0];
    let own = |line: &[Turn]| -> Vec<Turn> {
        line.iter().copied().filter(|turn| turn.color == answer.color).collect()
    };
    let corners =
        |line| own(line).iter().map(|turn| turn.square).collect::<Squares>() & Squares::CORNERS;
    let mut corners_won = corners(best) & !corners(second);
    let has_more_corners = corners(best).len() > corners(second).len();
    // A pass before the very last square is too common to be the point of a puzzle.
    let forces_pass =
        |line| own(line).iter().any(|turn| turn.forces_pass() && turn.after.empties().len() > 1);
    let is_last_in = |line, squares| last_mover(line, squares) == Some(answer.color);
    let is_only_last_in = |squares| is_last_in(best, squares) && !is_last_in(second, squares);
    let kept =
        best.iter().fold(answer.flipped(), |kept, turn| kept & turn.after.discs(answer.color));

    if has_more_corners && corners_won.contains(answer.square) {
        Some(WinningPoint::TakesCorner)
    } else if has_more_corners {
        corners_won.next().map(WinningPoint::WinsCorner)
    } else if forces_pass(best) && !forces_pass(second) {
        Some(WinningPoint::ForcesPass)
    } else if region(answer) != answer.before.empties() && is_only_last_in(region(answer)) {
        Some(WinningPoint::LastInRegion)
    } else if kept.len() >= FEWEST_KEPT {
        Some(WinningPoint::KeepsDiscs(kept.len()))
    } else if second
        .get(1)
        .is_some_and(|reply| reply.square == answer.square && reply.color != answer.color)
    {
        Some(WinningPoint::GetsThereFirst)
    } else {
        is_only_last_in(answer.before.empties()).then_some(WinningPoint::LastMove)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guide::puzzle::of_weekday;

    #[test]
    fn the_point_of_a_days_puzzle_is_true_of_its_winning_line_and_is_seldom_the_bare_count() {
        let mut bare_counts = 0;
        for seed in 0..28 {
            let puzzle = of_weekday(seed as u8 % 7, seed);
            let Explanation { line, point } = explain(puzzle).unwrap();
            let solver = puzzle.turn().unwrap();
            let answer = line.turns().next().unwrap();
            let end = line.position();
            assert_eq!(end.score().unwrap().winner(), Some(solver));
            let holds = match point {
                WinningPoint::TakesCorner => Squares::CORNERS.contains(answer.square),
                WinningPoint::WinsCorner(corner) => {
                    puzzle.empties().contains(corner) && end.disc_at(corner) == Some(solver)
                }
                WinningPoint::ForcesPass => {
                    line.turns().any(|turn| turn.color == solver && turn.forces_pass())
                }
                WinningPoint::LastInRegion => {
                    let in_region =
                        line.turns().filter(|turn| region(answer).contains(turn.square));
                    in_region.last().unwrap().color == solver
                }
                WinningPoint::GetsThereFirst => puzzle
                    .successors()
                    .any(|(_, after)| after.moves_of(!solver).contains(answer.square)),
                WinningPoint::KeepsDiscs(discs) => {
                    (answer.flipped() & end.discs(solver)).len() >= discs
                }
                WinningPoint::LastMove => line.turns().last().unwrap().color == solver,
                WinningPoint::Count(gap) => {
                    i16::from(gap) >= end.score().unwrap().margin(solver).into()
                }
            };
            assert!(holds, "{point:?} in {puzzle}");
            bare_counts += usize::from(matches!(point, WinningPoint::Count(_)));
        }
        assert!(bare_counts <= 9, "{bare_counts} of 28");
    }
}
