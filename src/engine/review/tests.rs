//! Tests of grading moves, and of what a review picks out.

use super::*;
use crate::{
    engine::{Effort, score_moves},
    reversi::{
        Color, Game, Position,
        testing::{game, random_game},
    },
};

fn reviewed(game: Game, dealt: usize) -> Review {
    let mut review = Review::new(game, dealt);
    let mut engine = Engine::new();
    while let Some(turn) = review.next_to_grade() {
        let later = review.assessments.last();
        review.assessments.extend(engine.assess(
            turn,
            later,
            Thoroughness::Plain,
            &Cancel::default(),
        ));
    }
    review
}

/// A game whose first moves have these values and losses.
fn with_grades(grades: &[(i8, u8)], exact: bool) -> Review {
    let game = random_game(Position::START, grades.len(), 1);
    let assessment = |(turn, &(value, loss)): (Turn, _)| Assessment {
        grade: Grade { best: turn.square, value, loss, exact },
        line: Vec::new(),
        played_line: Vec::new(),
        is_book: false,
        makes_a_puzzle: false,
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
            assert_eq!(assessment.makes_a_puzzle, grade.loss > 0 && all[1].value < all[0].value);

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

#[test]
fn a_move_is_exact_from_twenty_two_empty_squares() {
    let review = reviewed(random_game(Position::START, 60, 3), 37);
    let exact: Vec<bool> = review.graded().iter().map(|graded| graded.grade.exact).collect();
    assert_eq!(exact[..3], [false, true, true]);
}

#[test]
fn book_moves_are_no_mistakes_but_the_parallel_is() {
    for opening in ["f5d6c3d3c4", "f5f6e6f4e3", "f5d6c5f4e3"] {
        let review = reviewed(game(opening), 0);
        assert!(
            review
                .assessments
                .iter()
                .all(|assessment| assessment.is_book && assessment.grade.loss == 0),
            "{review:?}"
        );
    }
    let parallel = &reviewed(game("f5f4"), 0).assessments[0];
    assert!(!parallel.is_book && parallel.grade.loss >= 4, "{parallel:?}");
}

#[test]
fn the_move_that_lost_comes_first_then_others_that_changed_the_winner_and_not_the_costliest() {
    let review = with_grades(&[(-4, 12), (16, 18), (2, 4), (2, 4), (2, 6), (4, 0), (-4, 20)], true);
    assert_eq!(review.deciding_move().unwrap().number, 5);
    assert_eq!(key_moves(&review), [5, 4, 3, 2]);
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
fn accuracy_is_halved_by_each_four_discs_lost() {
    let review = with_grades(&[(0, 0), (0, 4), (0, 0), (0, 8)], true);
    assert_eq!(Color::BOTH.map(|color| review.accuracy(color)), [Some(100), Some(37)]);
    assert_eq!(with_grades(&[(0, 0)], true).accuracy(Color::Light), None);
}
