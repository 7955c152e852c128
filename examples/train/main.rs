//! Trains the evaluation from nothing, by self-play.
//!
//! `cargo run --release --no-default-features --example train -- src/engine/eval/weights.bin`

mod model;
mod refining;
mod rounds;
mod self_play;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::Parser;
use outflank::engine::training::Weights;

/// Trains the evaluation from nothing, by self-play.
#[derive(Parser)]
struct Args {
    /// Where to write the weights
    output: PathBuf,
    /// Where to keep the first stage's weights and each later batch of games, which a second run reuses
    #[arg(long, default_value = "target/training")]
    checkpoints: PathBuf,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let folder = args.checkpoints.join(format!("seed-{}", args.seed));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let first_stage = folder.join("first-stage.bin");
    if !first_stage.exists() {
        write_whole(&first_stage, bytemuck::bytes_of(&*rounds::train(args.seed)))?;
    }
    let mut weights = read_weights(&first_stage)?;
    refining::refine(&mut weights, &folder, args.seed)?;
    write_whole(&args.output, bytemuck::bytes_of(&*weights))
}

fn read_weights(file: &Path) -> anyhow::Result<Box<Weights>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes.len() == size_of::<Weights>(), "{} is for another network", file.display());
    let mut weights: Box<Weights> = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(&bytes);
    Ok(weights)
}

/// Writes a file that has its name only once it is whole.
fn write_whole(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let unfinished = file.with_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, file));
    written.with_context(|| format!("cannot write {}", file.display()))
}
