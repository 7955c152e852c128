//! The engine as a whole, held against searches that are too plain to be wrong.

use std::{collections::HashSet, num::NonZeroUsize};

use proptest::prelude::*;

use super::{
    board::Board,
    eval::Weights,
    search::{Searcher, Tables},
    training::Judge,
    *,
};
use crate::reversi::{
    Color, Position, Symmetry,
    moves::Portable,
    testing::{any_position, game, random_game, seeded},
};

/// Alpha-beta on the public rules, for `color`.
fn plain_score(position: Position, color: Color, mut alpha: i8, mut beta: i8) -> i8 {
    if let Some(score) = position.score() {
        return score.margin(color);
    }
    let ours = position.turn() == Some(color);
    for (_, next) in position.successors() {
        let score = plain_score(next, color, alpha, beta);
        if ours {
            alpha = alpha.max(score);
        } else {
            beta = beta.min(score);
        }
        if alpha >= beta {
            break;
        }
    }
    if ours { alpha } else { beta }
}

fn ending(empties: usize, seed: u64) -> Position {
    random_game(Position::START, 60 - empties, seed).position()
}

/// The final score for `color` by the solver.
fn solved(position: Position, color: Color) -> i8 {
    let score = solve(position, &Cancel::default()).unwrap().score;
    if position.turn().unwrap_or(Color::Dark) == color { score } else { -score }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_solver_agrees_with_plain_alpha_beta(empties in 0..=12usize, seed in any::<u64>()) {
        let position = ending(empties, seed);
        let color = position.turn().unwrap_or(Color::Dark);
        let solution = solve(position, &Cancel::default()).unwrap();
        prop_assert_eq!(solution.score, plain_score(position, color, -65, 65));
        let after = solution.best.map_or(position, |square| position.play(square).unwrap());
        prop_assert_eq!(plain_score(after, color, -65, 65), solution.score);
    }

    #[test]
    fn exact_move_scores_are_the_true_ones(empties in 1..=8usize, seed in any::<u64>()) {
        let position = ending(empties, seed);
        let moves = score_moves(position, Effort::QUICK, &Cancel::default()).unwrap();
        prop_assert_eq!(moves.len(), position.legal_moves().count());
        prop_assert!(moves.is_sorted_by(|a, b| a.value >= b.value));
        for ScoredMove { square, value, exact } in moves {
            let truth = plain_score(position.play(square).unwrap(), position.turn().unwrap(), -65, 65);
            prop_assert_eq!((value, exact), (truth.into(), true));
        }
    }

    #[test]
    fn an_exact_line_ends_the_game_with_its_value(empties in 1..=8usize, seed in any::<u64>()) {
        let position = ending(empties, seed);
        for line in Engine::new().lines(position, Effort::QUICK, &Cancel::default()).unwrap() {
            let end = line.moves.iter().fold(position, |at, &square| at.play(square).unwrap());
            let margin = end.score().unwrap().margin(position.turn().unwrap());
            prop_assert_eq!((line.moves[0], margin.into()), (line.scored.square, line.scored.value));
        }
    }

    #[test]
    fn an_estimated_line_can_be_played(moves in 0..50usize, seed in any::<u64>()) {
        let position = random_game(Position::START, moves, seed).position();
        for line in Engine::new().lines(position, Effort::QUICK, &Cancel::default()).unwrap() {
            let end = line.moves.iter().try_fold(position, |at, &square| at.play(square)).unwrap();
            prop_assert!(moves < 24 || line.moves.len() == 4 || end.turn().is_none());
        }
    }

    #[test]
    fn any_arrangement_of_discs_gets_a_legal_move(position in any_position(), seed in any::<u64>()) {
        for level in [Level::Beginner, Level::Hard] {
            match choose_move(position, level, seed, &Cancel::default()) {
                Some(square) => prop_assert!(position.legal_moves().contains(square)),
                None => prop_assert_eq!(position.turn(), None),
            }
        }
    }

    #[test]
    fn the_evaluation_is_the_same_in_every_orientation(position in any_position()) {
        let value = |position| Judge::new(Weights::trained()).value(position, 0);
        for symmetry in Symmetry::all() {
            prop_assert_eq!(value(position.transformed(symmetry)), value(position));
        }
    }
}

