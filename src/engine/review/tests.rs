//! Tests of grading moves, and of what a review picks out.

use super::*;
use crate::{
    engine::{Effort, score_moves},
    reversi::{
        Color, Position,
        testing::{game, random_game, square},
    },
};

/// A game whose first moves have these values and losses.
fn with_grades(grades: &[(i8, u8)], exact: bool) -> Review {
    let game = random_game(Position::START, grades.len(), 1);
    let assessment = |(turn, &(value, loss)): (Turn, _)| Assessment {
        grade: Grade { best: turn.square, value, loss, exact },
        line: Vec::new(),
        played_line: Vec::new(),
        is_book: false,
        stake: 8,
        ending_work: 0,
        runner_up: None,
    };
    let mut assessments: Vec<_> = game.turns().zip(grades).map(assessment).collect();
    assessments.reverse();
    Review { assessments, ..Review::new(game, 0) }
}

fn key_moves(review: &Review) -> Vec<usize> {
    review.key_moves().iter().map(|graded| graded.number).collect()
}

#[test]
fn working_backwards_finds_what_solving_every_move_does() {
    for (seed, moves) in (0..10).zip([60, 53].into_iter().cycle()) {
        for graded in reviewed(random_game(Position::START, moves, seed), 46).graded() {
            let Graded { turn, grade, assessment, .. } = graded;
            let all = score_moves(turn.before, Effort::HINT, &Cancel::default()).unwrap();
            let value =
                |square| all.iter().find(|scored| scored.square == square).unwrap().value as i32;
            assert!(grade.exact && value(grade.best) == all[0].value as i32);
            assert_eq!(
                (value(grade.best), value(turn.square)),
                (grade.value.into(), graded.value_played())
            );
            let stands_alone = assessment.runner_up.as_ref().map(RunnerUp::is_clearly_worse);
            assert_eq!(stands_alone, all.get(1).map(|second| second.value < all[0].value));

            for line in [&assessment.line, &assessment.played_line]
                .into_iter()
                .filter(|line| !line.is_empty())
            {
                let end = line.iter().fold(turn.before, |at, &square| at.play(square).unwrap());
                assert_eq!(i32::from(end.score().unwrap().margin(turn.color)), value(line[0]));
            }
        }
    }
}

/// This is a tournament game from the WTHOR archive.
const TOURNAMENT_GAME: &str = "f5d6c5f4e3c6e6f3d3f6g4c4b4a3b5e2d2h4c7b3c3a6d7d1c1c2e7b6e1f1g1f2b1c8a5a4d8e8b7a8b8b2a1a2g5h5g3h3a7g2h1h2h6g6h7g7g8h8f8f7";

#[test]
fn a_move_is_exact_from_twenty_four_empty_squares() {
    let graded_from_move_36 = reviewed(game(TOURNAMENT_GAME), 35);
    let grades: Vec<_> = graded_from_move_36.graded().iter().map(|graded| graded.grade).collect();
    assert!(!grades[0].exact && grades[1..].iter().all(|grade| grade.exact));
    // The archive records that perfect play from 24 empty squares gives Dark 45 discs.
    assert_eq!(grades[1].value, 45 - 19);
}

#[test]
fn a_review_that_has_used_up_its_work_estimates_the_earlier_moves() {
    let game = game(TOURNAMENT_GAME);
    let later = reviewed(game.clone(), 42).assessments.pop().unwrap();
    let turn = game.turns().nth(41).unwrap();
    let is_exact = |ending_work| {
        let later = Assessment { ending_work, ..later.clone() };
        let plain = Thoroughness::Plain;
        Engine::new().assess(turn, Some(&later), plain, &Cancel::default()).unwrap().grade.exact
    };
    let limits = [Thoroughness::work_for_proofs, Thoroughness::work_for_endings];
    assert!(is_exact(later.ending_work));
    assert_eq!(limits.map(|limit| is_exact(limit(Thoroughness::Plain) + 1)), [false, false]);
}

