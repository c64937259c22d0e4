//! Turns a line of text into glyphs: the embedded font's, or else those of a font of the system.

mod face;
mod system;

use std::ops::Range;

use harfrust::Direction;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use crate::scene::{Pos2, Text, Weight, vec2};
pub(super) use face::{GlyphShape, Typeface};

/// The box that is drawn for a character that no font has.
pub(super) const STAND_IN: char = '□';

/// A glyph placed in a line of text. Lengths are in ems.
pub(super) struct Glyph {
    pub(super) face: &'static Typeface,
    pub(super) id: u16,
    /// The distance from the left end of the line, in ems.
    pub(super) x: f32,
    /// The height above the baseline, in ems.
    y: f32,
    pub(super) advance: f32,
    /// The byte offset in the text at which the glyph's character begins.
    pub(super) source: usize,
    is_stand_in: bool,
}

/// One line of text as glyphs, from left to right.
pub(super) struct ShapedText {
    pub(super) glyphs: Vec<Glyph>,
    /// The line's width in ems.
    pub(super) width: f32,
}

impl Glyph {
    /// The glyph's outline or bitmap, placed in a line of font `size` whose baseline begins at
    /// `start`; `None` if it is blank.
    pub(super) fn shape(&self, start: Pos2, size: f32) -> Option<GlyphShape> {
        self.face.shape_of(self.id, start + vec2(self.x, -self.y) * size, size)
    }
}

impl ShapedText {
    pub(super) fn new(text: &str, weight: Weight) -> Self {
        let mut shaped = Self { glyphs: Vec::with_capacity(text.len()), width: 0.0 };
        for (part, direction) in in_order_of_sight(text) {
            let mut runs = runs_of_one_face(text, part, weight);
            if direction == Direction::RightToLeft {
                runs.reverse();
            }
            for (run, face) in runs {
                shaped.add(&text[run.clone()], run.start, direction, face, weight);
            }
        }
        shaped
    }

    fn add(
        &mut self,
        run: &str,
        offset: usize,
        direction: Direction,
        face: &'static Typeface,
        weight: Weight,
    ) {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&face.shaper);
        if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
            return;
        }
        let ems = |units: i32| units as f32 / face.units_per_em;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let mut glyph = Glyph {
                face,
                id: info.glyph_id as u16,
                x: self.width + ems(position.x_offset),
                y: ems(position.y_offset),
                advance: ems(position.x_advance),
                source: offset + info.cluster as usize,
                is_stand_in: info.glyph_id == 0,
            };
            if glyph.is_stand_in {
                glyph.face = Typeface::of(weight);
                glyph.id = glyph.face.glyph_of(STAND_IN).unwrap_or(0);
                glyph.advance = glyph.face.advance(glyph.id);
            }
            self.width += glyph.advance;
            self.glyphs.push(glyph);
        }
    }
}

/// Splits a line into runs of one direction, in the order in which they are seen from the left.
fn in_order_of_sight(text: &str) -> Vec<(Range<usize>, Direction)> {
    // No script before Hebrew runs to the left.
    if text.chars().all(|character| character < '\u{590}') {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let (levels, parts) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let way = |at: usize| match levels[at].is_rtl() {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    };
    parts.into_iter().map(|part| (part.clone(), way(part.start))).collect()
}

fn runs_of_one_face(
    text: &str,
    part: Range<usize>,
    weight: Weight,
) -> Vec<(Range<usize>, &'static Typeface)> {
    let own = Typeface::of(weight);
    let charmap = skrifa::MetadataProvider::charmap(&own.tables);
    let mut runs: Vec<(Range<usize>, &'static Typeface)> = Vec::new();
    for (at, character) in text[part.clone()].char_indices() {
        // An accent or a joiner is shaped with what it follows.
        let clings = character >= '\u{300}' && character.script() == Script::Inherited;
        let face = match runs.last() {
            Some(&(_, before)) if clings => before,
            _ if charmap.map(character).is_some() => own,
            _ => system::face_with(character, weight).unwrap_or(own),
        };
        let (start, end) = (part.start + at, part.start + at + character.len_utf8());
        match runs.last_mut() {
            Some((run, before)) if std::ptr::eq(*before, face) => run.end = end,
            _ => runs.push((start..end, face)),
        }
    }
    runs
}

/// The characters of the text that would be printed as boxes.
pub(crate) fn unprintable(text: &str) -> Vec<char> {
    let text = super::prose::printable(text).replace('\n', " ");
    let boxes = ShapedText::new(&text, Weight::Regular).glyphs.into_iter();
    boxes.filter(|it| it.is_stand_in).filter_map(|it| text[it.source..].chars().next()).collect()
}

/// The glyphs of a scene's text, and the point at which its baseline begins.
pub(super) fn typeset(text: &Text) -> (ShapedText, Pos2) {
    let shaped = ShapedText::new(&text.text, text.weight);
    let start = baseline(text) - vec2(shaped.width * text.size * text.align.to_factor(), 0.0);
    (shaped, start)
}

/// The point of the baseline that the text is aligned to.
pub(super) fn baseline(text: &Text) -> Pos2 {
    text.at + vec2(0.0, text.size * Weight::CAP_HEIGHT / 2.0)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn other_scripts_come_from_the_system_and_arabic_runs_to_the_left() {
        assert_eq!(unprintable("塔 タワー برج 🙂 Ёж"), [' '; 0], "scripts/test installs the fonts");
        assert_eq!(unprintable("a\u{10fffd}\u{200d}b"), ['\u{10fffd}']);
        let glyphs = ShapedText::new("a برج b", Weight::Bold).glyphs;
        let mut sources = Vec::from_iter(glyphs.iter().map(|glyph| glyph.source));
        sources.dedup();
        assert_eq!(sources, [0, 1, 6, 4, 2, 8, 9]);
    }
}
