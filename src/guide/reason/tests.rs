//! Tests that each reason given is true of both its lines.

use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Cancel, Effort, Engine},
    guide::lessons::FIRST_LESSONS,
    reversi::{
        Game, Squares,
        testing::{any_game, game, seeded, square},
    },
};

fn against(position: Position, best: Square, other: Square) -> Reason {
    let lines = Engine::new().lines(position, Effort::HINT, &Cancel::default()).unwrap();
    let after = |square| &lines.iter().find(|line| line.scored.square == square).unwrap().moves;
    reason(position, after(best), after(other))
}

fn in_lesson(key: &str, other: &str) -> Reason {
    let lesson = FIRST_LESSONS.iter().find(|lesson| lesson.key == key).unwrap();
    against(lesson.position(), square(lesson.answer), square(other))
}

#[test]
fn the_plainest_mistakes_are_explained_in_the_lessons_terms() {
    let wipe_out = game("e6f6c4c5c6d6g6g7").position();
    assert_eq!(against(wipe_out, square("h8"), square("g8")).outcome, Some(Consequence::WipesOut));
    assert_eq!(in_lesson("x-squares", "g2").outcome, Some(Consequence::GivesCorner(square("h1"))));
}

#[test]
fn a_line_has_no_reason_against_itself_or_against_nothing() {
    let start = Position::START;
    let line = [square("f5"), square("d6")];
    for other in [&line[..], &[], &[square("a1")]] {
        assert_eq!(reason(start, &line, other), Reason::default());
    }
}

/// Checks a reason against the games that its lines make, with none of the code that found it.
fn holds(Reason { cause, outcome }: Reason, best: &Game, other: &Game) -> bool {
    let mover = best.start().turn().unwrap();
    let by = |game: &Game, square| {
        game.turns().find(|turn| turn.square == square).map(|turn| turn.color)
    };
    let can =
        |game: &Game, color, square| game.first(1).position().moves_of(color).contains(square);
    let passes_after =
        |game: &Game, square| game.turns().any(|turn| turn.square == square && turn.forces_pass());
    let cause_holds = cause.is_none_or(|cause| match cause {
        Cause::KeySquare => other.moves()[1] == best.moves()[0],
        Cause::Opens(reply) | Cause::Denies(reply) => {
            other.moves()[1] == reply
                && !can(best, !mover, reply)
                && by(&best.first(SHOWN_MOVES), reply) != Some(!mover)
        }
        Cause::Contested(square) => {
            [by(best, square), by(other, square)] == [Some(mover), Some(!mover)]
        }
        Cause::Recaptured(reply) => {
            other.moves()[1] == reply
                && other.first(2).position().disc_at(other.moves()[0]) == Some(!mover)
        }
        Cause::OnlyBadReplies(squares) => {
            squares == best.first(1).position().moves_of(!mover) & Squares::X_SQUARES
        }
        Cause::Sacrifice { corner, then } => {
            [by(best, corner), by(best, then)] == [Some(!mover), Some(mover)]
                && best.turns().any(|turn| {
                    turn.square == then
                        && (turn.after.moves_of(!mover) & Squares::CORNERS).is_empty()
                })
        }
        Cause::CornerCanWait => by(&best.first(SHOWN_MOVES), other.moves()[0]) != Some(!mover),
        Cause::EarlyXSquare(corner) => {
            let shown = best.first(SHOWN_MOVES);
            by(&shown, other.moves()[0]) != Some(mover) && by(&shown, corner) != Some(!mover)
        }
        Cause::SafeMoves { own, theirs } => {
            own[0] > theirs[0] && own[0] + theirs[1] > own[1] + theirs[0]
        }
        Cause::Prepares(next) => {
            by(best, next) == Some(mover) && by(&other.first(SHOWN_MOVES), next) != Some(mover)
        }
        Cause::Tempo => by(best, other.moves()[0]) == Some(mover),
        Cause::SpareMove => {
            by(best, other.moves()[0]) == Some(mover)
                && !best.start().moves_of(!mover).contains(other.moves()[0])
        }
        Cause::Replies([fewer, more]) | Cause::Quieter([fewer, more]) => fewer < more,
        Cause::OpensSeveral(squares) => {
            squares.into_iter().all(|reply| can(other, !mover, reply) && !can(best, !mover, reply))
        }
    });
    let outcome_holds = outcome.is_none_or(|outcome| match outcome {
        Consequence::WipesOut => best.position().discs(!mover).is_empty(),
        Consequence::IsWipedOut => other.position().discs(mover).is_empty(),
        Consequence::TakesCorner => by(other, best.moves()[0]) != Some(mover),
        Consequence::XSquare(_) if by(best, other.moves()[0]) == Some(mover) => false,
        Consequence::GivesCorner(corner) => {
            can(other, !mover, corner)
                && !can(best, !mover, corner)
                && by(other, corner) != Some(mover)
                && by(best, corner) != Some(!mover)
        }
        Consequence::XSquare(corner)
        | Consequence::AllowsWedge { corner, .. }
        | Consequence::LosesCorner(corner) => {
            by(other, corner) == Some(!mover) && by(best, corner) != Some(!mover)
        }
        Consequence::Wedges { corner, .. } | Consequence::WinsCorner(corner) => {
            by(best, corner) == Some(mover) && by(other, corner) != Some(mover)
        }
        Consequence::SwapsCorner(corner) => {
            [by(best, corner), by(other, corner)] == [Some(mover), Some(!mover)]
        }
        Consequence::ForcesPass(square) => {
            passes_after(best, square) && by(best, square) == Some(mover)
        }
        Consequence::MustPass(square) => {
            passes_after(other, square) && by(other, square) == Some(!mover)
        }
        Consequence::LastMove(region) => {
            best.turns().filter(|turn| region.contains(turn.square)).last().unwrap().color == mover
        }
        Consequence::Keeps(stretch, discs) => {
            discs[0] > discs[1]
                && discs
                    == [best, other]
                        .map(|game| (game.position().discs(mover) & stretch.squares()).len())
        }
    });
    cause_holds && outcome_holds
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_reason_is_true_of_both_lines(game in any_game(), moves in 1..30usize, seed: u64) {
        let start = game.position();
        let [best, other] = [seed, !seed].map(|seed| crate::reversi::testing::random_game(start, moves, seed));
        let found = reason(start, best.moves(), other.moves());
        prop_assert!(start.turn().is_none() || holds(found, &best, &other), "{:?}", found);
    }
}
