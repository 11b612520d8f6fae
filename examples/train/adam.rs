//! The Adam optimiser.

use fearless_simd::{Level, dispatch};

use crate::gradient::Row;

/// The decay of the running mean of squared gradients.
const BETA_2: f32 = 0.995;
/// Keeps a row that was seen only once or twice from taking a full step.
const EPSILON: f32 = 0.02;
/// Keeps the averages of unused rows away from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// Rows of weights under the Adam optimiser.
pub struct Adam<const BLOCKS: usize> {
    pub weights: Vec<Row<BLOCKS>>,
    /// A stored weight of this size stands for 1.
    unit: f32,
    mean: Vec<Row<BLOCKS>>,
    mean_square: Vec<Row<BLOCKS>>,
    /// `BETA_2` to the power of the steps taken, for the bias correction.
    beta_2_power: f32,
}

impl<const BLOCKS: usize> Adam<BLOCKS> {
    /// `initial_weight` is called for each weight, with the index of its row.
    pub fn new(rows: usize, unit: f32, mut initial_weight: impl FnMut(usize) -> f32) -> Self {
        let zeros = vec![Row::ZERO; rows];
        let mut weights = zeros.clone();
        for (index, row) in weights.iter_mut().enumerate() {
            row.units_mut().fill_with(|| initial_weight(index));
        }
        Adam { weights, unit, mean: zeros.clone(), mean_square: zeros, beta_2_power: 1.0 }
    }

    /// Steps against the sum of `gradients`, and clears them.
    pub fn descend(&mut self, gradients: &mut [&mut [Row<BLOCKS>]], rate: f32) {
        self.beta_2_power = (self.beta_2_power * BETA_2).max(FLOOR);
        dispatch!(Level::new(), _ => self.step(gradients, rate));
    }

    #[inline(always)]
    fn step(&mut self, gradients: &mut [&mut [Row<BLOCKS>]], rate: f32) {
        let correction = 1.0 / (1.0 - self.beta_2_power);
        // A weight must fit in a signed byte.
        let limit = 127.0 / self.unit;

        for row in 0..self.weights.len() {
            let mut total = Row::<BLOCKS>::ZERO;
            for gradient in gradients.iter_mut() {
                for (sum, term) in total.units_mut().iter_mut().zip(gradient[row].units_mut()) {
                    *sum += std::mem::take(term);
                }
            }

            let moments = self.mean[row].units_mut().iter_mut().zip(self.mean_square[row].units_mut());
            let weights = self.weights[row].units_mut().iter_mut().zip(total.units());
            for ((weight, gradient), (mean, mean_square)) in weights.zip(moments) {
                *mean = 0.9 * *mean + 0.1 * gradient + FLOOR;
                *mean_square = BETA_2 * *mean_square + (1.0 - BETA_2) * gradient * gradient + FLOOR;
                let step = rate * *mean / ((*mean_square * correction).sqrt() + EPSILON);
                *weight = (*weight - step).max(-limit).min(limit);
            }
        }
    }

    /// The weights as they are stored: quantised to signed bytes.
    pub fn rounded(&self) -> Vec<u8> {
        // Adding this leaves the nearest whole number in the lowest bits, which vectorises where a cast does not.
        const ROUNDER: f32 = 12_582_912.0;
        let mut bytes = Vec::with_capacity(self.weights.len() * size_of::<Row<BLOCKS>>() / size_of::<f32>());
        for row in &self.weights {
            bytes.extend(row.units().iter().map(|weight| (weight * self.unit + ROUNDER).to_bits() as u8));
        }
        bytes
    }
}
