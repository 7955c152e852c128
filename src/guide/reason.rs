//! Why one move is better than others, in the guide's terms. Each reason is a fact about the
//! position that holds for the move and for none of its rivals.

use crate::reversi::{Position, Square, Squares, Turn};

/// Parity only starts to matter when this few squares are left.
const LATE: u8 = 16;
/// A smaller difference in moves or frontier discs does not stand out.
const CLEAR_GAP: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WipesOut,
    TakesCorner,
    ForcesPass,
    /// Every rival lets the opponent take a corner, and this move does not. One of those corners.
    KeepsCorner(Square),
    /// Every rival is an X-square next to an empty corner.
    AvoidsXSquare,
    /// It leaves the opponent `left` moves, and every rival at least `otherwise`.
    Mobility {
        left: u8,
        otherwise: u8,
    },
    /// It plays into a region of this odd size, and every rival into an even one.
    Parity(u8),
    /// It leaves the mover `left` frontier discs, and every rival at least `otherwise`.
    Frontier {
        left: u8,
        otherwise: u8,
    },
}

/// The first reason that sets `best` apart from all of `rivals`, if there is one.
pub fn reason(position: Position, best: Square, rivals: Squares) -> Option<Reason> {
    let best = Turn::new(position, best).ok()?;
    let rivals: Vec<Turn> = rivals.filter_map(|square| Turn::new(position, square).ok()).collect();
    let first_rival = *rivals.first()?;
    let only_best =
        |holds: &dyn Fn(Turn) -> bool| holds(best) && !rivals.iter().any(|&rival| holds(rival));
    let clearly_least = |measure: fn(Turn) -> u8| {
        let (left, otherwise) = (measure(best), rivals.iter().map(|&rival| measure(rival)).min()?);
        (left + CLEAR_GAP <= otherwise).then_some((left, otherwise))
    };
    let is_late = position.empties().len() <= LATE;
    None.or(only_best(&|turn| turn.after.discs(!turn.color).is_empty()).then_some(Reason::WipesOut))
        .or(only_best(&|turn| Squares::CORNERS.contains(turn.square))
            .then_some(Reason::TakesCorner))
        .or(only_best(&Turn::forces_pass).then_some(Reason::ForcesPass))
        .or(corners_offered(first_rival)
            .next()
            .filter(|_| only_best(&|turn| corners_offered(turn).is_empty()))
            .map(Reason::KeepsCorner))
        .or(only_best(&|turn| !is_risky_x_square(turn)).then_some(Reason::AvoidsXSquare))
        .or((is_late && only_best(&|turn| region(turn) % 2 == 1))
            .then(|| Reason::Parity(region(best))))
        .or(clearly_least(replies).map(|(left, otherwise)| Reason::Mobility { left, otherwise }))
        .or(clearly_least(frontier)
            .filter(|_| !is_late)
            .map(|(left, otherwise)| Reason::Frontier { left, otherwise }))
}

pub fn corners_offered(turn: Turn) -> Squares {
    turn.after.moves_of(!turn.color) & Squares::CORNERS
}

pub fn replies(turn: Turn) -> u8 {
    turn.after.moves_of(!turn.color).len()
}

pub fn frontier(turn: Turn) -> u8 {
    turn.after.frontier(turn.color).len()
}

/// The size of the patch of empty squares that the move was played into.
pub fn region(turn: Turn) -> u8 {
    let mut region = Squares::from(turn.square);
    loop {
        let grown = region | (region.neighbors() & turn.before.empties());
        if grown == region {
            return region.len();
        }
        region = grown;
    }
}

fn is_risky_x_square(turn: Turn) -> bool {
    (Squares::X_SQUARES & (Squares::CORNERS & turn.before.empties()).neighbors())
        .contains(turn.square)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::{any_game, game, seeded, square};

    fn against_all(moves: &str, best: &str) -> Option<Reason> {
        let position = game(moves).position();
        reason(position, square(best), position.legal_moves() ^ square(best).into())
    }

    #[test]
    fn each_lesson_is_explained_in_its_own_terms() {
        let lessons = crate::guide::lessons::LESSONS.iter().skip(2);
        let reasons: Vec<_> =
            lessons.map(|lesson| against_all(lesson.moves, lesson.answer)).collect();
        let (mobility, frontier) = (
            Reason::Mobility { left: 3, otherwise: 7 },
            Reason::Frontier { left: 7, otherwise: 9 },
        );
        assert_eq!(
            reasons,
            [
                Reason::ForcesPass,
                Reason::TakesCorner,
                Reason::KeepsCorner(square("h1")),
                mobility,
                frontier,
                Reason::Parity(1)
            ]
            .map(Some)
        );
        assert_eq!(against_all("e6f6c4c5c6d6g6g7", "h8"), Some(Reason::WipesOut));
    }

    #[test]
    fn moves_that_are_alike_get_no_reason() {
        assert_eq!(
            reason(
                Position::START,
                square("f5"),
                Position::START.legal_moves() ^ square("f5").into()
            ),
            None
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_reason_is_true_of_the_position(game in any_game()) {
            let before = game.position();
            let Some(mover) = before.turn() else { return Ok(()) };
            let pairs = before.successors().flat_map(|one| before.successors().map(move |other| (one, other)));
            for ((best, after), (rival, otherwise)) in pairs {
                let [theirs, theirs_otherwise] = [after, otherwise].map(|position| position.moves_of(!mover));
                match reason(before, best, rival.into()) {
                    Some(Reason::KeepsCorner(corner)) => prop_assert!(theirs_otherwise.contains(corner) && !theirs.contains(corner)),
                    Some(Reason::Mobility { left, otherwise }) => prop_assert_eq!((left, otherwise), (theirs.len(), theirs_otherwise.len())),
                    Some(Reason::ForcesPass) => prop_assert!(theirs.is_empty() && after.turn().is_some()),
                    Some(_) => prop_assert_ne!(best, rival),
                    None => {}
                }
            }
        }
    }
}
