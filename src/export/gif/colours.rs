//! One palette for a whole animation, which grows as frames bring new colours.

use std::cmp::Reverse;

use fnv::FnvHashMap;

type Rgb = [u8; 3];
pub(super) type Pixel = [u8; 4];
/// A pixel as one number, red first, which is quicker to hash.
type PackedPixel = u32;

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
    known: FnvHashMap<PackedPixel, u8>,
    /// How many pixels of the picture have each colour.
    counts: FnvHashMap<PackedPixel, usize>,
}

impl GifPalette {
    pub(super) fn new() -> Self {
        Self { entries: vec![[0; 3]], known: FnvHashMap::default(), counts: FnvHashMap::default() }
    }

    pub(super) fn table(&self) -> &[u8] {
        self.entries.as_flattened()
    }

    /// Notes that the pixels `new` have taken the place of `old` in the picture.
    pub(super) fn count_change(&mut self, old: &[Pixel], new: &[Pixel]) {
        runs(old).for_each(|(colour, length)| *self.counts.entry(colour).or_default() -= length);
        runs(new).for_each(|(colour, length)| *self.counts.entry(colour).or_default() += length);
    }

    /// Gives every colour of the picture an entry, and returns whether one has got another than it
    /// had. The fills of a `still` picture get the truest.
    pub(super) fn take_in_picture(&mut self, still: bool) -> bool {
        let is_fill = |count| still && count >= FILL;
        self.counts.retain(|_, count| *count > 0);
        let counts = self.counts.iter().map(|(&colour, &count)| (colour, count));
        let due =
            counts.filter(|(colour, count)| is_fill(*count) || !self.known.contains_key(colour));
        let mut due = Vec::from_iter(due);
        due.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut has_moved = false;
        for (colour, count) in due {
            let [red, green, blue, _] = colour.to_be_bytes();
            let entry = self.entry_for([red, green, blue], is_fill(count));
            has_moved |= self.known.insert(colour, entry).is_some_and(|old| old != entry);
        }
        has_moved
    }

    /// Writes the entry of each of these pixels of the picture.
    pub(super) fn index(&self, pixels: &[Pixel], entries: &mut [u8]) {
        let mut start = 0;
        for (colour, length) in runs(pixels) {
            entries[start..][..length].fill(self.known[&colour]);
            start += length;
        }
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

/// The colour and the length of each run of equal pixels.
fn runs(pixels: &[Pixel]) -> impl Iterator<Item = (PackedPixel, usize)> {
    pixels.chunk_by(|a, b| a == b).map(|run| (u32::from_be_bytes(run[0]), run.len()))
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
