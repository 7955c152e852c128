//! The second stage of training, which learns from games that are searched more deeply. Each batch of
//! them is kept in a file, so a run that is stopped loses only the batch that it was playing.

use std::{fs, path::Path};

use fastrand::Rng;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::engine::training::{Judge, Weights};

use crate::{
    model::Model,
    self_play::{Play, Sample},
};

const PLAY: Play = Play { depth: 5, exact_from: 13, hindsight: 0.7 };
const BATCHES: u64 = 48;
const GAMES_A_BATCH: usize = 10_000;
/// How often every position is learnt from.
const PASSES: usize = 2;
/// The learning rate falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.015;
/// The rate changes after this many positions.
const POSITIONS_A_RATE: usize = 500_000;

pub fn refine(weights: &mut Weights, folder: &Path, seed: u32) -> anyhow::Result<()> {
    let mut samples = Vec::new();
    for number in (0..BATCHES).progress_with(ProgressBar::new(BATCHES)) {
        let file = folder.join(format!("{number}.bin"));
        if !file.exists() {
            let batch = play_batch(weights, u64::from(seed) << 32 | number);
            crate::write_whole(&file, bytemuck::cast_slice(&batch))?;
        }
        samples.extend(bytemuck::pod_collect_to_vec::<u8, Sample>(&fs::read(&file)?));
    }

    let mut rng = Rng::with_seed(seed.into());
    let mut model = Model::of(weights);
    let mut left = PASSES * samples.len();
    let rate_for_each_left = FIRST_RATE / left as f32;
    for pass in 1..=PASSES {
        rng.shuffle(&mut samples);
        let mut error = 0.0;
        for part in samples.chunks(POSITIONS_A_RATE).progress() {
            error = model.learn(part, rate_for_each_left * left as f32);
            left -= part.len();
        }
        println!("pass {pass}: {} positions, the last of them {error:.2} discs off", samples.len());
    }
    model.write_to(weights);
    Ok(())
}

fn play_batch(weights: &Weights, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let mut judge = Judge::new(weights);
    (0..GAMES_A_BATCH).flat_map(|_| PLAY.game(&mut judge, &mut rng)).collect()
}
