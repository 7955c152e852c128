//! Tests of how each rung chooses its moves.

use std::collections::HashSet;

use super::{imperfect::opens_a_corner, *};
use crate::{
    engine::{Effort, ladder::Style, score_moves},
    reversi::{
        Color, Game,
        moves::Portable,
        testing::{game, random_game},
    },
};

fn rungs() -> impl Iterator<Item = Rung> {
    (1..).map_while(|number: u8| number.to_string().parse().ok())
}

fn play(position: Position, rung: Rung, seed: u64) -> Option<Square> {
    Engine::new().choose_move(position, rung, seed, &Cancel::default())
}

fn out_of_time(position: Position) -> Square {
    let mut engine = Engine::new();
    engine.set_time_limit(Some(Duration::ZERO));
    engine.choose_move(position, Rung::TOP, 0, &Cancel::default()).unwrap()
}

#[test]
fn with_no_time_master_still_takes_a_wipe_out() {
    assert_eq!(out_of_time(game("e6f6c4c5c6d6g6g7").position()).to_string(), "h8");
}

#[test]
fn with_no_time_master_is_still_perfect_from_twelve_empty_squares() {
    for seed in 0..5 {
        let position = random_game(Position::START, 48, seed).position();
        let moves = score_moves(position, Effort::HINT, &Cancel::default()).unwrap();
        let square = out_of_time(position);
        assert!(
            moves.iter().any(|scored| scored.square == square && scored.value == moves[0].value)
        );
    }
}

#[test]
fn the_levels_are_rungs_in_order_with_one_below_them_all() {
    let named = Level::ALL.map(Rung::from);
    assert!(named.is_sorted_by(|lower, higher| lower < higher) && Rung::BOTTOM < named[0]);
    assert_eq!(rungs().last(), Some(named[5]));
}

#[test]
fn each_cheap_rung_beats_the_one_two_below() {
    let cheap: Vec<Rung> = rungs().take_while(|&rung| rung <= Level::Medium.into()).collect();
    for three in cheap.windows(3) {
        let wins = |&seed: &u64| {
            let mut game = game("f5");
            let stronger = Color::BOTH[seed as usize % 2];
            while let Some(color) = game.position().turn() {
                let rung = if color == stronger { three[2] } else { three[0] };
                game.play(play(game.position(), rung, seed).unwrap()).unwrap();
            }
            game.position().score().unwrap().winner() == Some(stronger)
        };
        let wins = (0..40).filter(wins).count();
        assert!(wins >= 25, "rung {} won {wins} of 40", three[2]);
    }
}

#[test]
fn a_weak_rung_never_gives_a_corner_away_by_chance() {
    let mut given_away = 0;
    for position in (0..100).map(|seed| random_game(Position::START, 30, seed).position()) {
        let Some(board) = Board::of(position) else { continue };
        for rung in [Rung::BOTTOM, Level::Beginner.into(), Level::Easy.into()] {
            let squares = (0..8).filter_map(|seed| play(position, rung, seed));
            let careless =
                squares.filter(|&square| opens_a_corner(Portable, board, square)).count();
            given_away += careless;
            let plain = Style { noise: 0.0, ..rung.style().unwrap() };
            let mut engine = Engine::new();
            let cancel = Cancel::default();
            let mut search = engine.search(Portable, &cancel);
            let mut moves = search.candidates(board);
            let mut rng = Rng::with_seed(0);
            imperfect::think(Portable, &mut search, board, &mut moves, plain, &mut rng).unwrap();
            assert!(
                careless == 0 || opens_a_corner(Portable, board, moves[0].square),
                "{position}"
            );
        }
    }
    assert!(given_away > 0, "greed does give corners away");
}

/// The first eight moves of a game against itself, and what each side gave up by the book.
fn opening(level: Level, seed: u64) -> (Game, [i32; 2]) {
    let mut game = Game::default();
    let mut given_up = [0; 2];
    while let known = book::moves(Board::of(game.position()).unwrap())
        && let (Some(best), Some(color)) = (known.first(), game.position().turn())
    {
        let square = play(game.position(), level.into(), 2 * seed + color as u64).unwrap();
        let played = known.iter().find(|entry| entry.square == square).expect("it is a book move");
        given_up[color as usize] += best.value - played.value;
        game.play(square).unwrap();
    }
    (game.first(8), given_up)
}

#[test]
fn expert_and_master_vary_their_openings_and_not_only_by_turning_the_board() {
    for level in [Level::Expert, Level::Master] {
        let games: Vec<Game> = (0..60).map(|seed| opening(level, seed).0).collect();
        for twenty in games.chunks(20) {
            let written: HashSet<_> = twenty.iter().map(Game::transcript).collect();
            let turned: HashSet<_> =
                twenty.iter().map(|game| game.position().canonical()).collect();
            println!(
                "{level}: {} openings in twenty games, {} if turned",
                written.len(),
                turned.len()
            );
            assert!(written.len() >= 10, "{level}");
        }
        let all: HashSet<_> = games.iter().map(|game| game.position().canonical()).collect();
        assert!(all.len() >= 10, "{level}");
    }
}

#[test]
fn master_gives_up_at_most_two_discs_for_that_and_expert_shuns_the_parallel() {
    for seed in 0..60 {
        assert!(opening(Level::Master, seed).1.iter().all(|&given_up| given_up <= 2 * DISC));
        let reply = play(game("f5").position(), Level::Expert.into(), seed).unwrap();
        assert_ne!(reply.to_string(), "f4");
    }
}

#[test]
fn a_weaker_level_gains_nothing_from_earlier_searches() {
    let mut engine = Engine::new();
    let cancel = Cancel::default();
    for seed in 0..10 {
        let position = random_game(Position::START, 20, seed).position();
        engine.lines(position, Effort::QUICK, &cancel).unwrap();
        let fresh = choose_move(position, Level::Hard, seed, &cancel);
        assert_eq!(engine.choose_move(position, Level::Hard, seed, &cancel), fresh);
    }
}

#[test]
fn even_the_weakest_opponent_varies_its_moves() {
    let chosen =
        |seed| Engine::new().choose_move(Position::START, Rung::BOTTOM, seed, &Cancel::default());
    assert!((1..8).any(|seed| chosen(seed) != chosen(0)));
}
