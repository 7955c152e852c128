//! Prints balanced openings: random lines of eight moves that the engine rates close to even.
//!
//! `cargo run --release --no-default-features --example openings > src/engine/balanced.txt`

use std::collections::HashSet;

use clap::Parser;
use indicatif::ProgressBar;
use outflank::{
    engine::{Cancel, Effort, score_moves},
    reversi::Game,
};

const MOVES: usize = 8;
/// How far from even an opening may be, in discs.
const TOLERANCE: f32 = 2.0;

/// Prints balanced openings, one to a line.
#[derive(Parser)]
struct Args {
    /// How many to print
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(..=5000))]
    count: u64,
    /// The same seed gives the same openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let args = Args::parse();
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let mut seen = HashSet::new();
    let progress = ProgressBar::new(args.count);
    while progress.position() < args.count {
        let Some(game) = random_opening(&mut rng) else { continue };
        // The quick search rejects most openings, which spares them the slow one.
        if seen.insert(game.position().canonical())
            && is_even(&game, Effort::QUICK)
            && is_even(&game, Effort::REVIEW)
        {
            progress.suspend(|| println!("{}", game.transcript()));
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
}

fn random_opening(rng: &mut fastrand::Rng) -> Option<Game> {
    let mut game = Game::default();
    for _ in 0..MOVES {
        game.play(rng.choice(game.position().legal_moves().collect::<Vec<_>>())?).ok()?;
    }
    Some(game)
}

fn is_even(game: &Game, effort: Effort) -> bool {
    let moves = score_moves(game.position(), effort, &Cancel::default()).unwrap_or_default();
    moves.first().is_some_and(|best| best.value.abs() <= TOLERANCE)
}
