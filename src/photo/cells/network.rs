//! The convolutional network that reads one cell. `training/network.py` has the same layers, and
//! writes `weights.bin`.

use std::sync::LazyLock;

use wide::f32x4;

use super::patches::{PATCH, Patch};

/// A blank, nine printed digits and nine handwritten ones.
pub const CLASSES: usize = 19;

/// The logarithms of probabilities, each group up to a constant.
pub struct Logits {
    pub classes: [f32; CLASSES],
    /// That the cell is turned anticlockwise by 0 to 3 quarters.
    pub turns: [f32; 4],
}

/// Channels, kernel, stride and padding. Every layer but the last ends in a ReLU.
const SHAPES: [[usize; 4]; 7] = [
    [16, 5, 2, 2],
    [32, 3, 2, 1],
    [32, 3, 1, 1],
    [64, 3, 2, 1],
    [96, 3, 1, 0],
    [96, 2, 1, 0],
    [CLASSES + 4, 1, 1, 0],
];

/// For each layer: an `f32` scale for each channel, an `f32` bias for each, then `i8` weights by
/// row, column, input and channel.
const WEIGHTS: &[u8] = include_bytes!("../weights.bin");

/// Channels are summed sixteen at a time, in four registers.
type Group = [f32x4; 4];
const GROUP: usize = 16;

struct Layer {
    shape: [usize; 4],
    biases: Vec<Group>,
    /// For each group of channels, the weights of each input in the kernel's window.
    weights: Vec<Vec<Group>>,
}

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut bytes, mut inputs) = (WEIGHTS, 1);
    let layers = SHAPES.map(|shape| {
        let layer = Layer::unpack(shape, inputs, &mut bytes);
        inputs = shape[0];
        layer
    });
    assert!(bytes.is_empty(), "weights.bin is for other layers");
    layers.into()
});

pub fn run(patch: &Patch) -> Logits {
    let (mut values, mut side) = (patch.as_flattened().to_vec(), PATCH);
    for (index, layer) in LAYERS.iter().enumerate() {
        (values, side) = layer.convolve(&values, side);
        if index + 1 < SHAPES.len() {
            (values.iter_mut()).for_each(|v| *v = if *v > 0.0 { *v } else { 0.0 });
        }
    }
    Logits {
        classes: std::array::from_fn(|class| values[class]),
        turns: std::array::from_fn(|turn| values[CLASSES + turn]),
    }
}

impl Layer {
    /// Takes its share off the front of `bytes`.
    fn unpack(shape: [usize; 4], inputs: usize, bytes: &mut &[u8]) -> Layer {
        let [channels, kernel, ..] = shape;
        let (numbers, rest) = bytes.split_at(8 * channels);
        let (quantised, rest) = rest.split_at(kernel * kernel * inputs * channels);
        *bytes = rest;
        let number = |index: usize| f32::from_le_bytes(numbers.as_chunks().0[index]);
        let group = |first: usize, value: &dyn Fn(usize) -> f32| -> Group {
            let lane = |channel| {
                if channel < channels {
                    value(channel)
                } else {
                    0.0
                }
            };
            [0, 4, 8, 12].map(|at| f32x4::new([0, 1, 2, 3].map(|i| lane(first + at + i))))
        };
        let weights_from = |first: usize| {
            let scaled = |row: &[u8]| group(first, &|c| f32::from(row[c] as i8) * number(c));
            quantised.chunks_exact(channels).map(scaled).collect()
        };
        let firsts = (0..channels).step_by(GROUP);
        Layer {
            shape,
            weights: firsts.clone().map(weights_from).collect(),
            biases: (firsts.map(|first| group(first, &|c| number(channels + c)))).collect(),
        }
    }

    /// Values go by row, column and channel. Returns the output and its side.
    fn convolve(&self, input: &[f32], side: usize) -> (Vec<f32>, usize) {
        let [_, kernel, stride, padding] = self.shape;
        let inputs = input.len() / (side * side);
        let output_side = (side + 2 * padding - kernel) / stride + 1;
        let mut output = Vec::with_capacity(output_side * output_side * self.biases.len() * GROUP);
        // The window's taps that fall inside the input, along one axis.
        let taps = |at: usize| padding.saturating_sub(at)..kernel.min(side + padding - at);
        let mut active = vec![(0, 0.0); kernel * kernel * inputs];

        for y in (0..output_side).map(|y| y * stride) {
            for x in (0..output_side).map(|x| x * stride) {
                // A ReLU leaves most inputs at 0. Listing the rest, with no branch, skips them.
                let mut count = 0;
                let columns = taps(x);
                for row in taps(y) {
                    let start = ((y + row - padding) * side + x + columns.start - padding) * inputs;
                    let first_tap = (row * kernel + columns.start) * inputs;
                    for (tap, &value) in
                        (first_tap..).zip(&input[start..][..columns.len() * inputs])
                    {
                        active[count] = (tap, value);
                        count += usize::from(value != 0.0);
                    }
                }
                for (&biases, weights) in self.biases.iter().zip(&self.weights) {
                    let mut sums = biases;
                    for &(tap, value) in &active[..count] {
                        for (sum, &weight) in sums.iter_mut().zip(&weights[tap]) {
                            *sum += weight * f32x4::splat(value);
                        }
                    }
                    output.extend_from_slice(sums.map(f32x4::to_array).as_flattened());
                }
            }
        }
        (output, output_side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layer_convolves_as_the_definition_says() {
        let (mut side, mut inputs) = (PATCH, 1);
        for layer in LAYERS.iter() {
            let [channels, kernel, stride, padding] = layer.shape;
            let input: Vec<f32> = (0..side * side * inputs)
                .map(|index| (index as f32 * 0.37).sin().max(0.0))
                .collect();
            let (output, output_side) = layer.convolve(&input, side);
            let lane =
                |group: &Group, channel: usize| group[channel / 4 % 4].to_array()[channel % 4];

            for (place, pixel) in output.chunks(layer.biases.len() * GROUP).enumerate() {
                let (top, left) = (place / output_side * stride, place % output_side * stride);
                for (channel, &actual) in pixel[..channels].iter().enumerate() {
                    let mut expected = lane(&layer.biases[channel / GROUP], channel);
                    for (tap, weights) in layer.weights[channel / GROUP].iter().enumerate() {
                        let y = (top + tap / inputs / kernel).wrapping_sub(padding);
                        let x = (left + tap / inputs % kernel).wrapping_sub(padding);
                        if x < side && y < side {
                            let value = input[(y * side + x) * inputs + tap % inputs];
                            expected += value * lane(weights, channel);
                        }
                    }
                    assert!((actual - expected).abs() < 1e-3, "{actual} for {expected}");
                }
            }
            (side, inputs) = (output_side, channels);
        }
        assert_eq!(side, 1);
    }
}
