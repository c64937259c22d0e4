//! The digits inside a grid, told from pencil marks and handwriting by the clues' own print.

use emath::Rect;

use super::pencil_marks::{is_plain_height, small_type};
use super::sighting::{Sighting, median, numbers};
use super::square::{ReadSquare, Square};
use crate::skyscrapers::model::{Cell, Site};
use crate::vision::{Glyph, SmallType};

/// The height, as a share of the clues' height, from which a digit is full-size wherever it stands
/// in its cell.
const FULL_ANYWHERE: f32 = 0.92;
/// The height, as a share of the clues' height, from which a digit in the middle of its cell is
/// full-size.
const FULL_IN_MIDDLE: f32 = 0.66;
/// How far across and down a digit may be from its cell's centre and still be in the middle, in
/// cells. A raised tile of Towers lifts its digit, but moves it little to the side.
const MIDDLE: [f32; 2] = [0.17, 0.27];
/// How far a digit's log odds of being handwritten must exceed the clues' to count as handwriting.
const HAND_MARGIN: f32 = 5.0;
/// The greatest height of a pencil mark, in cells.
const TALLEST_PENCIL: f32 = 0.4;
/// Up to how many times the height of the marks in crowded cells a lone digit is one of them.
const LIKE_PENCIL: f32 = 1.18;

/// What the clues look like.
struct Print {
    height: f32,
    /// The height of a 1 or a 2, as a share of `height`.
    lowness: f32,
    contrast: f32,
    by_hand: f32,
}

impl Print {
    fn of<'a>(clues: impl Iterator<Item = &'a Sighting> + Clone) -> Self {
        let read = clues.filter(|it| it.value().is_some());
        let [low, tall] = [true, false].map(|is_low| {
            median(read.clone().filter(|it| it.may_be_low() == is_low).map(Sighting::height))
        });
        Self {
            height: tall.or(low).unwrap_or(0.4).min(0.5),
            lowness: low.zip(tall).map_or(1.0, |(low, tall)| (low / tall).clamp(0.5, 1.0)),
            contrast: median(read.clone().map(|it| it.contrast)).unwrap_or(100.0),
            by_hand: median(read.map(|it| it.by_hand)).unwrap_or(-HAND_MARGIN),
        }
    }

    fn full_height(&self, seen: &Sighting) -> f32 {
        seen.height() / if seen.may_be_low() { self.lowness } else { 1.0 }
    }
}

pub(super) fn read_into(read: &mut ReadSquare, glyphs: &[Glyph]) {
    let (print, square) = (Print::of(read.sightings.values()), read.square);
    let found = Cell::all(square.size)
        .filter_map(|cell| Some((cell, lone_mark(square, cell, glyphs, &print)?)));
    let crowded = crowded_type(square, glyphs);
    let is_pencilled = |cell: Cell, seen: &Sighting| {
        // An old-style 1 or 2 is low, and the two digits of a sum pass for a crowd.
        let is_in_middle = is_in_middle(seen, square.cell(cell));
        let height = if is_in_middle { print.full_height(seen) } else { seen.height() };
        let is_small = !is_in_middle || height < print.height;
        is_small && crowded.is_some_and(|it| height < LIKE_PENCIL * it.height)
    };
    let found = Vec::from_iter(found.filter(|(cell, (seen, _))| !is_pencilled(*cell, seen)));
    // Where clues are small, a lone pencil mark may be as large. The digits in other cells tell.
    let printed = found.iter().map(|(_, (seen, _))| seen);
    let printed = printed.filter(|it| it.merit() > 0.9 && it.by_hand < 0.0 && it.value() > Some(0));
    let tallest = printed.map(Sighting::height).fold(0.0, f32::max);
    for (cell, (seen, by_clues)) in found {
        let fullness = by_clues.min(print.full_height(&seen) / (0.6 * tallest));
        let is_by_hand = seen.by_hand > (print.by_hand + HAND_MARGIN).max(0.0);
        let least = if by_clues >= 1.0 { 0.8 } else { 0.94 };
        read.borderline.extend((least..1.03).contains(&fullness).then_some(cell));
        if is_by_hand && by_clues >= 1.0 && seen.value() > Some(0) {
            read.by_hand.push(cell);
        } else if fullness >= 1.0 {
            read.sightings.insert(Site::Cell(cell), seen);
        }
    }
    let is_open = |&cell: &Cell| {
        let seen = read.sightings.get(&Site::Cell(cell));
        seen.and_then(Sighting::value).is_none() && !read.by_hand.contains(&cell)
    };
    let open = Cell::all(square.size).filter(is_open);
    read.pencil = small_type(open.flat_map(|it| small_in(square.cell(it), glyphs)), square.size);
}

