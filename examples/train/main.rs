//! Trains the evaluation from nothing, by rounds of self-play and fitting.
//!
//! `cargo run --release --no-default-features --example train -- src/engine/eval/weights.bin`

mod model;
mod self_play;

use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressIterator};
use model::Model;
use outflank::engine::training::{STAGE_LEN, STAGES, Weights};
use self_play::{Round, Sample};

/// Better weights play better games, so each round is longer and looks deeper than the last.
const ROUNDS: [Round; 6] = [
    Round { games: 10_000, depth: 1, exact_from: 8, hindsight: 1.0, keeps_earlier: false },
    Round { games: 20_000, depth: 2, exact_from: 10, hindsight: 0.9, keeps_earlier: false },
    Round { games: 30_000, depth: 2, exact_from: 10, hindsight: 0.85, keeps_earlier: false },
    Round { games: 70_000, depth: 3, exact_from: 11, hindsight: 0.8, keeps_earlier: false },
    Round { games: 60_000, depth: 4, exact_from: 12, hindsight: 0.75, keeps_earlier: true },
    Round { games: 80_000, depth: 4, exact_from: 12, hindsight: 0.7, keeps_earlier: true },
];

/// Trains the evaluation from nothing, by rounds of self-play and fitting.
#[derive(Parser)]
struct Args {
    /// Where to write the weights, after every round
    output: PathBuf,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut rng = Rng::with_seed(args.seed);
    let mut bytes = vec![0; STAGES * STAGE_LEN];
    let mut samples: Vec<Sample> = Vec::new();
    for (number, round) in (1..).zip(&ROUNDS).take(args.rounds) {
        if !round.keeps_earlier {
            samples.clear();
        }
        let weights = Weights(bytes.as_slice().try_into()?);
        for _ in (0..round.games).progress_with(ProgressBar::new(round.games)) {
            samples.extend(round.play(weights, &mut rng));
        }
        let model = Model::fit(&mut samples, &mut rng);
        bytes = model.to_bytes();
        fs::write(&args.output, &bytes)
            .with_context(|| format!("cannot write {}", args.output.display()))?;
        println!("round {number}: fitted to {} positions", samples.len());
    }
    Ok(())
}
