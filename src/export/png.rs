//! A page as a PNG picture.

use png::{ColorType, Encoder, EncodingError};

use super::maker::MAKER;
use super::page::ExportPage;
use super::prose::printable;
use super::raster::rasterise;
use super::{Credits, encoder_failed};
use crate::engine::Problem;
use crate::scene::Bitmap;

/// How many pixels a PNG has to a point: enough to be sharp on a dense screen and on a slide.
const DENSITY: f32 = 2.0;

pub(crate) fn png(page: &ExportPage, credits: Credits) -> Result<Vec<u8>, Problem> {
    let pixmap = rasterise(page, DENSITY);
    let samples: Vec<u8> = pixmap.data().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    encode(pixmap.width(), pixmap.height(), ColorType::Rgb, &samples, credits)
        .map_err(encoder_failed)
}

pub(super) fn of_bitmap(bitmap: &Bitmap) -> Result<Vec<u8>, Problem> {
    let samples: Vec<u8> = bitmap.pixels.iter().flat_map(|pixel| pixel.0).collect();
    let width = bitmap.columns as u32;
    let height = bitmap.rows() as u32;
    encode(width, height, ColorType::Rgba, &samples, Credits::default()).map_err(encoder_failed)
}

fn encode(
    width: u32,
    height: u32,
    color: ColorType,
    samples: &[u8],
    Credits { title, author, notes }: Credits,
) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.add_text_chunk("Software".to_owned(), MAKER.to_owned())?;
    for (keyword, text) in [("Title", title), ("Author", author), ("Description", notes)] {
        if !text.is_empty() {
            encoder.add_itxt_chunk(keyword.to_owned(), printable(text))?;
        }
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(samples)?;
    writer.finish()?;
    Ok(bytes)
}
