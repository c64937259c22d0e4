//! Embeds the glyphs that a PDF uses, with the table that lets a reader copy and search its text.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::objects::Objects;
use crate::engine::Problem;
use crate::export::encoder_failed;
use crate::export::typeface::Typeface;
use crate::scene::Weight;

/// PDF measures glyphs in thousandths of an em.
pub(super) const EM: f32 = 1000.0;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct FontSubset {
    weight: Weight,
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl FontSubset {
    pub(super) fn new(weight: Weight) -> Self {
        Self { weight, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    pub(super) fn name(&self) -> &'static str {
        match self.weight {
            Weight::Regular => "Inter-Regular",
            Weight::Bold => "Inter-SemiBold",
        }
    }

    /// The glyph's code in this subset, and the character that a reader will take it for.
    pub(super) fn code(&mut self, glyph: u16, character: char) -> (u16, char) {
        let code = self.glyphs.remap(glyph);
        (code, *self.characters.entry(code).or_insert(character))
    }

    /// Writes the font, unless no text used it.
    pub(super) fn embed(&self, objects: &mut Objects) -> Result<Option<Ref>, Problem> {
        if self.characters.is_empty() {
            return Ok(None);
        }
        let face = Typeface::of(self.weight);
        let subset =
            subsetter::subset(self.weight.font_file(), 0, &self.glyphs).map_err(encoder_failed)?;
        let tables = FontRef::new(&subset).map_err(encoder_failed)?;
        let outlines =
            tables.table_data(Tag::new(b"CFF ")).ok_or_else(|| encoder_failed("no CFF table"))?;
        let name = format!("{}+{}", tag(&subset), self.name());
        let name = Name(name.as_bytes());

        let file = objects.stream(outlines.as_bytes(), |stream| {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        });
        let mut table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| table.pair(code, character));
        let table = objects.stream(&table.finish(), |_| {});

        let [descriptor, glyphs, font] = [(); 3].map(|()| objects.reserve());
        let metrics = face.tables.metrics(Size::new(EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        (objects.file.font_descriptor(descriptor))
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(Weight::CAP_HEIGHT * EM)
            .stem_v(90.0)
            .font_file3(file);
        (objects.file.cid_font(glyphs))
            .subtype(CidFontType::Type0)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(|glyph| width(face, glyph)));
        (objects.file.type0_font(font))
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(table);
        Ok(Some(font))
    }
}

/// The glyph's advance in whole thousandths of an em, since some readers round to them.
pub(super) fn width(face: &Typeface, glyph: u16) -> f32 {
    (face.advance(glyph) * EM).round()
}

/// Six capitals that tell this subset from others when PDFs are merged.
fn tag(subset: &[u8]) -> String {
    let hash =
        subset.iter().fold(0_u32, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
}
