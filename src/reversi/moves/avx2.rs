//! Move generation with the four lines through a square in the four lanes of a vector.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{
    Cpu,
    rays::{INSIDE, RAYS, STEPS},
};
use crate::reversi::Square;

/// AVX2, with the bit-counting instructions of the same generation.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// Checks the processor. This is the only way to get an `Avx2`, which every `unsafe` block here
    /// relies on.
    pub fn detect() -> Option<Avx2> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Avx2(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn legal(self, own: u64, other: u64) -> u64 {
        // SAFETY: `detect` found AVX2.
        unsafe { union(ends_by_line(spread(own), spread(other))) & !(own | other) }
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        // SAFETY: `detect` found AVX2.
        unsafe { union(flips_by_line(spread(own), spread(other), square)) }
    }

    #[inline(always)]
    fn flips_and_replies(self, own: u64, other: u64, square: Square) -> (u64, u64) {
        // SAFETY: `detect` found AVX2.
        unsafe { flips_and_replies(own, other, square) }
    }

    #[inline(always)]
    fn add(self, a: [u16; 16], b: [u16; 16]) -> [u16; 16] {
        // SAFETY: `detect` found AVX2.
        cast(unsafe { _mm256_add_epi16(cast(a), cast(b)) })
    }

    #[inline(always)]
    fn add_bytes(self, a: [i8; 32], b: [i8; 32]) -> [i8; 32] {
        // SAFETY: `detect` found AVX2.
        cast(unsafe { _mm256_adds_epi8(cast(a), cast(b)) })
    }

    #[inline(always)]
    fn positive_parts(self, bytes: [i8; 32]) -> [[u16; 16]; 2] {
        // SAFETY: `detect` found AVX2.
        unsafe {
            let parts = _mm256_max_epi8(cast(bytes), _mm256_setzero_si256());
            let low = _mm256_castsi256_si128(parts);
            let high = _mm256_extracti128_si256::<1>(parts);
            cast([_mm256_cvtepu8_epi16(low), _mm256_cvtepu8_epi16(high)])
        }
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], pair: [i16; 2], weights: [[i16; 2]; 8]) -> [i32; 8] {
        // SAFETY: `detect` found AVX2.
        cast(unsafe {
            let products = _mm256_madd_epi16(_mm256_set1_epi32(cast(pair)), cast(weights));
            _mm256_add_epi32(cast(sums), products)
        })
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: `self` proves SSE, and a prefetch changes nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { with_features(work) }
    }
}

/// This is quicker than its two halves in turn, because the flips never leave the vector.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_and_replies(own: u64, other: u64, square: Square) -> (u64, u64) {
    let flips = spread_union(flips_by_line(spread(own), spread(other), square));
    let placed = own | square.bit();
    let replier = _mm256_xor_si256(spread(other), flips);
    let mover = _mm256_or_si256(spread(placed), flips);
    let replies = union(ends_by_line(replier, mover)) & !(placed | other);
    (_mm256_extract_epi64::<0>(flips) as u64, replies)
}

/// For each line, the squares just past a run of `other` that begins next to `own`. Those that are
/// empty are the legal moves.
#[inline]
#[target_feature(enable = "avx2")]
fn ends_by_line(own: __m256i, other: __m256i) -> __m256i {
    let step = lanes(&STEPS);
    let stride = _mm256_add_epi64(step, step);
    let through = _mm256_and_si256(other, lanes(&INSIDE));
    // Runs grow by one disc twice, then by two discs twice: six in all.
    macro_rules! ends {
        ($shift:ident) => {{
            let pairs = _mm256_and_si256(through, $shift(through, step));
            let mut run = _mm256_and_si256(through, $shift(own, step));
            run = _mm256_or_si256(run, _mm256_and_si256(through, $shift(run, step)));
            run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, stride)));
            run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, stride)));
            $shift(run, step)
        }};
    }
    _mm256_or_si256(ends!(_mm256_sllv_epi64), ends!(_mm256_srlv_epi64))
}

/// For each line through `square`, the discs that `own` flips by moving there.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_by_line(own: __m256i, other: __m256i, square: Square) -> __m256i {
    let rays = &RAYS[square.index()];

    // Upwards, subtracting one finds the nearest square that stops the run.
    let ray = lanes(&rays.up);
    let stops = _mm256_andnot_si256(other, ray);
    let borrowed = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
    let end = _mm256_andnot_si256(borrowed, _mm256_and_si256(own, ray));
    let open = _mm256_cmpeq_epi64(end, _mm256_setzero_si256());
    let run = _mm256_and_si256(borrowed, _mm256_and_si256(other, ray));
    let up = _mm256_andnot_si256(open, run);

    // Downwards, the nearest stop is the highest bit. It is our disc if our discs on the ray, read
    // as a number, exceed its empty squares.
    let ray = lanes(&rays.down);
    let ours = _mm256_and_si256(own, ray);
    let gaps = _mm256_andnot_si256(_mm256_or_si256(own, other), ray);
    let closed = _mm256_cmpgt_epi64(ours, gaps);
    let step = lanes(&STEPS);
    let mut beyond = _mm256_or_si256(ours, _mm256_srlv_epi64(ours, step));
    let step = _mm256_add_epi64(step, step);
    beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, step));
    let step = _mm256_add_epi64(step, step);
    beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, step));
    let down = _mm256_andnot_si256(beyond, _mm256_and_si256(closed, ray));

    _mm256_or_si256(up, down)
}

/// The same `squares` in every lane.
#[inline]
#[target_feature(enable = "avx2")]
fn spread(squares: u64) -> __m256i {
    _mm256_set1_epi64x(squares as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes(&[a, b, c, d]: &[u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
}

/// The [`union`] of the lanes, in every lane.
#[inline]
#[target_feature(enable = "avx2")]
fn spread_union(lanes: __m256i) -> __m256i {
    let pairs = _mm256_or_si256(lanes, _mm256_shuffle_epi32::<0b01_00_11_10>(lanes));
    _mm256_or_si256(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs))
}
