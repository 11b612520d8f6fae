//! Gradients of one hidden layer. No sum is reordered or fused, so every processor gets the same bits.

use bondi::internals::ai::learning::{BLOCK, OUTPUT_SCALE, Sums, UNIT};
use fearless_simd::{f32x16, i16x32, prelude::*};

const LANES: usize = 16;
const PARTS: usize = BLOCK / LANES;

/// One row of weights, or of their gradients.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const BLOCKS: usize>(pub [[[f32; LANES]; PARTS]; BLOCKS]);

impl<const BLOCKS: usize> Row<BLOCKS> {
    pub const ZERO: Self = Row([[[0.0; LANES]; PARTS]; BLOCKS]);

    #[inline(always)]
    pub fn units(&self) -> &[f32] {
        self.0.as_flattened().as_flattened()
    }

    #[inline(always)]
    pub fn units_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }
}

/// A hidden layer's sums, kept until the round's end shows what to learn from them.
#[derive(Clone, Copy)]
pub struct Activations<const BLOCKS: usize>([[[i16; 32]; 2]; BLOCKS]);

impl<const BLOCKS: usize> Activations<BLOCKS> {
    #[inline(always)]
    pub fn of<S: Simd>(sums: &Sums<S, BLOCKS>) -> Self {
        let mut hidden = [[[0; 32]; 2]; BLOCKS];
        for (stored, sum) in hidden.as_flattened_mut().iter_mut().zip(sums.0.as_flattened()) {
            sum.store_array(stored);
        }
        Activations(hidden)
    }
}

/// The gradient at a hidden layer, which is also that of each row of weights that was summed into it.
#[derive(Clone, Copy)]
pub struct HiddenGradient<S: Simd, const BLOCKS: usize>([[f32x16<S>; PARTS]; BLOCKS]);

impl<S: Simd, const BLOCKS: usize> HiddenGradient<S, BLOCKS> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        HiddenGradient([[f32x16::splat(simd, 0.0); PARTS]; BLOCKS])
    }

    /// Adds the gradient that one output's `error` gives the hidden layer, and adds to that output's own `gradient`.
    #[inline(always)]
    pub fn backpropagate(
        &mut self,
        simd: S,
        hidden: &Activations<BLOCKS>,
        output: &Row<BLOCKS>,
        gradient: &mut Row<BLOCKS>,
        error: f32,
    ) {
        let error = f32x16::splat(simd, error * OUTPUT_SCALE);
        let zero = f32x16::splat(simd, 0.0);

        for block in 0..BLOCKS {
            for half in 0..2 {
                let (low, high) = i16x32::load_array_ref(simd, &hidden.0[block][half]).max(0).widen();
                for (part, sums) in [(2 * half, low), (2 * half + 1, high)] {
                    let units: f32x16<S> = sums.to_float();
                    let stored = &mut gradient.0[block][part];
                    (f32x16::load_array_ref(simd, stored) + units * error * (1.0 / UNIT)).store_array(stored);

                    // The ReLU passes the gradient only where a unit was positive.
                    let weights = f32x16::load_array_ref(simd, &output.0[block][part]);
                    self.0[block][part] += units.simd_gt(zero).select(weights * error, zero);
                }
            }
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, &term) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *sum += term;
        }
    }

    /// Adds this to each of these `rows` of `gradient`.
    #[inline(always)]
    pub fn add_to(&self, simd: S, gradient: &mut [Row<BLOCKS>], rows: &[u16]) {
        for &row in rows {
            for (stored, &term) in gradient[usize::from(row)].0.as_flattened_mut().iter_mut().zip(self.0.as_flattened())
            {
                (f32x16::load_array_ref(simd, stored) + term).store_array(stored);
            }
        }
    }
}
