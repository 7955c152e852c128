//! Move generation for any processor.

use super::{
    Cpu,
    rays::{INSIDE, RAYS, STEPS},
};
use crate::reversi::Square;

/// Plain 64-bit arithmetic.
#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn legal(self, own: u64, other: u64) -> u64 {
        legal(own, other)
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        flips(own, other, square)
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The squares where `own` may move.
#[inline]
pub fn legal(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    for line in 0..4 {
        let step = STEPS[line];
        let through = other & INSIDE[line];
        let mut up = 0;
        let mut down = 0;
        for _ in 0..6 {
            up = ((up | own) << step) & through;
            down = ((down | own) >> step) & through;
        }
        ends |= up << step | down >> step;
    }
    ends & !(own | other)
}

/// The discs that `own` flips by moving to the empty `square`.
#[inline]
pub fn flips(own: u64, other: u64, square: Square) -> u64 {
    let rays = &RAYS[square.index()];
    let mut flips = 0;
    for line in 0..4 {
        // A run ends at the nearest square that is not the opponent's, and flips if that is ours.
        let up = rays.up[line];
        let down = rays.down[line];
        let stops = up & !other;
        let end = stops & stops.wrapping_neg() & own;
        flips |= up & end.saturating_sub(1);
        let end = (1 << (down & !other | 1).ilog2()) & down & own;
        flips |= down & (end << 1).wrapping_neg();
    }
    flips
}
