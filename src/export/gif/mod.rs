//! Pages as the frames of an animated GIF, each holding only what differs from the one before.

mod colours;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::encoder_failed;
use super::maker::MAKER;
use super::page::ExportPage;
use super::raster::rasterise;
use crate::engine::Problem;
use colours::{GifPalette, UNCHANGED};

/// The shortest delay of a frame, in hundredths of a second. Browsers slow a shorter frame down.
const SHORTEST: u16 = 2;

pub(super) struct Animation {
    colours: GifPalette,
    /// The picture so far, as entries of the palette.
    shown: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

impl Animation {
    pub(super) fn new() -> Self {
        Self { colours: GifPalette::new(), shown: Vec::new(), frames: Vec::new() }
    }

    /// Appends `page` as a frame that lasts `seconds`. All pages have one size; a `still` one gets
    /// truer colours.
    pub(super) fn show(&mut self, page: &ExportPage, seconds: f32, still: bool) {
        let pixmap = rasterise(page, 1.0);
        let next = self.colours.index(pixmap.data().as_chunks().0, still);
        self.shown.resize(next.len(), UNCHANGED);
        let delay = ((seconds * 100.0).round() as u16).max(SHORTEST);
        if let Some(frame) = difference(&self.shown, &next, pixmap.width() as usize) {
            self.frames.push(Frame { delay, ..frame });
        } else if let Some(last) = self.frames.last_mut() {
            last.delay = last.delay.saturating_add(delay);
        }
        self.shown = next;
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

/// The smallest frame that turns one picture into the other, compressed.
fn difference(old: &[u8], new: &[u8], width: usize) -> Option<Frame<'static>> {
    let rows: Vec<_> = old.chunks(width).zip(new.chunks(width)).collect();
    let top = rows.iter().position(|(old, new)| old != new)?;
    let rows = &rows[top..=rows.iter().rposition(|(old, new)| old != new)?];
    let column_differs = |&x: &usize| rows.iter().any(|(old, new)| old[x] != new[x]);
    let columns = (0..width).find(column_differs)?..=(0..width).rfind(column_differs)?;

    let mut buffer = Vec::new();
    for (old, new) in rows {
        for x in columns.clone() {
            // An unchanged pixel may be written either way: carrying on a run compresses best.
            let carries_on = buffer.last() == Some(&new[x])
                && old[x.saturating_sub(3)..=x] != new[x.saturating_sub(3)..=x];
            buffer.push(if old[x] != new[x] || carries_on { new[x] } else { UNCHANGED });
        }
    }
    let mut frame = Frame {
        left: *columns.start() as u16,
        top: top as u16,
        width: columns.count() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    Some(frame)
}
