//! Fits the weights by stochastic gradient descent.
//!
//! There are more weights than self-play can teach one by one. So a lesson for one of them is
//! passed on in part to the same pattern in nearby stages, and to it with the colours swapped.

use std::array;

use fastrand::Rng;
use outflank::engine::training::{
    DISC, FEATURES, Kin, STAGE_LEN, STAGES, features, kinship, stage,
};

use crate::self_play::Sample;

/// Stopping early keeps the weights of rare patterns small.
const EPOCHS: usize = 3;
const LEARNING_RATE: f32 = 0.014;
/// A feature seen more often than this takes smaller steps.
const COMMON: f32 = 1000.0;
/// The share of a lesson that reaches the next phase, the other parity and the other colour.
const TO_NEXT_PHASE: f32 = 0.85;
const TO_OTHER_PARITY: f32 = 0.85;
const TO_OTHER_COLOR: f32 = 0.5;

/// One feature's weight in every stage, in discs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Curve([f32; STAGES]);

impl Curve {
    fn nudge(&mut self, step: f32, shares: &Curve) {
        self.0 = array::from_fn(|stage| self.0[stage] + step * shares.0[stage]);
    }
}

pub struct Model {
    kin: Vec<Kin>,
    curves: Vec<Curve>,
}

impl Model {
    pub fn fit(samples: &mut [Sample], rng: &mut Rng) -> Model {
        let mut model = Model { kin: kinship(), curves: vec![Curve([0.0; STAGES]); STAGE_LEN] };
        let paces = model.paces(samples);
        let shares: [Curve; STAGES] = array::from_fn(shares_from);
        let steps = EPOCHS * samples.len();
        let mut rates = (0..steps).rev().map(|left| LEARNING_RATE * left as f32 / steps as f32);
        for _ in 0..EPOCHS {
            rng.shuffle(samples);
            for (sample, rate) in samples.iter().zip(&mut rates) {
                let stage = stage(sample.position.empties().len());
                let kin = model.kin_of(sample);
                let value: f32 =
                    kin.iter().map(|it| model.curves[it.shared as usize].0[stage]).sum();
                for Kin { shared, opposite } in kin {
                    let step = rate * (sample.target - value) * paces[shared as usize];
                    model.curves[shared as usize].nudge(step, &shares[stage]);
                    if let Some(opposite) = opposite {
                        // The opponent moves with the other parity.
                        let curve = &mut model.curves[opposite as usize];
                        curve.nudge(-TO_OTHER_COLOR * step, &shares[stage ^ 1]);
                    }
                }
            }
        }
        model
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |stage: usize, kin: &Kin| {
            (self.curves[kin.shared as usize].0[stage] * DISC as f32).round() as i8 as u8
        };
        (0..STAGES).flat_map(|stage| self.kin.iter().map(move |kin| byte(stage, kin))).collect()
    }

    fn kin_of(&self, sample: &Sample) -> [Kin; FEATURES] {
        let features = features(sample.position).expect("a sample has a move");
        features.map(|place| self.kin[place as usize])
    }

    /// Each feature's share of the learning rate.
    fn paces(&self, samples: &[Sample]) -> Vec<f32> {
        let mut counts = vec![0u32; STAGE_LEN];
        for kin in samples.iter().flat_map(|sample| self.kin_of(sample)) {
            counts[kin.shared as usize] += 1;
        }
        counts.iter().map(|&count| (1.0 + count as f32 / COMMON).sqrt().recip()).collect()
    }
}

/// How much each stage learns from a position in stage `from`.
fn shares_from(from: usize) -> Curve {
    Curve(array::from_fn(|to| {
        let parity = if from % 2 == to % 2 { 1.0 } else { TO_OTHER_PARITY };
        (0..(from / 2).abs_diff(to / 2)).fold(parity, |share, _| share * TO_NEXT_PHASE)
    }))
}