#[test]
fn a_long_ending_is_worth_what_its_best_move_is() {
    for seed in 0..3 {
        let position = ending(15, seed);
        let color = position.turn().unwrap();
        let best = position.successors().map(|(_, next)| solved(next, color)).max();
        assert_eq!(Some(solved(position, color)), best);
    }
}

#[test]
fn an_ending_has_the_same_move_and_score_on_any_number_of_threads() {
    let mut ties = 0;
    for seed in 0..12 {
        let moves = score_moves(ending(17, seed), Effort::REVIEW, &Cancel::default()).unwrap();
        ties += usize::from(moves.len() > 1 && moves[0].value == moves[1].value);
        let solved = |threads| {
            let threads = NonZeroUsize::new(threads).unwrap();
            let solution = solve_with_threads(ending(17, seed), threads, &Cancel::default());
            solution.map(|solution| (solution.best, solution.score))
        };
        assert_eq!([2, 5].map(solved), [solved(1); 2]);
    }
    assert!(ties > 0, "some of the endings should have two perfect moves");
}

#[test]
fn a_kept_engine_proves_the_same_values_and_lines_that_reach_them() {
    let mut engine = Engine::new();
    let cancel = Cancel::default();
    for turn in random_game(Position::START, 60, 7).turns().skip(45) {
        // This leaves guesses in the tables, which a proof must not trust.
        engine.choose_move(turn.before, Level::Master, 0, &cancel);
        for line in engine.lines(turn.before, Effort::REVIEW, &cancel).unwrap() {
            let end = line.moves.iter().fold(turn.before, |at, &square| at.play(square).unwrap());
            let truth = solved(turn.before.play(line.scored.square).unwrap(), turn.color);
            assert_eq!(line.scored.value, f32::from(truth));
            assert_eq!(end.score().unwrap().margin(turn.color), truth);
        }
    }
}

#[test]
fn the_book_knows_the_first_moves_and_can_be_turned_off() {
    let position = game("f5").position();
    let cancel = Cancel::default();
    let lines = Engine::new().lines(position, Effort::QUICK, &cancel).unwrap();
    let line =
        |name: &str| lines.iter().find(|line| line.scored.square.to_string() == name).unwrap();
    assert!(line("d6").book && line("f6").book && !line("f4").book && lines[0].moves.len() >= 19);
    assert!(lines[0].scored.value == 0.0 && line("d6").scored.value >= -1.0, "{lines:?}");
    assert!((-8.0..=-4.0).contains(&line("f4").scored.value), "{lines:?}");
    let without = Engine::without_book().lines(position, Effort::QUICK, &cancel).unwrap();
    assert!(without.iter().all(|line| !line.book));
}

#[test]
fn a_book_position_is_worth_what_its_best_move_is_in_every_orientation() {
    let moves = |position| book::moves(Board::of(position).unwrap());
    let mut positions = vec![Position::START];
    for _ in 0..5 {
        let mut later = Vec::new();
        for (position, known) in positions.into_iter().map(|position| (position, moves(position))) {
            for symmetry in Symmetry::all() {
                let turned = moves(position.transformed(symmetry));
                assert!(
                    turned
                        .iter()
                        .map(|entry| entry.value)
                        .eq(known.iter().map(|entry| entry.value))
                );
            }
            for known in known {
                let next = position.play(known.square).unwrap();
                assert!(moves(next).first().is_none_or(|reply| reply.value == -known.value));
                later.push(next.canonical());
            }
        }
        positions = HashSet::<Position>::from_iter(later).into_iter().collect();
    }
    assert!(positions.len() > 50);
}

