//! Move generation on bare bitboards: bit 0 is a1 and bit 63 is h8.
//!
//! Hot code is generic over a [`Cpu`]. [`with_best_cpu`] picks one at run time, once for a whole
//! search, and [`compiled_for`] builds each function of that search with its instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod rays;

pub use portable::{Portable, flips, legal};

use super::Square;

/// A move generator for one instruction set. Holding a value proves that the processor has it.
pub trait Cpu: Copy {
    /// The squares where `own` may move.
    fn legal(self, own: u64, other: u64) -> u64;

    /// The discs that `own` flips by moving to the empty `square`.
    fn flips(self, own: u64, other: u64, square: Square) -> u64;

    /// The [`flips`](Cpu::flips) of a legal move, and the squares where the opponent may then move.
    #[inline(always)]
    fn flips_and_replies(self, own: u64, other: u64, square: Square) -> (u64, u64) {
        let flips = self.flips(own, other, square);
        (flips, self.legal(other ^ flips, own | flips | square.bit()))
    }

    /// Adds sixteen pairs of numbers at once, for the evaluation.
    #[inline(always)]
    fn add(self, a: [u16; 16], b: [u16; 16]) -> [u16; 16] {
        std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    /// Adds thirty-two pairs of bytes at once. Each sum saturates at the limits of a byte.
    #[inline(always)]
    fn add_bytes(self, a: [i8; 32], b: [i8; 32]) -> [i8; 32] {
        std::array::from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    /// Each byte, or zero in place of a negative one.
    #[inline(always)]
    fn positive_parts(self, bytes: [i8; 32]) -> [[u16; 16]; 2] {
        bytemuck::cast(bytes.map(|byte| byte.max(0) as u16))
    }

    /// Adds to each sum the dot product of `pair` with that lane's `weights`.
    #[inline(always)]
    fn add_products(self, sums: [i32; 8], pair: [i16; 2], weights: [[i16; 2]; 8]) -> [i32; 8] {
        let product = |lane: usize, at: usize| i32::from(pair[at]) * i32::from(weights[lane][at]);
        std::array::from_fn(|lane| sums[lane] + product(lane, 0) + product(lane, 1))
    }

    /// Starts loading `value` into the cache.
    fn prefetch<T>(self, _value: &T) {}

    /// Calls `work` from a function that may use the instruction set.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Compiles a block, and all that is inlined into it, with the instructions of a [`Cpu`].
macro_rules! compiled_for {
    ($cpu:expr, $body:block) => {
        $crate::reversi::moves::Cpu::enter(
            $cpu,
            #[inline(always)]
            move || $body,
        )
    };
}

/// The fastest [`Cpu`] that this processor supports.
pub enum Best {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable(Portable),
}

impl Best {
    pub fn detect() -> Best {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = avx2::Avx2::detect() {
            return Best::Avx2(cpu);
        }
        Best::Portable(Portable)
    }
}

/// Evaluates an expression with the [`Best`] move generator.
macro_rules! with_best_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::reversi::moves::Best::detect() {
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::moves::Best::Avx2($cpu) => $body,
            $crate::reversi::moves::Best::Portable($cpu) => $body,
        }
    };
}

pub(crate) use {compiled_for, with_best_cpu};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::{Squares, testing::seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_best_generator_agrees_with_the_portable_one([a, b, c, d] in any::<[u64; 4]>()) {
            // Long runs need a crowded board on which one side has few discs.
            for (filled, mine) in [(a, c), (a | b, c), (a | b | d, c & d.rotate_left(7))] {
                let own = filled & mine;
                let other = filled & !mine;
                prop_assert_eq!(with_best_cpu!(|cpu| cpu.legal(own, other)), legal(own, other));
                for square in Squares(!filled) {
                    let best = with_best_cpu!(|cpu| cpu.flips(own, other, square));
                    prop_assert_eq!(best, flips(own, other, square));
                    let best = with_best_cpu!(|cpu| cpu.flips_and_replies(own, other, square));
                    prop_assert_eq!(best, Portable.flips_and_replies(own, other, square));
                }
            }
        }
    }
}
