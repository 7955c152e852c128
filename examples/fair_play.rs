//! Measures how much the fair-play guard keeps from someone who reviews other games than their own.
//!
//! `cargo run --release --example fair_play -- GAMES`, where each line of `GAMES` has a whole game's
//! moves in one of its tab-separated fields.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use clap::Parser;
use fastrand::Rng;
use outflank::reversi::{Game, Position, neighbourhood::Neighbourhood};

/// A review has two lines of play for each move, of about this length.
const LINE_LENGTH: usize = 14;

#[derive(Parser)]
struct Args {
    /// A file with a game on each line
    games: PathBuf,
    /// How many live games the reviewer has, each stopped at a random move
    #[arg(long, default_value_t = 5)]
    live: usize,
    /// How many times to draw them
    #[arg(long, default_value_t = 200)]
    draws: usize,
}

/// The shares of the other games that one set of live games causes to be refused, and of their
/// moves that it hides, in per cent.
struct Kept {
    refused: f64,
    hidden: f64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let text = fs::read_to_string(&args.games)?;
    let game_in = |line: &str| line.split('\t').max_by_key(|field| field.len())?.parse().ok();
    let mut games: Vec<Game> = text.lines().filter_map(game_in).collect();
    games.retain(|game| game.moves().len() > 1);
    ensure!(games.len() > args.live && args.draws > 0, "there is nothing to measure");

    let mut rng = Rng::with_seed(1);
    let mut draws = Vec::new();
    let mut times = Vec::new();
    for _ in 0..args.draws {
        rng.shuffle(&mut games);
        let (live, others) = games.split_at(args.live);
        let live: Vec<Game> =
            live.iter().map(|game| game.first(rng.usize(1..game.moves().len()))).collect();
        draws.push(kept_from(others, &live));
        times.extend(others.iter().take(10).map(|game| time_check(game, &live, &mut rng)));
    }

    println!("{} games, {} draws of {} live games", games.len(), args.draws, args.live);
    print_shares("games refused", draws.iter().map(|kept| kept.refused).collect());
    print_shares("moves hidden", draws.iter().map(|kept| kept.hidden).collect());
    times.sort();
    let median = times[times.len() / 2];
    println!(
        "the check of a review: {median:.2?} at the median, {:.2?} at worst",
        times[times.len() - 1]
    );
    Ok(())
}

fn kept_from(others: &[Game], live: &[Game]) -> Kept {
    let guarded: Vec<_> = live.iter().filter_map(Neighbourhood::of).collect();
    let is_near = |position| guarded.iter().any(|near| near.contains(position));
    let refused = others.iter().filter(|game| is_near(game.position())).count();
    let turns = || others.iter().flat_map(Game::turns);
    let hidden = turns().filter(|turn| is_near(turn.before)).count();
    Kept {
        refused: 100.0 * refused as f64 / others.len() as f64,
        hidden: 100.0 * hidden as f64 / turns().count() as f64,
    }
}

/// Checks every position of the game and of two lines from each move. Random lines stand in for the
/// engine's, and none is cut short.
fn time_check(game: &Game, live: &[Game], rng: &mut Rng) -> Duration {
    let mut positions = vec![game.position()];
    for turn in game.turns() {
        positions.push(turn.before);
        for _ in 0..2 {
            let next = |at: &Position| Some(rng.choice(at.successors().collect::<Vec<_>>())?.1);
            positions.extend(std::iter::successors(Some(turn.after), next).take(LINE_LENGTH));
        }
    }
    let began = Instant::now();
    let guarded: Vec<_> = live.iter().filter_map(Neighbourhood::of).collect();
    let near = positions.iter().filter(|&&at| guarded.iter().any(|near| near.contains(at)));
    std::hint::black_box(near.count());
    began.elapsed()
}

fn print_shares(name: &str, mut shares: Vec<f64>) {
    shares.sort_by(f64::total_cmp);
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    let [high, worst] = [95, 100].map(|percent| shares[(shares.len() - 1) * percent / 100]);
    println!(
        "{name}: {mean:.2}% on average, {high:.2}% at the 95th percentile, {worst:.2}% at worst"
    );
}
