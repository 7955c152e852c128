//! Plays two GTP engines against each other, taking each side of every balanced opening.
//!
//! `cargo run --release --no-default-features --example match -- "outflank gtp" random`

mod player;
mod tally;

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use outflank::{
    engine::balanced_opening,
    reversi::{Color, Game},
};
use player::Player;
use tally::Tally;

/// Plays two GTP engines against each other, taking each side of every balanced opening.
#[derive(Parser)]
struct Args {
    /// The command that starts the first engine, split at spaces, or `random` for a random mover
    first: String,
    /// The same for its opponent
    second: String,
    /// How many games to play; an even number is fair
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Picks the first opening, and the random mover's moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop once it is clear whether the first engine takes 55% of the points or only 50%
    #[arg(long)]
    stop_early: bool,
    /// Print each game's moves, and the first engine's colour and margin
    #[arg(long)]
    transcripts: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut first = Player::start(&args.first, args.seed)?;
    let mut second = Player::start(&args.second, !args.seed)?;
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {msg}")?;
    let progress = ProgressBar::new(args.games).with_style(style);
    let mut tally = Tally::default();
    for (number, color) in (0..args.games).zip(Color::BOTH.into_iter().cycle()) {
        let mut game = balanced_opening(args.seed.wrapping_add(number / 2));
        match color {
            Color::Dark => play_out(&mut game, &mut first, &mut second),
            Color::Light => play_out(&mut game, &mut second, &mut first),
        }
        .with_context(|| format!("game {} broke off after {}", number + 1, game.transcript()))?;
        let margin = game.position().score().context("the game is not over")?.margin(color);
        if args.transcripts {
            progress.suspend(|| println!("{} {color} {margin:+}", game.transcript()));
        }
        tally.record(margin);
        progress.set_message(tally.to_string());
        progress.inc(1);
        // The match stops early only after each engine has had both sides of an opening.
        if args.stop_early
            && color == Color::Light
            && let Some(verdict) = tally.verdict()
        {
            progress.suspend(|| println!("{verdict}"));
            break;
        }
    }
    progress.finish_and_clear();
    println!("{tally}\n{first}\n{second}");
    Ok(())
}

fn play_out(game: &mut Game, dark: &mut Player, light: &mut Player) -> anyhow::Result<()> {
    dark.set_up(game)?;
    light.set_up(game)?;
    while let Some(color) = game.position().turn() {
        let (mover, waiter) = match color {
            Color::Dark => (&mut *dark, &mut *light),
            Color::Light => (&mut *light, &mut *dark),
        };
        let turn = mover.take_turn(game, color)?;
        waiter.tell(turn)?;
    }
    Ok(())
}
