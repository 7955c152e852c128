//! Predicts the final disc difference with a small network, in whole numbers.
//!
//! Each feature has a row of weights. The rows of the features around a corner are added, and what
//! is negative is dropped. The four corners' results are added, and pass through one hidden layer
//! that belongs to the stage of the game.

pub mod features;
pub mod patterns;

use bytemuck::{Pod, Zeroable, cast};
use features::{FEATURES, Features, STAGES};

use super::board::Board;
use crate::reversi::{Squares, moves::Cpu};

/// Midgame values count in eighths of a disc.
pub const DISC: i32 = 8;

/// The weights in a feature's row.
pub const WIDTH: usize = 32;
/// The units in a stage's hidden layer.
pub const HIDDEN: usize = 16;
/// The whole number that stands for 1 in a row.
pub const ROW_ONE: i32 = 64;
/// The whole number that stands for 1 in a weight of the hidden layer or of the output.
pub const LAYER_ONE: i32 = 256;
/// How many discs an output of 1 stands for.
pub const OUTPUT_DISCS: i32 = 8;

/// A feature's weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Row(pub [i8; WIDTH]);

/// The hidden layer and the output of one stage.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Head {
    /// For each pair of inputs and each unit, the two weights.
    pub hidden: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    /// Each unit's bias, scaled by both [`ROW_ONE`] and [`LAYER_ONE`].
    pub biases: [i32; HIDDEN],
    /// What each unit adds to the value.
    pub output: [i32; HIDDEN],
}

/// The whole network, as it lies in `weights.bin`: little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// One row for each feature.
    pub rows: [Row; FEATURES],
    /// One head for each stage.
    pub heads: [Head; STAGES],
}

#[repr(align(64))]
struct Aligned([u8; size_of::<Weights>()]);

static TRAINED: Aligned = Aligned(*include_bytes!("weights.bin"));
const _: () = assert!(cfg!(target_endian = "little"));

impl Weights {
    /// The weights that the engine plays with.
    pub fn trained() -> &'static Weights {
        bytemuck::from_bytes(&TRAINED.0)
    }

    /// The value for the side to move, whose `legal` moves the caller has at hand.
    #[inline(always)]
    pub(super) fn evaluate(&self, cpu: impl Cpu, board: Board, legal: Squares) -> i32 {
        let replies = board.passed().legal(cpu);
        if (legal | replies).is_empty() {
            return board.final_score() * DISC;
        }
        let features = Features::of(cpu, board, legal, replies);
        let [mobility, stage] = features.everywhere();
        let everywhere = cpu.add_bytes(self.rows[mobility].0, self.rows[stage].0);
        let mut inputs = [[0; 16]; 2];
        for corner in 0..4 {
            let sum = cpu.add_bytes(everywhere, self.around(cpu, &features, corner));
            let [low, high] = cpu.positive_parts(sum);
            inputs = [cpu.add(inputs[0], low), cpu.add(inputs[1], high)];
        }
        // An estimate stops short of 64 discs, so that only a finished game is worth a wipe-out.
        self.heads[features.stage()].value(cpu, cast(inputs)).clamp(-63 * DISC, 63 * DISC)
    }

    /// The sum of the rows of the features around one corner.
    #[inline(always)]
    fn around(&self, cpu: impl Cpu, features: &Features, corner: usize) -> [i8; WIDTH] {
        macro_rules! sum {
            ($first:literal $($rest:literal)*) => {{
                let sum = self.rows[features.around(corner, $first)].0;
                $(let sum = cpu.add_bytes(sum, self.rows[features.around(corner, $rest)].0);)*
                sum
            }};
        }
        // Sums saturate at the limits of a byte, so their order matters. This order treats both
        // edges alike.
        let edges = cpu.add_bytes(sum!(6 7 8 9 10), sum!(11 12 13 14 15));
        cpu.add_bytes(edges, sum!(0 1 2 3 4 5 16 17 18))
    }
}

impl Head {
    #[inline(always)]
    fn value(&self, cpu: impl Cpu, inputs: [[i16; 2]; WIDTH / 2]) -> i32 {
        let mut sums: [[i32; 8]; 2] = cast(self.biases);
        for (pair, weights) in inputs.into_iter().zip(&self.hidden) {
            let [low, high] = cast(*weights);
            sums = [cpu.add_products(sums[0], pair, low), cpu.add_products(sums[1], pair, high)];
        }
        let sums: [i32; HIDDEN] = cast(sums);
        let mut total = 0;
        for (sum, weight) in sums.into_iter().zip(self.output) {
            total += (sum.max(0) / ROW_ONE) * weight;
        }
        let unit = LAYER_ONE * LAYER_ONE / (OUTPUT_DISCS * DISC);
        (total + unit / 2) >> unit.ilog2()
    }
}
