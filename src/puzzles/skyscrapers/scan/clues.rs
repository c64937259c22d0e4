//! The clues round a grid.
//!
//! A side's clues form a band: numbers of one size, at one distance, each in line with a row or a
//! column. Captions, keypads and row numbers form bands too, so the four sides must also agree.

use std::collections::BTreeMap;

use emath::Rect;

use super::CLUE_REACH;
use super::sighting::{Sighting, median, numbers};
use super::square::Square;
use crate::skyscrapers::model::{Clue, Side};
use crate::vision::Glyph;

/// How far a clue may be from its line's middle, in cells.
const OFF_LINE: f32 = 0.3;
/// How far a clue may be from its band, in cells.
const OFF_BAND: f32 = 0.26;
/// How far a band's distance from the grid may differ from the other bands', in cells.
const OFF_FRAME: f32 = 0.62;

#[derive(Clone)]
struct Mark {
    index: u8,
    depth: f32,
    is_in_line: bool,
    seen: Sighting,
}

struct Band {
    side: Side,
    depth: f32,
    /// The band's number of median height.
    typical: Sighting,
    contrast: f32,
    merit: f32,
    /// Whether the band reads 1, 2, 3 and so on, as the numbers of rows do.
    counts_up: bool,
    marks: Vec<Mark>,
}

pub(super) fn read(square: Square, glyphs: &[Glyph]) -> impl Iterator<Item = (Clue, Sighting)> {
    let marks = Side::ALL.map(|side| (side, marks(square, side, glyphs)));
    let bands: Vec<Band> =
        marks.iter().flat_map(|(side, marks)| bands(*side, marks, square.size)).collect();
    let frame_like = |model: &Band| {
        let best_on = |side| {
            bands
                .iter()
                .filter(|band| band.side == side && band.agrees_with(model))
                .max_by(|a, b| a.weight().total_cmp(&b.weight()))
        };
        Vec::from_iter(Side::ALL.into_iter().filter_map(best_on))
    };
    let weight = |frame: &Vec<&Band>| {
        frame.iter().map(|band| band.weight() * if band.counts_up { 0.2 } else { 1.0 }).sum::<f32>()
    };
    let frame = bands
        .iter()
        .map(frame_like)
        .max_by(|a, b| weight(a).total_cmp(&weight(b)))
        .unwrap_or_default();
    let clues = frame.iter().flat_map(|band| {
        band.marks.iter().map(|mark| (Clue::new(band.side, mark.index), mark.seen.clone()))
    });
    let mut clues = BTreeMap::from_iter(clues);
    // A number that stands where a clue would, but looks unlike them, must not vanish unsaid.
    for (side, marks) in &marks {
        let Some(band) = frame.iter().find(|band| band.side == *side).or(frame.first()) else {
            break;
        };
        for mark in marks.iter().filter(|mark| band.may_lack(mark)) {
            clues.entry(Clue::new(*side, mark.index)).or_insert_with(|| mark.seen.mistrusted());
        }
    }
    clues.into_iter()
}

/// How far the middle of `bounds` is along this side of `area`, and how far out from it.
pub(super) fn place(area: Rect, side: Side, bounds: Rect) -> (f32, f32) {
    let (along, past) = (bounds.center() - area.min, bounds.center() - area.max);
    match side {
        Side::Top => (along.x, -along.y),
        Side::Bottom => (along.x, past.y),
        Side::Left => (along.y, -along.x),
        Side::Right => (along.y, past.x),
    }
}

fn marks(square: Square, side: Side, glyphs: &[Glyph]) -> Vec<Mark> {
    let (area, size) = (square.area(), u16::from(square.size));
    let mut marks = Vec::new();
    for index in 0..square.size {
        let beside = Vec::from_iter(glyphs.iter().filter(|glyph| {
            let (along, depth) = place(area, side, glyph.bounds);
            along.floor() == f32::from(index) && (0.08..CLUE_REACH).contains(&depth)
        }));
        marks.extend(numbers(beside.iter().copied()).iter().map(|digits| {
            let seen = Sighting::of(digits, size * (size + 1) / 2, false);
            let seen = if is_pencil_mark(digits[0], &beside) { seen.mistrusted() } else { seen };
            let (along, depth) = place(area, side, seen.bounds);
            Mark { index, depth, is_in_line: (along.fract() - 0.5).abs() < OFF_LINE, seen }
        }));
    }
    marks
}

