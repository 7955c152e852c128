//! Shorthands and generators for tests.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Color, Game, Position, Square, Squares};

pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}

pub fn squares(text: &str) -> Squares {
    text.split_whitespace().map(square).collect()
}

pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// Makes a property test run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to `moves` random moves from `start`.
pub fn random_game(start: Position, moves: usize, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(start);
    for _ in 0..moves {
        if let Some(square) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            game.play(square).unwrap();
        }
    }
    game
}

/// Games from the standard start, of any length, many of them finished.
pub fn any_game() -> impl Strategy<Value = Game> {
    (0..70usize, any::<u64>()).prop_map(|(moves, seed)| random_game(Position::START, moves, seed))
}

/// Any arrangement of discs, reachable in play or not.
pub fn any_position() -> impl Strategy<Value = Position> {
    any::<(u64, u64, u64, bool)>().prop_map(|(some, more, dark, dark_next)| {
        let next = if dark_next { Color::Dark } else { Color::Light };
        let filled = some | more;
        Position::new(Squares(filled & dark), Squares(filled & !dark), next).unwrap()
    })
}
