//! What a cell seems to hold, as probabilities.

use std::array::from_fn;

use super::network::CLASSES;
use crate::photo::statistics::index_of_greatest;

#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// The probability of a blank, then of each digit.
    pub values: [f32; 10],
    /// The probability that its digit, if it has one, is handwritten.
    pub pen: f32,
}

impl Belief {
    pub(super) const BLANK: Belief = Belief {
        values: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        pen: 0.5,
    };

    pub(super) fn of(logits: [f32; CLASSES]) -> Belief {
        let classes = softmax(logits);
        let (print, pen) = (&classes[1..10], &classes[10..]);
        let (printed, written) = (print.iter().sum::<f32>(), pen.iter().sum::<f32>());
        Belief {
            values: from_fn(|v| {
                if v == 0 {
                    classes[0]
                } else {
                    print[v - 1] + pen[v - 1]
                }
            }),
            pen: (written + 1e-12) / (printed + written + 2e-12),
        }
    }

    pub fn filled(&self) -> f32 {
        (1.0 - self.values[0]).max(0.0)
    }

    pub fn written(&self) -> f32 {
        self.filled() * self.pen
    }

    pub fn printed(&self) -> f32 {
        self.filled() * (1.0 - self.pen)
    }

    /// Multiplies the odds of print, and of handwriting, against a blank.
    pub(super) fn reweigh(&mut self, print: f32, pen: f32) {
        let weight = print * (1.0 - self.pen) + pen * self.pen;
        self.pen *= pen / weight;
        self.values[1..].iter_mut().for_each(|p| *p *= weight);
        let total: f32 = self.values.iter().sum();
        self.values = self.values.map(|p| p / total);
    }

    /// Takes a second opinion on which digit it is, but not on whether there is one.
    pub(super) fn consult(&mut self, other: &Belief) {
        const TRUST: f32 = 0.55;
        let blend = |digit: usize| {
            let [own, others] = [&*self, other].map(|belief| (belief.values[digit] + 1e-9).ln());
            own + TRUST * (others - own)
        };
        let (filled, digits) = (
            self.filled(),
            softmax::<9>(from_fn(|index| blend(index + 1))),
        );
        self.values[1..].copy_from_slice(&digits.map(|share| share * filled));
    }
}

pub fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let greatest = logits[index_of_greatest(logits)];
    let weights = logits.map(|logit| (logit - greatest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