/// Whether the glyph shares its cell with two or more digits like it, in more than one row. A square
/// that is too small would otherwise take the marks of the cells round it for clues.
fn is_pencil_mark(glyph: &Glyph, near: &[&Glyph]) -> bool {
    let own = glyph.bounds;
    let alike = near.iter().filter(|it| {
        it.is_symbol()
            && it.bounds.center().floor() == own.center().floor()
            && (0.8..1.25).contains(&(it.bounds.height() / own.height()))
    });
    alike.clone().count() > 2
        && alike.into_iter().any(|it| !it.bounds.y_range().intersects(own.y_range()))
}

/// The possible bands on one side: one built round each number there.
fn bands(side: Side, marks: &[Mark], size: u8) -> Vec<Band> {
    let band_round = |seed: &Mark| {
        let is_member = |mark: &&Mark| {
            let is_alike = mark.seen.is_as_tall_as(&seed.seen)
                && mark.seen.contrast > 0.15 * seed.seen.contrast;
            is_alike && (mark.depth - seed.depth).abs() < OFF_BAND
        };
        let members = || marks.iter().filter(is_member);
        let best_at = |index| {
            let own = members().filter(|mark| mark.index == index && mark.is_in_line);
            own.max_by(|a, b| a.seen.merit().total_cmp(&b.seen.merit()))
                .filter(|mark| mark.seen.value().is_some() || mark.seen.may_be_digit())
        };
        let chosen: Vec<Mark> = (0..size).filter_map(best_at).cloned().collect();
        let read = || chosen.iter().filter(|mark| mark.seen.value().is_some());
        // A lone mark in a clue's place may be an empty box or an arrow, but a caption has many.
        let strays = members()
            .filter(|mark| mark.seen.value().is_some() || mark.seen.may_be_digit())
            .count()
            - chosen.len();
        let unread = chosen.len() - read().count();
        let height = median(read().map(|mark| mark.seen.height()))?;
        Some(Band {
            side,
            depth: median(read().map(|mark| mark.depth))?,
            typical: read().find(|mark| mark.seen.height() == height)?.seen.clone(),
            contrast: median(read().map(|mark| mark.seen.contrast))?,
            merit: read().map(|mark| mark.seen.merit()).sum::<f32>()
                - 0.45 * strays as f32
                - 0.1 * unread as f32,
            counts_up: read()
                .filter(|mark| mark.seen.value() == Some(u16::from(mark.index) + 1))
                .count()
                + 1
                >= size.max(4).into(),
            marks: chosen,
        })
    };
    let seeds = marks.iter().filter(|mark| mark.is_in_line && mark.seen.value().is_some());
    seeds.filter_map(band_round).filter(|band| band.merit > 0.0).collect()
}

impl Band {
    /// How strongly the band looks like clues, which are the largest numbers near the grid.
    fn weight(&self) -> f32 {
        self.merit * self.typical.height() * self.contrast.sqrt() / (0.5 + self.depth)
    }

    fn may_lack(&self, mark: &Mark) -> bool {
        let is_placed = mark.is_in_line && (mark.depth - self.depth).abs() < OFF_BAND;
        let is_plain = mark.seen.height() > 0.45 * self.typical.height()
            && mark.seen.contrast > 0.3 * self.contrast;
        is_placed && is_plain && mark.seen.value().is_some()
    }

    fn agrees_with(&self, model: &Self) -> bool {
        let (height, apart) =
            (self.typical.height() / model.typical.height(), (self.depth - model.depth).abs());
        let is_numbering = self.counts_up && (height < 0.88 || apart > OFF_BAND);
        self.typical.is_as_tall_as(&model.typical)
            && apart < OFF_FRAME * model.depth.clamp(0.7, 1.0)
            && !is_numbering
            && self.contrast > 0.15 * model.contrast
    }
}
