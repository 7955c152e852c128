//! Tests of which moves a coach talks about, and of what it says about a second try.

use itertools::Itertools;

use super::*;
use crate::{
    engine::{Cancel, Effort, Engine, Level, Line, choose_move, reviewed},
    reversi::{
        Color, Game, Position, Square, Turn,
        testing::{game, square},
    },
};

/// Dark has a won ending here. Only h7 wins, and f8 loses.
const WON_ENDING: &str = "e6f6f5d6c7g4d3c5g6b8c4c3h3g5h4h5f4h2d7g3b5b4a3e2e3f3f1a4a5d2f2c6b6a6a7e8d8e7b3f7e1d1c2b1g7c8h6g2h1g1c1a2b7a8a1b2h8";

fn scored(position: Position) -> Vec<Line> {
    Engine::new().lines(position, Effort::SURVEY, &Cancel::default()).unwrap()
}

fn danger(position: Position, name: &str) -> Option<Danger> {
    danger_of(Turn::new(position, square(name)).unwrap(), &scored(position))
}

#[test]
fn the_coach_objects_to_a_lost_corner_or_game_but_not_to_a_sound_move() {
    // The book knows g7 here, but has no line after it.
    let opening = game("f5f6e6f4").position();
    assert_eq!(danger(opening, "g7"), Some(Danger::Corner(square("h8"))));
    assert_eq!(danger(opening, "e3"), None);

    let ending = game(WON_ENDING).position();
    assert_eq!([danger(ending, "f8"), danger(ending, "h7")], [Some(Danger::Game), None]);
    assert_eq!(danger(game("f5").position(), "f4"), None);
}

#[test]
fn a_second_try_is_right_only_if_no_move_is_better() {
    let ending = game(WON_ENDING).position();
    let judged = |tried| Retry::judge(ending, &scored(ending), square("f8"), square(tried));
    let right = judged("h7").unwrap();
    assert_eq!((right.improvement, right.is_exact), (Improvement::Best, true));
    assert_eq!(right.comparison.worse.square, square("f8"));
    assert_eq!(judged("f8").unwrap().improvement, Improvement::Same);
    assert_eq!(judged("a1"), None);
}

/// The first `moves` moves of a game in which Beginner has Dark against Medium.
fn beginners_game(moves: usize, seed: u64) -> Game {
    let mut game = Game::default();
    while let Some(color) = game.position().turn().filter(|_| game.moves().len() < moves) {
        let level = if color == Color::Dark { Level::Beginner } else { Level::Medium };
        let chosen: Square = choose_move(game.position(), level, seed, &Cancel::default()).unwrap();
        game.play(chosen).unwrap();
    }
    game
}

#[test]
fn a_beginner_is_taught_up_to_three_of_their_own_mistakes_and_no_two_teach_the_same() {
    for seed in 0..2 {
        let review = reviewed(beginners_game(28, seed), 8);
        let taught = mistakes_to_teach(&review, Color::Dark);
        assert!((1..=3).contains(&taught.len()), "{taught:?}");
        for Takeaway { graded, comparison } in &taught {
            assert!(graded.turn.color == Color::Dark && graded.is_mistake());
            assert_eq!(
                [comparison.worse.square, comparison.better.square],
                [graded.turn.square, graded.grade.best]
            );
        }
        let reasons = taught.iter().filter_map(|one| one.comparison.reason).collect_vec();
        assert!(
            reasons
                .iter()
                .tuple_combinations()
                .all(|(one, other)| !one.teaches_the_same_as(*other))
        );

        let best = best_move(&review, Color::Light).unwrap();
        assert_eq!((best.graded.turn.color, best.graded.grade.loss), (Color::Light, 0));
    }
}
