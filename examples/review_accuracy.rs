//! Measures the accuracy that a review gives each level, against each other level.
//!
//! `cargo run --release --no-default-features --example review_accuracy`

use std::collections::BTreeMap;

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::{
    engine::{Cancel, Level, accuracies, choose_move},
    reversi::{Color, Game},
};

/// Plays every pair of levels against each other, and prints the mean accuracy of each side.
#[derive(Parser)]
struct Args {
    /// How many games each pair of levels plays
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The strongest level that takes part
    #[arg(long, default_value_t = Level::Master)]
    up_to: Level,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let levels: Vec<Level> = Level::ALL.into_iter().filter(|&level| level <= args.up_to).collect();
    let mut schedule = Vec::new();
    for (place, &weaker) in levels.iter().enumerate() {
        for &stronger in &levels[place..] {
            for seed in 0..args.games {
                let players = if seed % 2 == 0 { [weaker, stronger] } else { [stronger, weaker] };
                schedule.push((players, seed));
            }
        }
    }

    let mut found = BTreeMap::<(Level, Level), Vec<f32>>::new();
    for &([dark, light], seed) in
        schedule.iter().progress_with(ProgressBar::new(schedule.len() as u64))
    {
        let [of_dark, of_light] = accuracies(play(dark, light, seed)?);
        found.entry((dark, light)).or_default().extend(of_dark.map(f32::from));
        found.entry((light, dark)).or_default().extend(of_light.map(f32::from));
    }

    println!("level     opponent  accuracy");
    for ((level, opponent), percents) in found {
        let mean = percents.iter().sum::<f32>() / percents.len() as f32;
        println!("{:9} {:9} {mean:7.0}%", level.to_string(), opponent.to_string());
    }
    Ok(())
}

fn play(dark: Level, light: Level, seed: u64) -> anyhow::Result<Game> {
    let mut game = Game::default();
    while let Some(color) = game.position().turn() {
        let level = if color == Color::Dark { dark } else { light };
        let square = choose_move(game.position(), level, seed, &Cancel::default());
        game.play(square.context("the engine found no move")?)?;
    }
    Ok(game)
}
