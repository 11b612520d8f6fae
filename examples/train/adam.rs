use fearless_simd::{Level, dispatch};

use crate::vector::Row;

const MEMORY: f32 = 0.995;
/// Keeps a row that was seen only once or twice from taking a full step.
const DAMPING: f32 = 0.02;
/// Keeps the averages of unused rows away from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// Rows of weights under the Adam optimiser.
pub struct Adam<const BLOCKS: usize> {
    pub weights: Vec<Row<BLOCKS>>,
    /// A stored weight of this size stands for 1.
    unit: f32,
    mean: Vec<Row<BLOCKS>>,
    square: Vec<Row<BLOCKS>>,
    /// What is left of the zero that `square` started from.
    start: f32,
}

impl<const BLOCKS: usize> Adam<BLOCKS> {
    /// `first` gives a starting weight for a row.
    pub fn new(rows: usize, unit: f32, mut first: impl FnMut(usize) -> f32) -> Self {
        let zeros = vec![Row::ZERO; rows];
        let mut weights = zeros.clone();
        weights.iter_mut().enumerate().for_each(|(index, row)| row.units_mut().fill_with(|| first(index)));
        Adam { weights, unit, mean: zeros.clone(), square: zeros, start: 1.0 }
    }

    /// Steps against the sum of `gradients`, and clears them.
    pub fn descend(&mut self, gradients: &mut [&mut [Row<BLOCKS>]], rate: f32) {
        self.start = (self.start * MEMORY).max(FLOOR);
        dispatch!(Level::new(), _ => self.step(gradients, rate));
    }

    #[inline(always)]
    fn step(&mut self, gradients: &mut [&mut [Row<BLOCKS>]], rate: f32) {
        let (correction, limit) = (1.0 / (1.0 - self.start), 127.0 / self.unit);
        for row in 0..self.weights.len() {
            let mut slopes = Row::<BLOCKS>::ZERO;
            for gradient in gradients.iter_mut() {
                for (sum, term) in slopes.units_mut().iter_mut().zip(gradient[row].units_mut()) {
                    *sum += std::mem::take(term);
                }
            }
            let moments = self.mean[row].units_mut().iter_mut().zip(self.square[row].units_mut());
            let weights = self.weights[row].units_mut().iter_mut().zip(slopes.units());
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                *mean = 0.9 * *mean + 0.1 * slope + FLOOR;
                *square = MEMORY * *square + (1.0 - MEMORY) * slope * slope + FLOOR;
                let step = rate * *mean / ((*square * correction).sqrt() + DAMPING);
                *weight = (*weight - step).max(-limit).min(limit);
            }
        }
    }

    /// The weights as they are stored.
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
