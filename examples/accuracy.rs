//! Measures the evaluation's error on games that it was not trained on.
//!
//! `cargo run --release --no-default-features --example accuracy`

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::{
    engine::{
        Cancel, Level, balanced_opening, choose_move, solve,
        training::{Judge, Weights},
    },
    reversi::Game,
};

const CHECKPOINTS: [u8; 6] = [8, 12, 16, 24, 32, 44];
/// With more empty squares than this, the game's result stands in for the exact score.
const SOLVED_FROM: u8 = 16;

/// Measures the evaluation's error on fresh games between two Experts.
#[derive(Parser)]
struct Args {
    /// How many games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

fn main() -> anyhow::Result<()> {
    let count = Args::parse().games;
    let games = (0..count).progress_with(ProgressBar::new(count)).map(play);
    let games = games.collect::<anyhow::Result<Vec<Game>>>()?;
    println!("empties  compared with  RMS error  RMS error of always guessing a draw");
    for empties in CHECKPOINTS {
        let pairs: Vec<_> =
            games.iter().filter_map(|game| guess_and_truth(game, empties)).collect();
        let rms = |error: fn(&(f32, f32)) -> f32| {
            (pairs.iter().map(|pair| error(pair).powi(2)).sum::<f32>() / pairs.len() as f32).sqrt()
        };
        let source = if empties <= SOLVED_FROM { "exact score" } else { "game's result" };
        let error = rms(|(guess, truth)| guess - truth);
        let baseline = rms(|(_, truth)| *truth);
        println!("{empties:7}  {source:13}  {error:9.1}  {baseline:.1}");
    }
    Ok(())
}

fn play(seed: u64) -> anyhow::Result<Game> {
    let mut game = balanced_opening(seed);
    while let Some(square) = choose_move(game.position(), Level::Expert, seed, &Cancel::default()) {
        game.play(square).context("the engine chose an illegal move")?;
    }
    Ok(game)
}

/// The evaluation of the game's position with this many empty squares, and the score that it should
/// have predicted.
fn guess_and_truth(game: &Game, empties: u8) -> Option<(f32, f32)> {
    let turn = game.turns().find(|turn| turn.before.empties().len() == empties)?;
    let truth = if empties <= SOLVED_FROM {
        solve(turn.before, &Cancel::default())?.score
    } else {
        game.position().score()?.margin(turn.color)
    };
    Some((Judge::new(Weights::trained()).value(turn.before, 0)?, truth.into()))
}
