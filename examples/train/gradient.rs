//! Backpropagation through the layers of a network. No sum is reordered or fused, so every processor gets the same bits.

use std::array;

use bondi::internals::ai::learning::{Activations, DenseLayer, Network, Row, Shape, Units, WIDTH};
use fearless_simd::{f32x16, prelude::*};

pub const ZERO_ROW: Row = Row([0.0; WIDTH]);

/// The weights that a gradient passes back through.
pub struct BackwardWeights {
    /// Each dense layer, transposed: it has a row for each of its units.
    layers: Vec<DenseLayer>,
    outputs: Vec<Row>,
}

impl BackwardWeights {
    pub fn of(network: &Network) -> BackwardWeights {
        let transpose = |layer: &DenseLayer| array::from_fn(|unit| Row(array::from_fn(|input| layer[input].0[unit])));
        BackwardWeights { layers: network.layers.iter().map(transpose).collect(), outputs: network.outputs.clone() }
    }
}

/// The gradient of each weight of a network, in the order of its file.
pub struct Gradient {
    shape: Shape,
    pub rows: Vec<Row>,
}

impl Gradient {
    pub fn new(shape: Shape) -> Gradient {
        Gradient { shape, rows: vec![ZERO_ROW; shape.rows()] }
    }

    /// Learns from the `error` of one output, and returns the gradient of its `inputs`.
    #[inline(always)]
    pub fn through_output<S: Simd>(
        &mut self,
        simd: S,
        weights: &BackwardWeights,
        output: usize,
        inputs: &Activations,
        error: f32,
    ) -> Units<S> {
        let row = self.shape.rows() - self.shape.outputs + output;
        add_to(simd, &mut self.rows[row], inputs.units(simd).times(error));
        Units::load(simd, &weights.outputs[output]).times(error)
    }

    /// Learns from the `errors` of a dense layer's units, and returns the gradient of its `inputs`.
    #[inline(always)]
    pub fn through_layer<S: Simd>(
        &mut self,
        simd: S,
        weights: &BackwardWeights,
        layer: usize,
        inputs: &Activations,
        errors: &Activations,
    ) -> Units<S> {
        let rows = &mut self.rows[self.shape.embedding_rows + layer * WIDTH..][..WIDTH];
        let unit_errors = errors.units(simd);
        for input in inputs.active_units() {
            add_to(simd, &mut rows[input], unit_errors.times(inputs.values.0[input]));
        }

        let mut input_errors = Units::zero(simd);
        input_errors.add_layer(simd, &weights.layers[layer], errors);
        input_errors
    }

    /// Learns from the `errors` of the sum of these `rows` of the embedding, which are counted from `first_row`.
    #[inline(always)]
    pub fn through_embedding<S: Simd>(&mut self, simd: S, first_row: usize, rows: &[u16], errors: Units<S>) {
        let embedding = &mut self.rows[first_row..];
        for &row in rows {
            add_to(simd, &mut embedding[usize::from(row)], errors);
        }
    }
}

/// The `errors` before a ReLU, which passes them only where its `outputs` were positive.
#[inline(always)]
pub fn through_relu<S: Simd>(simd: S, outputs: &Activations, mut errors: Units<S>) -> Activations {
    for (error, output) in errors.0.iter_mut().zip(outputs.units(simd).0) {
        *error = output.simd_gt(0.0).select(*error, f32x16::splat(simd, 0.0));
    }

    let mut values = ZERO_ROW;
    errors.store(&mut values);
    Activations { values, active: outputs.active }
}

#[inline(always)]
fn add_to<S: Simd>(simd: S, row: &mut Row, mut units: Units<S>) {
    units += Units::load(simd, row);
    units.store(row);
}
