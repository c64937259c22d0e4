//! Makes `assets/digits.bin`. `scripts/train-digits` installs the fonts and runs it.
//!
//! Each line of standard input is `print` or `hand`, a family's name and the path of a font. The
//! same fonts give the same weights.

#[path = "../../src/vision/blots.rs"]
#[allow(dead_code)]
mod blots;
#[path = "../../src/vision/bytewise.rs"]
mod bytewise;
mod camera;
mod drawings;
#[path = "../../src/vision/features.rs"]
mod features;
mod fonts;
mod learning;
#[path = "../../src/vision/lines.rs"]
mod lines;
#[path = "../../src/vision/network.rs"]
mod network;

use std::error::Error;

use emath::Rect;
use fastrand::Rng;

use drawings::Drawing;
use features::{FEATURES, features};
use fonts::Fonts;
use network::{Network, OTHER};

const SAMPLES: usize = 600_000;
const HELD_BACK: usize = 20_000;

struct Sample {
    features: [f32; FEATURES],
    class: usize,
    /// Whether the sample is handwritten; `None` unless it is a digit.
    is_by_hand: Option<bool>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = std::env::args().nth(1).ok_or("name the file to write")?;
    let fonts = Fonts::listed_in(&std::io::read_to_string(std::io::stdin())?)?;
    let (mut random, mut samples) = (Rng::with_seed(1), Vec::new());
    while samples.len() < HELD_BACK + SAMPLES {
        samples.extend(samples_of(&drawings::any(&fonts, &mut random), &mut random));
    }
    let (held_back, rest) = samples.split_at(HELD_BACK);
    let bytes = learning::to_bytes(&learning::train(rest, &mut random));
    let stored = Network::from_bytes(&bytes);
    let is_right = |it: &&Sample| stored.judge(&it.features).chances[it.class] > 0.5;
    println!(
        "{} of {HELD_BACK} samples that were held back are right",
        held_back.iter().filter(is_right).count()
    );
    Ok(std::fs::write(out, bytes)?)
}

/// The blots of a drawing, found as the program finds them.
fn samples_of(drawing: &Drawing, random: &mut Rng) -> Vec<Sample> {
    let (grey, symbol) = camera::photograph(drawing, random);
    let has_lines_taken_out = random.f32() < 0.3;
    let inked = [grey.clone(), lines::inverted(&grey)];
    let inked = inked.map(|it| {
        if has_lines_taken_out { lines::ink_alone(&it, camera::LINE as usize) } else { it }
    });
    let found = inked.iter().zip([true, false]).flat_map(|(grey, is_ink)| {
        blots::blots(grey, 7.0..=camera::LINE as f32)
            .into_iter()
            .map(move |blot| (grey, is_ink, blot))
    });
    let mut samples = Vec::new();
    for (grey, is_ink, blot) in found {
        let likeness = if is_ink { likeness(blot.bounds, symbol) } else { 0.0 };
        // Ambiguous blots are skipped: a lone stroke may as well be a 1, and most of a digit is
        // neither that digit nor something else.
        let is_stroke = is_ink && blot.bounds.aspect_ratio() < 0.33;
        let class = match drawing.class {
            OTHER if is_stroke || drawing.may_hold_digits && likeness < 0.9 => continue,
            OTHER => OTHER,
            class if likeness > 0.8 => class,
            _ if is_stroke || likeness > 0.55 || random.f32() < 0.6 => continue,
            _ => OTHER,
        };
        let is_by_hand = (class < 10).then_some(drawing.is_by_hand);
        samples.push(Sample { features: features(grey, &blot), class, is_by_hand });
    }
    samples
}

/// The share of their span that two boxes have in common, with some allowance for blur.
fn likeness(one: Rect, other: Rect) -> f32 {
    let allowance = 0.1 * other.height() + 1.0;
    let (shared, span) =
        (one.intersect(other).expand(allowance), one.union(other).expand(allowance));
    (shared.size() / span.size()).min_elem()
}

fn between(random: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * random.f32()
}
