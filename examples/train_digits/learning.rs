//! Gradient descent, one sample at a time, with a rate that falls to nothing.

use fastrand::Rng;

use crate::features::FEATURES;
use crate::network::{CLASSES, HIDDEN, Network, OUTPUTS, WEIGHT_SCALE};
use crate::{Sample, between};

const EPOCHS: usize = 6;
const FIRST_RATE: f32 = 0.006;
/// The share of features that each step does without, so that no answer hangs on a few.
const DROPPED: f32 = 0.1;
/// Label smoothing: the probability that the target spreads over all classes, so that the wrong
/// answers stay in a useful order.
const SMOOTHING: f32 = 0.002;

pub fn train(samples: &[Sample], random: &mut Rng) -> Network {
    let mut network =
        Network { hidden: random_layer(FEATURES, random), output: random_layer(HIDDEN, random) };
    let steps = EPOCHS * samples.len();
    for step in 0..steps {
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        learn(&mut network, &samples[random.usize(..samples.len())], rate, random);
    }
    network
}

pub fn to_bytes(network: &Network) -> Vec<u8> {
    let weights = network.hidden.as_flattened().iter().chain(network.output.as_flattened());
    weights.flat_map(|weight| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes()).collect()
}

fn random_layer<const WIDTH: usize>(inputs: usize, random: &mut Rng) -> Vec<[f32; WIDTH]> {
    let reach = (3.0 / inputs as f32).sqrt();
    (0..=inputs).map(|_| std::array::from_fn(|_| between(random, -reach, reach))).collect()
}

fn learn(network: &mut Network, sample: &Sample, rate: f32, random: &mut Rng) {
    let features =
        sample.features.map(|it| if random.f32() < DROPPED { 0.0 } else { it / (1.0 - DROPPED) });
    let hidden = network.hidden_for(&features);
    let judged = network.judge_hidden(&hidden);
    let errors: [f32; OUTPUTS] = std::array::from_fn(|output| match judged.chances.get(output) {
        Some(chance) => {
            chance
                - SMOOTHING / CLASSES as f32
                - (1.0 - SMOOTHING) * f32::from(output == sample.class)
        }
        None => sample
            .is_by_hand
            .map_or(0.0, |it| 1.0 / (1.0 + (-judged.by_hand).exp()) - f32::from(it)),
    });
    let hidden_errors: [f32; HIDDEN] = std::array::from_fn(|unit| {
        let passed_on =
            network.output[unit].iter().zip(errors).map(|(weight, error)| weight * error);
        if hidden[unit] > 0.0 { passed_on.sum() } else { 0.0 }
    });
    descend(&mut network.output, &hidden, &errors, rate);
    descend(&mut network.hidden, &features, &hidden_errors, rate);
}

fn descend<const WIDTH: usize>(
    rows: &mut [[f32; WIDTH]],
    inputs: &[f32],
    errors: &[f32; WIDTH],
    rate: f32,
) {
    for (row, input) in
        rows.iter_mut().zip(inputs.iter().chain(&[1.0])).filter(|(_, input)| **input != 0.0)
    {
        row.iter_mut().zip(errors).for_each(|(weight, error)| *weight -= rate * input * error);
    }
}
