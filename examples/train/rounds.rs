//! The first stage of training, which starts from nothing: it plays a batch of games, learns from
//! them, and plays on.

use std::collections::VecDeque;

use fastrand::Rng;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::engine::training::{Judge, Weights};

use crate::{
    model::Model,
    self_play::{Play, Sample},
};

struct Round {
    batches: u64,
    games_a_batch: u64,
    play: Play,
    /// The learning rate falls evenly from the first to the second.
    rates: [f32; 2],
    /// Whether the round's games cost so much that each batch is worth learning from twice.
    revises: bool,
}

/// Many quick games teach the rare features, and then deeper ones correct the values.
const ROUNDS: [Round; 3] = [
    Round {
        batches: 50,
        games_a_batch: 2_000,
        play: Play { depth: 1, exact_from: 6, hindsight: 0.85 },
        rates: [0.07, 0.06],
        revises: false,
    },
    Round {
        batches: 150,
        games_a_batch: 10_000,
        play: Play { depth: 2, exact_from: 8, hindsight: 0.8 },
        rates: [0.06, 0.03],
        revises: false,
    },
    Round {
        batches: 120,
        games_a_batch: 10_000,
        play: Play { depth: 4, exact_from: 11, hindsight: 0.75 },
        rates: [0.025, 0.0],
        revises: true,
    },
];
/// A batch is learnt from again after this many others.
const REVISED_AFTER: usize = 10;

pub fn train(seed: u32) -> Box<Weights> {
    let mut rng = Rng::with_seed(seed.into());
    let mut model = Model::new(&mut rng);
    let mut weights: Box<Weights> = bytemuck::zeroed_box();
    let mut to_revise = VecDeque::new();
    for (number, round) in (1..).zip(&ROUNDS) {
        let mut positions = 0;
        let mut error = 0.0;
        for batch in (0..round.batches).progress_with(ProgressBar::new(round.batches)) {
            let mut judge = Judge::new(&weights);
            let games = (0..round.games_a_batch).map(|_| round.play.game(&mut judge, &mut rng));
            let mut samples: Vec<Sample> = games.flatten().collect();
            rng.shuffle(&mut samples);
            positions += samples.len();

            let [first, last] = round.rates;
            let rate = first + (last - first) * batch as f32 / round.batches as f32;
            error = model.learn(&samples, rate);
            if round.revises {
                to_revise.push_back(samples);
            }
            if to_revise.len() > REVISED_AFTER {
                model.learn(&to_revise.pop_front().unwrap_or_default(), rate);
            }
            model.write_to(&mut weights);
        }
        println!("round {number}: {positions} positions, the last batch {error:.2} discs off");
    }
    weights
}
