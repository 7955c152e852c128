//! Prints balanced openings: lines that begin with eight random moves, and that the engine rates
//! close to even.
//!
//! `cargo run --release --no-default-features --example openings > src/engine/balanced.txt`
//!
//! `cargo run --release --no-default-features --example openings -- --short --count 300 > src/engine/short.txt`

use std::collections::HashSet;

use clap::Parser;
use indicatif::ProgressBar;
use outflank::{
    engine::{Cancel, Effort, Level, choose_move, grade, score_moves},
    reversi::{Color, Game, Squares, Turn},
};

const MOVES: usize = 8;
const MOVES_OF_A_SHORT_GAME: usize = 30;
/// A short game begins with at least this many moves for each side to choose from.
const FEWEST_CHOICES: u8 = 5;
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
    /// Go on to move 30, for the start of a short game
    #[arg(long)]
    short: bool,
}

fn main() {
    let args = Args::parse();
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let mut seen = HashSet::new();
    let progress = ProgressBar::new(args.count);
    while progress.position() < args.count {
        let mut opening = random_opening(&mut rng);
        if args.short {
            opening = opening.and_then(|game| played_on(game, rng.u64(..)));
        }
        let Some(game) = opening else { continue };
        // The quick search rejects most openings, which spares them the slow one.
        if seen.insert(game.position().canonical())
            && is_even(&game, Effort::QUICK)
            && is_even(&game, Effort::REVIEW)
            && (!args.short || is_even_to_a_review(&game))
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

/// Has Hard play both sides up to the start of a short game, so that the position looks natural.
/// Returns `None` unless all is still to play for there.
fn played_on(mut game: Game, seed: u64) -> Option<Game> {
    while game.moves().len() < MOVES_OF_A_SHORT_GAME {
        game.play(choose_move(game.position(), Level::Hard, seed, &Cancel::default())?).ok()?;
    }
    let position = game.position();
    let is_open = |color| {
        let moves = position.moves_of(color);
        moves.len() >= FEWEST_CHOICES && (moves & Squares::CORNERS).is_empty()
    };
    let has_every_corner = position.empties() & Squares::CORNERS == Squares::CORNERS;
    let suits = position.turn() == Some(Color::Dark)
        && has_every_corner
        && Color::BOTH.into_iter().all(is_open);
    suits.then_some(game)
}

/// A review looks further ahead, which matters more so near the ending.
fn is_even_to_a_review(game: &Game) -> bool {
    let position = game.position();
    let any_turn =
        position.legal_moves().next().and_then(|square| Turn::new(position, square).ok());
    let graded = any_turn.and_then(|turn| grade(turn, &Cancel::default()));
    graded.is_some_and(|graded| f32::from(graded.value).abs() <= TOLERANCE)
}
