//! A quantised neural network with one hidden layer. Its inputs are one-hot, so that layer is a sum of rows of weights.
//!
//! That takes only additions of small integers, so it is fast, and every processor gets the same answer.

use fearless_simd::{i8x64, i16x32, i32x16, prelude::*};

/// The hidden layer is made of blocks of this many units.
pub const BLOCK: usize = 64;
/// A stored weight of this size stands for 1.
pub const UNIT: f32 = 64.0;
/// Output weights are finer than the others by this factor.
pub const OUTPUT_SCALE: f32 = 0.25;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const BLOCKS: usize>([[i8; BLOCK]; BLOCKS]);

#[derive(Clone)]
pub struct Network<const BLOCKS: usize> {
    rows: Vec<Row<BLOCKS>>,
}

/// The hidden layer, before the ReLU cuts off negative sums.
#[derive(Clone, Copy)]
pub struct Sums<S: Simd, const BLOCKS: usize>(pub [[i16x32<S>; 2]; BLOCKS]);

impl<S: Simd, const BLOCKS: usize> Sums<S, BLOCKS> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Sums([[i16x32::splat(simd, 0); 2]; BLOCKS])
    }
}

impl<const BLOCKS: usize> Network<BLOCKS> {
    pub fn new(weights: &[u8], rows: usize) -> Self {
        assert_eq!(weights.len(), rows * BLOCKS * BLOCK, "the weights were trained for other features");
        let blocks = weights.as_chunks::<BLOCK>().0.as_chunks::<BLOCKS>().0;
        let to_row = |row: &[[u8; BLOCK]; BLOCKS]| Row(row.map(|block| block.map(u8::cast_signed)));
        Network { rows: blocks.iter().map(to_row).collect() }
    }

    /// Adds these rows of weights to the hidden layer.
    #[inline(always)]
    pub fn add<S: Simd>(&self, simd: S, mut sums: Sums<S, BLOCKS>, rows: &[u16]) -> Sums<S, BLOCKS> {
        for &row in rows {
            for (sum, block) in sums.0.iter_mut().zip(&self.rows[usize::from(row)].0) {
                let (low, high) = i8x64::load_array_ref(simd, block).widen();
                *sum = [sum[0] + low, sum[1] + high];
            }
        }
        sums
    }

    /// The output whose weights are in this row.
    #[inline(always)]
    pub fn output<S: Simd>(&self, simd: S, sums: &Sums<S, BLOCKS>, row: usize) -> f32 {
        let mut total = i32x16::splat(simd, 0);
        for (sum, block) in sums.0.iter().zip(&self.rows[row].0) {
            let (low, high) = i8x64::load_array_ref(simd, block).widen();
            total += sum[0].max(0).pairwise_dot_product(low) + sum[1].max(0).pairwise_dot_product(high);
        }
        total.reduce_sum() as f32 * (OUTPUT_SCALE / (UNIT * UNIT))
    }
}

/// Close to e^x for small x. Unlike `f32::exp` it gives the same bits on every platform.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    // Squaring eight times gives (1 + x/256)^256.
    (0..8).fold(1.0 + x.max(-24.0) / 256.0, |power, _| power * power)
}

/// Turns scores into chances that add up to 1. A `sharpness` above 1 favours the best.
#[inline(always)]
pub fn softmax(scores: &mut [f32], sharpness: f32) {
    let best = scores.iter().fold(f32::MIN, |best, &score| if score > best { score } else { best });
    let mut total = 0.0;
    for score in scores.iter_mut() {
        *score = exp(sharpness * (*score - best));
        total += *score;
    }

    let scale = 1.0 / total;
    for score in scores {
        *score *= scale;
    }
}
