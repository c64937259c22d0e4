//! One font: its glyphs, and their shapes.

use std::sync::LazyLock;

use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use crate::scene::{Bitmap, Color, Pos2, Rect, Weight, vec2};

pub(crate) struct Typeface {
    pub(crate) tables: FontRef<'static>,
    pub(super) shaper: harfrust::Font,
    pub(super) units_per_em: f32,
}

/// How a glyph looks.
pub(crate) enum GlyphShape {
    Outline(Path),
    /// A bitmap, as for an emoji.
    Picture(Bitmap),
}

impl Typeface {
    /// The embedded typeface of this weight.
    pub(crate) fn of(weight: Weight) -> &'static Self {
        static BOTH: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold]
                .map(|it| Typeface::load(it.font_file(), 0).expect("the embedded font is sound"))
        });
        &BOTH[weight as usize]
    }

    pub(super) fn load(file: &'static [u8], index: u32) -> Option<Self> {
        let tables = FontRef::from_index(file, index).ok()?;
        let units_per_em = tables.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(file), index)?;
        Some(Self { tables, shaper, units_per_em: units_per_em.max(1).into() })
    }

    pub(crate) fn glyph_of(&self, character: char) -> Option<u16> {
        self.tables.charmap().map(character).map(|id| id.to_u32() as u16)
    }

    /// Whether this font can draw the character. A font may list a character that it has only as
    /// layers of colour, which are not drawn here.
    pub(super) fn can_draw(&self, character: char) -> bool {
        let shows = |glyph| self.shape_of(glyph, Pos2::ZERO, 10.0).is_some();
        self.glyph_of(character).is_some_and(|glyph| character.is_whitespace() || shows(glyph))
    }

    /// The first character that is drawn with this glyph.
    pub(crate) fn character_of(&self, glyph: u16) -> Option<char> {
        let found =
            self.tables.charmap().mappings().find(|(_, id)| id.to_u32() == u32::from(glyph));
        char::from_u32(found?.0)
    }

    /// The glyph's own width in ems, before kerning.
    pub(crate) fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em
    }

    /// The glyph's outline or bitmap with its origin at `origin` in a scene; `None` if it is blank.
    pub(crate) fn shape_of(&self, glyph: u16, origin: Pos2, size: f32) -> Option<GlyphShape> {
        let outline = self.outline(glyph, origin, size).map(GlyphShape::Outline);
        outline.or_else(|| self.picture(glyph, origin, size).map(GlyphShape::Picture))
    }

    fn outline(&self, glyph: u16, origin: Pos2, size: f32) -> Option<Path> {
        let mut pen = GlyphPen { path: PathBuilder::new(), origin };
        let settings = (Size::new(size), LocationRef::default());
        self.tables.outline_glyphs().get(glyph.into())?.draw(settings, &mut pen).ok()?;
        pen.path.finish()
    }

    fn picture(&self, glyph: u16, origin: Pos2, size: f32) -> Option<Bitmap> {
        let stored = self.tables.bitmap_strikes().glyph_for_size(Size::unscaled(), glyph.into())?;
        let BitmapData::Png(file) = stored.data else { return None };
        let image = image::load_from_memory(file).ok()?.into_rgba8();
        let pixel = size / stored.ppem_y;
        let extent = vec2(image.width() as f32, image.height() as f32) * pixel;
        let mut corner = origin + vec2(stored.inner_bearing_x, -stored.inner_bearing_y) * pixel;
        if matches!(stored.placement_origin, Origin::BottomLeft) {
            corner.y -= extent.y;
        }
        Some(Bitmap {
            rect: Rect::from_min_size(corner, extent),
            columns: image.width() as usize,
            pixels: image.pixels().map(|pixel| Color(pixel.0)).collect(),
        })
    }
}

/// Draws a glyph, whose y runs upwards, at a point of the scene.
struct GlyphPen {
    path: PathBuilder,
    origin: Pos2,
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.x + x, self.origin.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.x + x, self.origin.y - y);
    }

    /// Draws a quadratic curve as a cubic one, since PDF has no other.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let last = self.path.last_point().unwrap_or_default();
        let (x0, y0) = (last.x - self.origin.x, self.origin.y - last.y);
        let handle = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(handle(x0, x1), handle(y0, y1), handle(x, x1), handle(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Pos2 { x: left, y: base } = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
