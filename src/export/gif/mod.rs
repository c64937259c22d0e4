//! Pictures as the frames of an animated GIF, each holding only what differs from the one before.

mod colours;

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use tiny_skia::Pixmap;

use super::encoder_failed;
use super::maker::MAKER;
use crate::engine::Problem;
use colours::{GifPalette, Pixel, UNCHANGED};

/// The shortest delay of a frame, in hundredths of a second. Browsers slow a shorter frame down.
const SHORTEST: u16 = 2;
/// How many pixels are compared at once, in looking for what has changed.
const STRETCH: usize = 16;
/// The most unchanged pixels through which a run of one colour is carried on.
const MOST_CARRIED: usize = 3;

pub(super) struct Animation {
    colours: GifPalette,
    /// The last picture.
    pixels: Vec<Pixel>,
    /// The last picture, as entries of the palette.
    shown: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

impl Animation {
    pub(super) fn new() -> Self {
        Self {
            colours: GifPalette::new(),
            pixels: Vec::new(),
            shown: Vec::new(),
            frames: Vec::new(),
        }
    }

    /// Appends `picture` as a frame that lasts `seconds`. All pictures are opaque and have one size;
    /// a `still` one gets truer colours.
    pub(super) fn show(&mut self, picture: &Pixmap, seconds: f32, still: bool) {
        let mut changed = self.take_pixels(picture.data().as_chunks().0);
        if self.colours.take_in_picture(still) {
            changed.push(0..self.pixels.len());
        }
        let mut next = self.shown.clone();
        for range in changed {
            self.colours.index(&self.pixels[range.clone()], &mut next[range]);
        }
        let delay = ((seconds * 100.0).round() as u16).max(SHORTEST);
        if let Some(frame) = difference(&self.shown, &next, picture.width() as usize) {
            self.frames.push(Frame { delay, ..frame });
        } else if let Some(last) = self.frames.last_mut() {
            last.delay = last.delay.saturating_add(delay);
        }
        self.shown = next;
    }

    /// Keeps and counts the pixels of the next picture, and returns the ranges that have changed.
    fn take_pixels(&mut self, pixels: &[Pixel]) -> Vec<Range<usize>> {
        if self.pixels.is_empty() {
            (self.pixels, self.shown) = (vec![[0; 4]; pixels.len()], vec![UNCHANGED; pixels.len()]);
            self.colours.count_change(&[], &self.pixels);
        }
        let changed = differing_ranges(&self.pixels, pixels);
        for range in &changed {
            let (old, new) = (&mut self.pixels[range.clone()], &pixels[range.clone()]);
            self.colours.count_change(old, new);
            old.copy_from_slice(new);
        }
        changed
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, Problem> {
        self.encode().map_err(encoder_failed)
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let (width, height) = self.frames.first().map_or((1, 1), |it| (it.width, it.height));
        let mut encoder = Encoder::new(Vec::new(), width, height, self.colours.table())?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.write_raw_extension(Extension::Comment.into(), &[MAKER.as_bytes()])?;
        encoder.into_inner()
    }
}

/// Ranges that hold every pixel in which two pictures differ, and few others.
fn differing_ranges(old: &[Pixel], new: &[Pixel]) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let ((old_stretches, _), (new_stretches, rest)) = (old.as_chunks::<STRETCH>(), new.as_chunks());
    for (index, (old, new)) in old_stretches.iter().zip(new_stretches).enumerate() {
        match ranges.last_mut() {
            _ if old == new => {}
            Some(last) if last.end == index * STRETCH => last.end += STRETCH,
            _ => ranges.push(index * STRETCH..(index + 1) * STRETCH),
        }
    }
    ranges.push(new.len() - rest.len()..new.len());
    ranges
}

/// The smallest frame that turns one picture into the other, compressed.
fn difference(old: &[u8], new: &[u8], width: usize) -> Option<Frame<'static>> {
    let rows: Vec<_> = old.chunks(width).zip(new.chunks(width)).collect();
    let top = rows.iter().position(|(old, new)| old != new)?;
    let rows = &rows[top..=rows.iter().rposition(|(old, new)| old != new)?];
    let (mut left, mut right) = (width, 0);
    for (old, new) in rows {
        if old[..left] != new[..left] {
            left = (0..left).find(|&x| old[x] != new[x])?;
        }
        if old[right..] != new[right..] {
            right = (right..width).rfind(|&x| old[x] != new[x])? + 1;
        }
    }

    let mut buffer = vec![UNCHANGED; rows.len() * (right - left)];
    for ((old, new), line) in rows.iter().zip(buffer.chunks_mut(right - left)) {
        write_changes(&old[left..right], &new[left..right], line);
    }
    let mut frame = Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    Some(frame)
}

/// Writes the pixels of a row that have changed into `line`, which starts as all unchanged.
fn write_changes(old: &[u8], new: &[u8], line: &mut [u8]) {
    let (mut last, mut last_change) = (UNCHANGED, 0);
    for start in (0..line.len()).step_by(STRETCH) {
        let stretches = old[start..].first_chunk::<STRETCH>().zip(new[start..].first_chunk());
        if last == UNCHANGED && stretches.is_some_and(|(old, new)| old == new) {
            continue;
        }
        for x in start..line.len().min(start + STRETCH) {
            last_change = if old[x] == new[x] { last_change } else { x };
            // An unchanged pixel may be written either way: carrying on a run compresses best.
            let carries_on = last == new[x] && x - last_change <= MOST_CARRIED;
            last = if old[x] != new[x] || carries_on { new[x] } else { UNCHANGED };
            line[x] = last;
        }
    }
}
