//! The engine's network in floating point, fitted by stochastic gradient descent.

use std::array;

use fastrand::Rng;
use outflank::engine::training::{
    COMMON_FEATURES, FEATURES, HIDDEN, Head, LAYER_ONE, OUTPUT_DISCS, PER_CORNER, ROW_ONE, Row,
    STAGES, WIDTH, Weights, mirror_images,
};

use crate::self_play::Sample;

/// The hidden layers see every position, so they learn this much more slowly than the rows.
const HEAD_PACE: f32 = 0.012;
/// A row that is in a larger share of the positions than this takes smaller steps.
const COMMON: f32 = 1e-4;
/// The most that a corner's sum can be in the engine's bytes.
const CEILING: f32 = i8::MAX as f32 / ROW_ONE as f32;
/// An error beyond twelve discs teaches no more than that.
const LARGEST_ERROR: f32 = 12.0 / OUTPUT_DISCS as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

impl Vector {
    const ZERO: Vector = Vector([0.0; WIDTH]);

    fn add(&mut self, factor: f32, other: &Vector) {
        self.0 = array::from_fn(|lane| self.0[lane] + factor * other.0[lane]);
    }

    fn dot(&self, other: &Vector) -> f32 {
        // The products are added in eight separate sums, which the compiler can do at once.
        let product = |lane: usize| self.0[lane] * other.0[lane];
        let sums: [f32; 8] = array::from_fn(|lane| {
            product(lane) + product(lane + 8) + product(lane + 16) + product(lane + 24)
        });
        sums.into_iter().sum()
    }
}

#[derive(Clone, Copy)]
struct Unit {
    weights: Vector,
    bias: f32,
    output: f32,
}

/// A position as the network reads it.
struct Input {
    corners: [[u32; PER_CORNER]; 4],
    everywhere: [u32; 2],
    stage: usize,
}

pub struct Model {
    mirror_images: Vec<u32>,
    rows: Vec<Vector>,
    /// How often each row has been seen.
    counts: Vec<f32>,
    seen: f32,
    heads: Vec<[Unit; HIDDEN]>,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Model {
        let mut random = |spread: f32| spread * (2.0 * rng.f32() - 1.0);
        let mut rows = vec![Vector::ZERO; FEATURES];
        // The common rows start with noise, so that the lanes learn different things. The rare rows
        // do not, because their noise would never be trained away.
        for row in &mut rows[..COMMON_FEATURES] {
            row.0 = array::from_fn(|_| random(0.03));
        }
        rows[..STAGES].fill(Vector(array::from_fn(|_| 0.2 + random(0.1))));
        let head = array::from_fn(|unit| {
            let weights = Vector(array::from_fn(|_| random(0.25)));
            // Each unit begins a little above zero, where it can learn.
            let bias = 0.5 - 4.0 * weights.dot(&rows[0]);
            Unit { weights, bias, output: if unit % 2 == 0 { 0.4 } else { -0.4 } }
        });
        Model::with(rows, vec![head; STAGES])
    }

    /// The model that `weights` were rounded from, as nearly as they tell.
    pub fn of(weights: &Weights) -> Model {
        let unscaled = |value: i32, one: i32| value as f32 / one as f32;
        let row = |row: &Row| Vector(row.0.map(|weight| unscaled(weight.into(), ROW_ONE)));
        let unit = |head: &Head, unit: usize| Unit {
            weights: Vector(array::from_fn(|input| {
                unscaled(head.hidden[input / 2][unit][input % 2].into(), LAYER_ONE)
            })),
            bias: unscaled(head.biases[unit], ROW_ONE * LAYER_ONE),
            output: unscaled(head.output[unit], LAYER_ONE),
        };
        let units = |head| array::from_fn(|index| unit(head, index));
        Model::with(
            weights.rows.iter().map(row).collect(),
            weights.heads.iter().map(units).collect(),
        )
    }

    fn with(rows: Vec<Vector>, heads: Vec<[Unit; HIDDEN]>) -> Model {
        Model {
            mirror_images: mirror_images(),
            rows,
            counts: vec![0.0; FEATURES],
            seen: 0.0,
            heads,
        }
    }

