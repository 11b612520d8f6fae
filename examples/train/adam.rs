//! The Adam optimiser, with decoupled weight decay.

use bondi::internals::ai::learning::{Row, WIDTH};
use fearless_simd::{Level, dispatch};

use crate::gradient::ZERO_ROW;

/// The decay of the running mean of gradients.
const BETA_1: f32 = 0.9;
/// The decay of the running mean of squared gradients.
const BETA_2: f32 = 0.995;
/// Keeps a row that was seen only once or twice from taking a full step.
const EPSILON: f32 = 0.02;
/// Keeps the averages of unused rows away from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;
/// Draws weights towards zero, so that rows which are seldom used hold no noise, and the files compress well.
const WEIGHT_DECAY: f32 = 0.001;
/// A weight must fit in a signed byte.
const LARGEST_WEIGHT: f32 = 127.0;

/// Rows of weights, on the scale that they are stored in.
pub struct Adam {
    pub weights: Vec<Row>,
    mean: Vec<Row>,
    mean_square: Vec<Row>,
    /// `BETA_2` to the power of the steps taken, for the bias correction.
    beta_2_power: f32,
}

impl Adam {
    /// `initial_weight` is called for each weight, with the index of its row.
    pub fn new(rows: usize, mut initial_weight: impl FnMut(usize) -> f32) -> Adam {
        let zeros = vec![ZERO_ROW; rows];
        let mut weights = zeros.clone();
        for (index, row) in weights.iter_mut().enumerate() {
            row.0.fill_with(|| initial_weight(index));
        }
        Adam { weights, mean: zeros.clone(), mean_square: zeros, beta_2_power: 1.0 }
    }

    /// Steps against the sum of `gradients`, and clears them. No weight moves by much more than `rate`.
    pub fn descend(&mut self, gradients: &mut [&mut [Row]], rate: f32) {
        self.beta_2_power = (self.beta_2_power * BETA_2).max(FLOOR);
        dispatch!(Level::new(), _ => self.step(gradients, rate));
    }

    #[inline(always)]
    fn step(&mut self, gradients: &mut [&mut [Row]], rate: f32) {
        let correction = 1.0 / (1.0 - self.beta_2_power);
        let kept_share = 1.0 - WEIGHT_DECAY * rate;

        for row in 0..self.weights.len() {
            let mut total = ZERO_ROW;
            for gradient in gradients.iter_mut() {
                for (sum, term) in total.0.iter_mut().zip(&mut gradient[row].0) {
                    *sum += std::mem::take(term);
                }
            }

            let moments = self.mean[row].0.iter_mut().zip(&mut self.mean_square[row].0);
            let weights = self.weights[row].0.iter_mut().zip(&total.0);
            for ((weight, gradient), (mean, mean_square)) in weights.zip(moments) {
                *mean = BETA_1 * *mean + (1.0 - BETA_1) * gradient + FLOOR;
                *mean_square = BETA_2 * *mean_square + (1.0 - BETA_2) * gradient * gradient + FLOOR;
                let step = rate * *mean / ((*mean_square * correction).sqrt() + EPSILON);
                *weight = (kept_share * *weight - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }

    /// The weights as they are stored: rounded to signed bytes.
    pub fn rounded(&self) -> Vec<u8> {
        // Adding this leaves the nearest whole number in the lowest bits, which vectorises where a cast does not.
        const ROUNDER: f32 = 12_582_912.0;
        let mut bytes = Vec::with_capacity(self.weights.len() * WIDTH);
        for row in &self.weights {
            bytes.extend(row.0.iter().map(|weight| (weight + ROUNDER).to_bits() as u8));
        }
        bytes
    }
}