/// The glyphs in a cell that are small enough for pencil marks.
fn small_in(cell: Rect, glyphs: &[Glyph]) -> impl Iterator<Item = &Glyph> {
    glyphs.iter().filter(move |it| {
        cell.shrink(0.06).contains(it.bounds.center()) && it.bounds.height() < TALLEST_PENCIL
    })
}

/// What the digits look like that share their cells with others, and so are surely pencil marks.
fn crowded_type(square: Square, glyphs: &[Glyph]) -> Option<SmallType> {
    let crowds = Cell::all(square.size).flat_map(|cell| {
        let digits = small_in(square.cell(cell), glyphs);
        let digits = Vec::from_iter(digits.filter(|it| is_plain_height(it, square.size)));
        if digits.len() > 1 { digits } else { Vec::new() }
    });
    let crowds = Vec::from_iter(crowds);
    small_type(crowds.iter().copied(), square.size).filter(|_| crowds.len() >= 4)
}

fn is_in_middle(seen: &Sighting, cell: Rect) -> bool {
    let off = (seen.bounds.center() - cell.center()).abs();
    off.x < MIDDLE[0] && off.y < MIDDLE[1]
}

/// The cell's mark, unless it has several alike, and its height as a share of a full-size digit's.
fn lone_mark(
    square: Square,
    cell: Cell,
    glyphs: &[Glyph],
    print: &Print,
) -> Option<(Sighting, f32)> {
    let area = square.cell(cell);
    let inside = glyphs.iter().filter(|it| {
        area.shrink(0.06).contains(it.bounds.center())
            && it.contrast.abs() > 0.18 * print.contrast
            && !is_tile_edge(it, area)
    });
    let marks =
        numbers(inside).into_iter().map(|it| (Sighting::of(&it, square.size.into(), true), it));
    let (symbols, others): (Vec<_>, Vec<_>) = marks.partition(|(_, digits)| digits[0].is_symbol());
    let weight = |seen: &Sighting| seen.height() * (0.1 + seen.merit().powi(2));
    let largest = symbols.iter().max_by(|a, b| weight(&a.0).total_cmp(&weight(&b.0)));
    let is_unread = |it: &Sighting| {
        it.may_well_be_number() || it.may_be_digit() && it.height() > FULL_ANYWHERE * print.height
    };
    let (seen, digits) = largest.or_else(|| others.iter().find(|(it, _)| is_unread(it)))?;
    let has_rival = symbols.iter().any(|(it, _)| {
        let is_alike = (0.75..1.5).contains(&(it.height() / seen.height()));
        is_alike && it.bounds.aspect_ratio() > 0.3 && it.bounds != seen.bounds
    });
    let is_in_middle = is_in_middle(seen, area);
    let is_one_digit = seen.value().is_some() || is_in_middle && digits.len() == 1;
    let full = print.height * if is_in_middle { FULL_IN_MIDDLE } else { FULL_ANYWHERE };
    (is_one_digit && !has_rival).then(|| (seen.clone(), print.full_height(seen) / full))
}

/// Whether the glyph is an upright stroke at the side of the cell, and so a tile's edge and no 1.
fn is_tile_edge(glyph: &Glyph, cell: Rect) -> bool {
    glyph.bounds.aspect_ratio() < 0.26 && (glyph.bounds.center().x - cell.center().x).abs() > 0.27
}
