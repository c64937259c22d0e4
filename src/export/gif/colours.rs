//! One palette for a whole animation, which grows as frames bring new colours.

use std::cmp::Reverse;
use std::collections::HashMap;

type Rgb = [u8; 3];

/// The entry that leaves a pixel as the frame before had it.
pub(super) const UNCHANGED: u8 = 0;

/// A colour with this many pixels in a still frame is a fill, and is kept as exactly as there
/// is room for.
const FILL: usize = 150;
/// How many entries the shades of smoothed edges may fill; the rest wait for later fills.
const MOST_SHADES: usize = 208;
/// The squared distance within which a shade reuses an entry, since fewer shades compress better.
const NEAR: u32 = 28 * 28;

pub(super) struct GifPalette {
    entries: Vec<Rgb>,
    known: HashMap<Rgb, u8>,
}

impl GifPalette {
    pub(super) fn new() -> Self {
        Self { entries: vec![[0; 3]], known: HashMap::new() }
    }

    pub(super) fn table(&self) -> &[u8] {
        self.entries.as_flattened()
    }

    /// The palette index of each pixel. New colours are added to the palette as needed.
    pub(super) fn index(&mut self, pixels: &[[u8; 4]], still: bool) -> Vec<u8> {
        let runs = || pixels.chunk_by(|a, b| a == b).map(|run| (rgb(run[0]), run.len()));
        let mut counts = HashMap::<Rgb, usize>::new();
        runs().for_each(|(colour, length)| *counts.entry(colour).or_default() += length);
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        for (colour, count) in counts {
            let is_fill = still && count >= FILL;
            if is_fill || !self.known.contains_key(&colour) {
                let entry = self.entry_for(colour, is_fill);
                self.known.insert(colour, entry);
            }
        }
        runs().flat_map(|(colour, run)| std::iter::repeat_n(self.known[&colour], run)).collect()
    }

    /// The squared distance within which a fill reuses an entry. It grows as the palette fills, or
    /// the bands of the first frame's sky would leave no entry for the colours of later frames.
    fn fill_tolerance(&self) -> u32 {
        ((self.entries.len() as u32).pow(2) / 3000).pow(2)
    }

    fn entry_for(&mut self, colour: Rgb, is_fill: bool) -> u8 {
        let (tolerance, room) =
            if is_fill { (self.fill_tolerance(), 256) } else { (NEAR, MOST_SHADES) };
        let entries = self.entries.iter().enumerate().skip(1);
        match entries.map(|(index, &entry)| (distance(entry, colour), index)).min() {
            Some((gap, index)) if gap <= tolerance || self.entries.len() >= room => index as u8,
            _ => {
                self.entries.push(colour);
                (self.entries.len() - 1) as u8
            }
        }
    }
}

fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue]
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
