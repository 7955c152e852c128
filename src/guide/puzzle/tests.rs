//! Tests that generated puzzles have one answer, and that moves are judged truly.

use super::*;
use crate::{
    engine::{Cancel, Effort, Engine, score_moves},
    guide::reason::turns,
    reversi::{Color, Position, Squares},
};

/// Plain minimax, which shares nothing with the solver.
fn margin(position: Position, color: Color) -> i8 {
    let margins = position.successors().map(|(_, after)| margin(after, color));
    let best = if position.turn() == Some(color) { margins.max() } else { margins.min() };
    best.unwrap_or_else(|| position.score().unwrap().margin(color))
}

#[test]
fn exactly_one_move_wins_and_every_other_is_refuted() {
    let kinds = itertools::iproduct!([Difficulty::Easy, Difficulty::Medium], PuzzleTheme::ALL);
    for (seed, (difficulty, theme)) in (0..).zip(kinds) {
        let puzzle = generate(difficulty, theme, seed);
        let solver = puzzle.turn().unwrap();
        let margins: Vec<_> =
            puzzle.successors().map(|(square, after)| (square, margin(after, solver))).collect();
        assert_eq!(margins.iter().filter(|(_, margin)| *margin >= 0).count(), 1);
        for (square, expected) in margins {
            match judge(puzzle, square).unwrap() {
                Verdict::Refuted(line) => {
                    assert_eq!(line.position().score().unwrap().margin(solver), expected.min(0))
                }
                Verdict::KeepGoing(game) | Verdict::Solved(game) => {
                    assert_eq!(margin(game.position(), solver), expected.max(1))
                }
            }
        }
    }
}

#[test]
fn a_hard_puzzle_has_its_theme_and_is_not_solved_by_a_glance() {
    for (seed, theme) in (0..).zip(PuzzleTheme::ALL) {
        let puzzle = generate(Difficulty::Hard, theme, seed);
        let cancel = Cancel::default();
        let lines = Engine::new().lines(puzzle, Effort::HINT, &cancel).unwrap();
        let [answer, second] = [0, 1].map(|rank| lines[rank].scored);
        assert!(
            answer.exact
                && answer.value > 0.0
                && (answer.value - 16.0..0.0).contains(&second.value)
        );
        assert!(!Squares::CORNERS.contains(answer.square));
        assert_ne!(answer.square, score_moves(puzzle, Effort::GLANCE, &cancel).unwrap()[0].square);
        assert!(finding::has_theme([0, 1].map(|rank| turns(puzzle, &lines[rank].moves)), theme));
    }
}

#[test]
fn the_days_puzzle_grows_through_the_week_and_its_solution_wins() {
    for weekday in 0..7 {
        let puzzle = of_weekday(weekday, weekday.into());
        assert_eq!(puzzle.empties().len(), 6 + weekday);
        assert_eq!(solution(puzzle).position().score().unwrap().winner(), puzzle.turn());
    }
}