    /// Makes one pass over the samples, and returns the root mean square error in discs.
    pub fn learn(&mut self, samples: &[Sample], rate: f32) -> f32 {
        for sample in samples.iter().step_by(8) {
            let input = self.read(sample);
            for row in input.corners.into_iter().flatten().chain(input.everywhere) {
                self.counts[row as usize] += 1.0;
            }
            self.seen += 1.0;
        }
        let pace = |count: &f32| rate / (1.0 + count / self.seen / COMMON).sqrt();
        let paces: Vec<f32> = self.counts.iter().map(pace).collect();
        let mut squares = 0.0;
        for sample in samples {
            let target = sample.target / OUTPUT_DISCS as f32;
            let error = self.step(&self.read(sample), target, rate * HEAD_PACE, &paces);
            squares += f64::from(error * error);
        }
        (squares / samples.len() as f64).sqrt() as f32 * OUTPUT_DISCS as f32
    }

    fn read(&self, sample: &Sample) -> Input {
        let features = sample.position.features();
        let row = |feature: usize| self.mirror_images[feature];
        Input {
            corners: array::from_fn(|corner| {
                array::from_fn(|index| row(features.around(corner, index)))
            }),
            everywhere: features.everywhere().map(row),
            stage: features.stage(),
        }
    }

    /// Takes one step of gradient descent towards `target`, and returns the error before the step.
    fn step(&mut self, input: &Input, target: f32, head_rate: f32, paces: &[f32]) -> f32 {
        let mut sums = [Vector::ZERO; 4];
        let mut pooled = Vector::ZERO;
        for (sum, rows) in sums.iter_mut().zip(&input.corners) {
            let mut total = Vector::ZERO;
            for &row in rows {
                total.add(1.0, &self.rows[row as usize]);
            }
            for row in input.everywhere {
                total.add(1.0, &self.rows[row as usize]);
            }
            *sum = total;
            pooled.add(1.0, &Vector(total.0.map(|lane| lane.clamp(0.0, CEILING))));
        }
        let head = &mut self.heads[input.stage];
        let hidden: [f32; HIDDEN] =
            array::from_fn(|unit| (head[unit].bias + head[unit].weights.dot(&pooled)).max(0.0));
        let value: f32 = head.iter().zip(hidden).map(|(unit, active)| unit.output * active).sum();
        let error = (target - value).clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let mut to_pooled = Vector::ZERO;
        for (unit, active) in head.iter_mut().zip(hidden) {
            let to_unit = if active > 0.0 { error * unit.output } else { 0.0 };
            to_pooled.add(to_unit, &unit.weights);
            unit.weights.add(head_rate * to_unit, &pooled);
            unit.bias += head_rate * to_unit;
            unit.output += head_rate * error * active;
        }
        let mut to_everywhere = Vector::ZERO;
        for (sum, rows) in sums.iter().zip(&input.corners) {
            let passes = |lane: usize| (sum.0[lane] > 0.0) & (sum.0[lane] < CEILING);
            let to_sum =
                Vector(array::from_fn(|lane| if passes(lane) { to_pooled.0[lane] } else { 0.0 }));
            for &row in rows {
                self.rows[row as usize].add(paces[row as usize], &to_sum);
            }
            to_everywhere.add(1.0, &to_sum);
        }
        for row in input.everywhere {
            self.rows[row as usize].add(paces[row as usize], &to_everywhere);
        }
        target - value
    }

    /// Rounds the weights to what the engine reads.
    pub fn write_to(&self, weights: &mut Weights) {
        let scaled = |value: f32, one: i32| (value * one as f32).round();
        for (row, &image) in weights.rows.iter_mut().zip(&self.mirror_images) {
            *row = Row(self.rows[image as usize].0.map(|weight| scaled(weight, ROW_ONE) as i8));
        }
        for (head, units) in weights.heads.iter_mut().zip(&self.heads) {
            let weight =
                |unit: &Unit, input: usize| scaled(unit.weights.0[input], LAYER_ONE) as i16;
            *head = Head {
                hidden: array::from_fn(|pair| {
                    units.map(|unit| [weight(&unit, 2 * pair), weight(&unit, 2 * pair + 1)])
                }),
                biases: units.map(|unit| scaled(unit.bias, ROW_ONE * LAYER_ONE) as i32),
                output: units.map(|unit| scaled(unit.output, LAYER_ONE) as i32),
            };
        }
    }
}