#[test]
fn book_moves_are_no_mistakes_but_the_parallel_is() {
    for opening in ["f5d6c3d3c4", "f5f6e6f4e3", "f5d6c5f4e3"] {
        let review = reviewed(game(opening), 0);
        let is_sound = |graded: &Graded| graded.assessment.is_book && !graded.is_mistake();
        assert!(review.graded().iter().all(is_sound), "{review:?}");
    }
    let parallel = &reviewed(game("f5f4"), 0).assessments[0];
    assert!(!parallel.is_book && parallel.grade.loss >= 4, "{parallel:?}");
}

#[test]
fn a_worse_book_move_is_no_mistake_but_has_its_cost_and_the_better_move() {
    let review = reviewed(game("f5f6e6f4g5e7f3"), 6);
    let graded = review.graded()[0];
    assert_eq!((graded.grade.best, graded.grade.loss), (square("e3"), 4));
    assert!(!graded.is_mistake());
}

#[test]
fn a_move_gets_the_same_grade_whatever_the_engine_has_searched_before() {
    let turns: Vec<Turn> = random_game(Position::START, 24, 5).turns().collect();
    let assessed = |engine: &mut Engine, turn| {
        engine.assess(turn, None, Thoroughness::Plain, &Cancel::default())
    };
    let mut used = Engine::new();
    for &turn in turns[20..].iter().rev() {
        assert_eq!(assessed(&mut used, turn), assessed(&mut Engine::new(), turn));
    }
}

#[test]
fn a_small_estimated_slip_in_the_opening_does_not_lose_the_game() {
    let blamed = |loss| with_grades(&[(0, loss), (loss as i8, 0)], false).deciding_move().is_some();
    assert!(!blamed(6) && blamed(12));
}

#[test]
fn the_move_that_lost_comes_first_then_others_that_changed_the_winner_and_then_each_sides_costliest()
 {
    let review = with_grades(&[(-4, 12), (16, 18), (2, 4), (2, 4), (2, 6), (4, 0), (-4, 20)], true);
    assert_eq!(review.deciding_move().unwrap().number, 5);
    assert_eq!(key_moves(&review), [5, 4, 3, 2, 7]);
}

#[test]
fn with_no_change_of_winner_the_costliest_moves_are_shown_and_none_is_blamed() {
    let review = with_grades(&[(-10, 2), (12, 4), (-8, 10), (18, 6)], true);
    assert!(review.deciding_move().is_none());
    assert_eq!(key_moves(&review), [3, 4, 2]);
}

#[test]
fn a_move_in_a_game_that_is_proved_lost_already_is_not_blamed() {
    let mut review = with_grades(&[(0, 0), (0, 0), (-4, 2), (6, 0)], true);
    review.assessments[2..].iter_mut().for_each(|assessment| assessment.grade.exact = false);
    assert!(review.deciding_move().is_none());
}

#[test]
fn a_small_estimated_loss_changes_no_result() {
    let changed = |exact| with_grades(&[(2, 2)], exact).graded()[0].changed_the_result();
    assert!(changed(true) && !changed(false));
}

#[test]
fn accuracy_is_a_quarter_for_losing_what_moves_at_random_would() {
    let review = with_grades(&[(0, 0), (0, 4), (0, 0), (0, 12)], true);
    assert_eq!(Color::BOTH.map(|color| review.accuracy(color)), [Some(100), Some(25)]);
    assert_eq!(with_grades(&[(0, 0)], true).accuracy(Color::Light), None);
}

#[test]
fn moves_with_nothing_at_stake_do_not_raise_the_accuracy() {
    let mut grades = vec![(0, 16), (16, 0)];
    let before = with_grades(&grades, true).accuracy(Color::Dark);
    grades.extend([(-64, 0), (64, 0)].repeat(10));
    let mut crushed = with_grades(&grades, true);
    crushed.assessments[..20].iter_mut().for_each(|assessment| assessment.stake = 0);
    assert_eq!((before, crushed.accuracy(Color::Dark)), (Some(6), Some(6)));
}
