//! The layers that both neural networks are built from. Each has 64 units, and its weights are stored as signed bytes.
//!
//! The inputs are one-hot, so a first layer is a sum of rows of weights: an embedding. A later layer is dense, but
//! skips the inputs that the ReLU cut off. No sum is reordered or fused, so every processor gets the same answer.

use std::{iter, ops::AddAssign};

use fearless_simd::{f32x16, i8x64, i16x32, prelude::*};

/// The units of a layer, and so the weights in a row.
pub const WIDTH: usize = 64;
const LANES: usize = 16;
/// A stored weight of this size stands for 1 in an embedding.
const EMBEDDING_UNIT: f32 = 64.0;
/// A stored weight of this size stands for 1 in a dense layer or an output.
const DENSE_UNIT: f32 = 256.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct EmbeddingRow([i8; WIDTH]);

/// A number for each unit of a layer, in memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

/// A number for each unit of a layer, in vector registers.
#[derive(Clone, Copy)]
pub struct Units<S: Simd>(pub [f32x16<S>; WIDTH / LANES]);

/// A layer's units after the ReLU.
#[derive(Clone, Copy)]
pub struct Activations {
    pub values: Row,
    /// One bit for each unit that was positive. The others are zero.
    pub active: u64,
}

/// A dense layer has a row of weights for each input.
pub type DenseLayer = [Row; WIDTH];

/// How many rows of each kind a file of weights holds, in this order.
#[derive(Clone, Copy)]
pub struct Shape {
    pub embedding_rows: usize,
    pub dense_layers: usize,
    pub outputs: usize,
}

#[derive(Clone)]
pub struct Network {
    embedding: Vec<EmbeddingRow>,
    pub layers: Vec<DenseLayer>,
    pub outputs: Vec<Row>,
}

impl Shape {
    pub const fn rows(self) -> usize {
        self.embedding_rows + self.dense_layers * WIDTH + self.outputs
    }
}

impl Network {
    pub fn new(weights: &[u8], shape: Shape) -> Network {
        assert_eq!(weights.len(), shape.rows() * WIDTH, "the weights were trained for other features");
        let (embedding, dense) = weights.as_chunks::<WIDTH>().0.split_at(shape.embedding_rows);

        let to_floats = |row: &[u8; WIDTH]| Row(row.map(|weight| f32::from(weight.cast_signed()) / DENSE_UNIT));
        let dense: Vec<Row> = dense.iter().map(to_floats).collect();
        let (layers, outputs) = dense.split_at(shape.dense_layers * WIDTH);

        Network {
            embedding: embedding.iter().map(|row| EmbeddingRow(row.map(u8::cast_signed))).collect(),
            layers: layers.as_chunks().0.to_vec(),
            outputs: outputs.to_vec(),
        }
    }

    /// The sum of these `rows` of the embedding, which are counted from `first_row`.
    #[inline(always)]
    pub fn embed<S: Simd>(&self, simd: S, first_row: usize, rows: &[u16]) -> Units<S> {
        let embedding = &self.embedding[first_row..];
        let mut low_sum = i16x32::splat(simd, 0);
        let mut high_sum = low_sum;
        for &row in rows {
            let (low, high) = i8x64::load_array_ref(simd, &embedding[usize::from(row)].0).widen();
            low_sum += low;
            high_sum += high;
        }

        let (first, second) = low_sum.widen();
        let (third, fourth) = high_sum.widen();
        Units([first.to_float(), second.to_float(), third.to_float(), fourth.to_float()]).times(1.0 / EMBEDDING_UNIT)
    }

    #[inline(always)]
    pub fn output<S: Simd>(&self, simd: S, output: usize, inputs: &Activations) -> f32 {
        let [a, b, c, d] = Units::load(simd, &self.outputs[output]).0;
        let [w, x, y, z] = inputs.units(simd).0;
        ((a * w + b * x) + (c * y + d * z)).reduce_sum()
    }
}

impl<S: Simd> Units<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Units([f32x16::splat(simd, 0.0); WIDTH / LANES])
    }

    #[inline(always)]
    pub fn load(simd: S, row: &Row) -> Self {
        let parts = row.0.as_chunks::<LANES>().0;
        Units([
            f32x16::load_array_ref(simd, &parts[0]),
            f32x16::load_array_ref(simd, &parts[1]),
            f32x16::load_array_ref(simd, &parts[2]),
            f32x16::load_array_ref(simd, &parts[3]),
        ])
    }

    #[inline(always)]
    pub fn store(self, row: &mut Row) {
        for (part, stored) in self.0.iter().zip(row.0.as_chunks_mut::<LANES>().0) {
            part.store_array(stored);
        }
    }

    #[inline(always)]
    pub fn times(self, factor: f32) -> Self {
        let [a, b, c, d] = self.0;
        Units([a * factor, b * factor, c * factor, d * factor])
    }

    /// Adds what a dense `layer` makes of its `inputs`.
    #[inline(always)]
    pub fn add_layer(&mut self, simd: S, layer: &DenseLayer, inputs: &Activations) {
        for input in inputs.active_units() {
            *self += Units::load(simd, &layer[input]).times(inputs.values.0[input]);
        }
    }

    #[inline(always)]
    pub fn relu(mut self) -> Activations {
        let mut active = 0;
        for (index, part) in self.0.iter_mut().enumerate() {
            let is_positive = part.simd_gt(0.0);
            active |= is_positive.to_bitmask() << (index * LANES);
            *part = is_positive.select(*part, f32x16::splat(part.simd, 0.0));
        }

        let mut values = Row([0.0; WIDTH]);
        self.store(&mut values);
        Activations { values, active }
    }
}

impl<S: Simd> AddAssign for Units<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        let [a, b, c, d] = self.0;
        let [w, x, y, z] = other.0;
        self.0 = [a + w, b + x, c + y, d + z];
    }
}

impl Activations {
    pub const ZERO: Activations = Activations { values: Row([0.0; WIDTH]), active: 0 };

    #[inline(always)]
    pub fn units<S: Simd>(&self, simd: S) -> Units<S> {
        Units::load(simd, &self.values)
    }

    #[inline(always)]
    pub fn active_units(&self) -> impl Iterator<Item = usize> + use<> {
        let mut remaining = self.active;
        iter::from_fn(move || {
            let unit = (remaining != 0).then_some(remaining.trailing_zeros() as usize)?;
            remaining &= remaining - 1;
            Some(unit)
        })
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