#[test]
fn the_portable_search_visits_the_same_nodes() {
    let position = ending(15, 4);
    let cancel = Cancel::default();
    let board = Board::of(position).unwrap();
    let mut tables = Tables::for_long_solves();
    let mut search = Searcher::new(Portable, Weights::trained(), &mut tables, &cancel);
    let (_, score) = search.solve_repeatably(board).unwrap();
    let solution = solve(position, &cancel).unwrap();
    assert_eq!((score, search.nodes), (solution.score.into(), solution.nodes));
}

#[test]
fn the_evaluation_predicts_exact_scores() {
    let mut error = 0.0;
    let mut spread = 0.0;
    for position in (0..60).map(|seed| ending(10, seed)) {
        let truth = f32::from(solved(position, position.turn().unwrap()));
        error += (Judge::new(Weights::trained()).value(position, 0).unwrap() - truth).abs();
        spread += truth.abs();
    }
    assert!(error < spread / 2.0, "off by {error} discs in {spread}");
}

#[test]
fn master_keeps_the_perfect_score() {
    for (seed, empties) in (0..).zip(6..=16) {
        let position = ending(empties, seed);
        let color = position.turn().unwrap();
        let square = choose_move(position, Level::Master, seed, &Cancel::default()).unwrap();
        assert_eq!(solved(position.play(square).unwrap(), color), solved(position, color));
    }
}

fn play_out(dark: Level, light: Level, seed: u64) -> crate::reversi::Game {
    let mut game = game("f5");
    while let Some(color) = game.position().turn() {
        let level = if color == Color::Dark { dark } else { light };
        game.play(choose_move(game.position(), level, seed, &Cancel::default()).unwrap()).unwrap();
    }
    game
}

#[test]
fn each_cheap_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let winner = |seed| play_out(pair[0], pair[1], seed).position().score().unwrap().winner();
        let wins = (0..40).filter(|&seed| winner(seed) == Some(Color::Light)).count();
        assert!(wins >= 27, "{} won {wins} of 40", pair[1]);
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_do_not() {
    let transcript = |seed| play_out(Level::Medium, Level::Medium, seed).transcript();
    assert_eq!(transcript(1), transcript(1));
    assert_eq!((0..10).map(transcript).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn a_cancelled_search_gives_nothing() {
    let cancel = Cancel::default();
    std::thread::scope(|scope| {
        // Left alone, this would never end.
        let solver = scope.spawn(|| solve(Position::START, &cancel));
        let two = NonZeroUsize::new(2).unwrap();
        let cancel = &cancel;
        let team = scope.spawn(move || solve_with_threads(Position::START, two, cancel));
        score_moves(Position::START, Effort::QUICK, cancel).unwrap();
        cancel.cancel();
        assert_eq!(team.join().unwrap(), None);
        assert_eq!(solver.join().unwrap(), None);
    });
    assert_eq!(choose_move(Position::START, Level::Master, 0, &cancel), None);
    assert_eq!(score_moves(Position::START, Effort::HINT, &cancel), None);
}

#[test]
fn levels_read_back_in_any_case() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    let error = "grandmaster".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "the levels are Beginner, Easy, Medium, Hard, Expert, Master");
}

#[test]
#[cfg(feature = "bot")]
fn a_hint_estimates_an_ending_that_is_too_wild_to_solve_quickly() {
    let wild =
        "d3c5f6f5g6c3c6e3b5g5b2e6f7f8f2c4f3e2d1d6e7a5g4c7b8f1e1b3g8c8g7f4g2h1b4d8b7a2g1d2c2c1e8";
    let game: crate::reversi::Game = wild.parse().unwrap();
    let is_exact = |moves| {
        Engine::new().hint(game.first(moves).position(), &Cancel::default()).unwrap()[0]
            .scored
            .exact
    };
    assert_eq!([40, 43].map(is_exact), [false, true]);
}
