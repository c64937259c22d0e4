//! Turns a line of text into glyphs of the embedded font.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::scene::{Pos2, Text, Weight, vec2};

/// Drawn for a character that the font lacks.
pub(super) const STAND_IN: char = '□';

pub(super) struct Typeface {
    pub(super) tables: FontRef<'static>,
    shaper: harfrust::Font,
    units_per_em: f32,
    stand_in: u16,
}

/// Lengths are in ems.
pub(super) struct Glyph {
    pub(super) id: u16,
    /// From the start of the line.
    pub(super) x: f32,
    /// Above the baseline.
    pub(super) y: f32,
    /// The byte of the text at which its character begins.
    pub(super) source: usize,
}

/// One line of text as glyphs.
pub(super) struct ShapedText {
    pub(super) glyphs: Vec<Glyph>,
    /// In ems.
    pub(super) width: f32,
}

impl Typeface {
    pub(super) fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| Typeface::load(Weight::Regular));
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::load(Weight::Bold));
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    fn load(weight: Weight) -> Self {
        let file = weight.font_file();
        let tables = FontRef::new(file).expect("the embedded font is sound");
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(file), 0);
        Self {
            shaper: shaper.expect("the embedded font is sound"),
            units_per_em: tables
                .metrics(Size::unscaled(), LocationRef::default())
                .units_per_em
                .into(),
            stand_in: tables.charmap().map(STAND_IN).map_or(0, |id| id.to_u32() as u16),
            tables,
        }
    }

    pub(super) fn glyph_of(&self, character: char) -> Option<u16> {
        self.tables.charmap().map(character).map(|id| id.to_u32() as u16)
    }

    /// The first character that is drawn with this glyph.
    pub(super) fn character_of(&self, glyph: u16) -> Option<char> {
        let found =
            self.tables.charmap().mappings().find(|(_, id)| id.to_u32() == u32::from(glyph));
        char::from_u32(found?.0)
    }

    /// The glyph's own width in ems, before kerning.
    pub(super) fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em
    }

    pub(super) fn shape(&self, text: &str) -> ShapedText {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(harfrust::Direction::LeftToRight);
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&self.shaper);
        if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
            buffer.clear();
        }
        let ems = |units: i32| units as f32 / self.units_per_em;
        let mut shaped = ShapedText { glyphs: Vec::with_capacity(buffer.len()), width: 0.0 };
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (id, advance) = match info.glyph_id as u16 {
                0 => (self.stand_in, self.advance(self.stand_in)),
                id => (id, ems(position.x_advance)),
            };
            let (x, y) = (shaped.width + ems(position.x_offset), ems(position.y_offset));
            shaped.glyphs.push(Glyph { id, x, y, source: info.cluster as usize });
            shaped.width += advance;
        }
        shaped
    }
}

/// The glyphs of a scene's text, and the point at which its baseline begins.
pub(super) fn typeset(text: &Text) -> (ShapedText, Pos2) {
    let shaped = Typeface::of(text.weight).shape(&text.text);
    let start = baseline(text) - vec2(shaped.width * text.size * text.align.to_factor(), 0.0);
    (shaped, start)
}

/// The point of the baseline that the text is aligned to.
pub(super) fn baseline(text: &Text) -> Pos2 {
    text.at + vec2(0.0, text.size * Weight::CAP_HEIGHT / 2.0)
}
