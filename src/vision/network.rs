//! What a blot shows, by a network with one hidden layer. `scripts/train-digits` makes its weights.

use super::features::FEATURES;

/// The network's class for a park's sign. Classes 0 to 9 are the digits.
pub(crate) const PARK_SIGN: usize = 10;
/// The network's class for anything that is neither a digit nor a park's sign.
pub(crate) const OTHER: usize = 11;
pub(super) const CLASSES: usize = 12;
/// How many outputs the network has: one for each class, and then a score for handwriting.
pub(super) const OUTPUTS: usize = CLASSES + 1;
pub(super) const HIDDEN: usize = 192;
/// What a weight is multiplied by to be stored in 16 bits.
pub(super) const WEIGHT_SCALE: f32 = 4096.0;

/// The weights of the network that reads digits. Each layer has a row of weights for each input,
/// and last a row of biases.
pub(super) struct Network {
    pub(super) hidden: Vec<[f32; HIDDEN]>,
    pub(super) output: Vec<[f32; OUTPUTS]>,
}

pub(super) struct Judgement {
    pub(super) chances: [f32; CLASSES],
    /// The log of the odds that a digit was written by hand.
    pub(super) by_hand: f32,
}

impl Network {
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) / WEIGHT_SCALE;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        let (hidden, output) = weights.split_at((FEATURES + 1) * HIDDEN);
        Self { hidden: hidden.as_chunks().0.into(), output: output.as_chunks().0.into() }
    }

    pub(super) fn judge(&self, features: &[f32; FEATURES]) -> Judgement {
        self.judge_hidden(&self.hidden_for(features))
    }

    pub(super) fn hidden_for(&self, features: &[f32; FEATURES]) -> [f32; HIDDEN] {
        layer(&self.hidden, features).map(|sum| sum.max(0.0))
    }

    pub(super) fn judge_hidden(&self, hidden: &[f32; HIDDEN]) -> Judgement {
        let [scores @ .., by_hand] = layer(&self.output, hidden);
        let best = scores.into_iter().fold(f32::MIN, f32::max);
        let odds = scores.map(|score| (score - best).exp());
        let total: f32 = odds.iter().sum();
        Judgement { chances: odds.map(|it| it / total), by_hand }
    }
}

fn layer<const WIDTH: usize>(rows: &[[f32; WIDTH]], inputs: &[f32]) -> [f32; WIDTH] {
    let mut sums = rows[inputs.len()];
    for (row, &input) in rows.iter().zip(inputs).filter(|(_, input)| **input != 0.0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}
