//! The board on paper, as a newspaper has it: plain lines and plain digits.

use super::layout::{BAND, NUMBER_BAND};
use super::painter::BoardPainter;
use super::{BoardLayout, ClueState, Picture};
use crate::scene::{Palette, Pos2, PrintRoom, Scene, Stroke, Text, Vec2, pos2, vec2};
use crate::skyscrapers::model::{Cell, Clue, House, Side, Site, Skyscrapers, Values, symbol_of};

const INK: &Palette = &Palette::PRINT;
/// The size of a digit, in cells.
const DIGIT: f32 = 0.52;

/// The width of the frame and of the borders of regions.
pub(super) fn thick_line(pitch: f32) -> f32 {
    (pitch * 0.06).clamp(1.4, 2.6)
}

impl Picture<'_> {
    pub(crate) fn printed(&self, room: PrintRoom) -> Scene {
        let (puzzle, size) = (self.puzzle, f32::from(self.puzzle.size()));
        let before = if self.numbered { BAND + 2.0 * NUMBER_BAND } else { BAND };
        let across = before + size + BAND;
        let pitch = self.pitch(room.size.min_elem() / across, room);
        let mut scene = Scene::new(Vec2::splat(across * pitch));
        let layout = BoardLayout::ruled(puzzle, pos2(before, before) * pitch, pitch);
        let mut painter =
            BoardPainter { scene: &mut scene, puzzle, layout, palette: INK, is_plain: true };
        puzzle.cells().for_each(|cell| {
            self.print_cell(cell, self.is_lit(cell) || self.is_second(cell), &mut painter)
        });
        painter.scene.outline_rect(layout.grid(), 0.0, Stroke::new(thick_line(pitch), INK.text));
        self.draw_regions(&mut painter);
        Clue::all(puzzle.size()).for_each(|clue| self.print_clue(clue, &mut painter));
        self.draw_overlays(&mut painter);
        scene
    }

    /// One house printed as a row between its clues, with each cell's name above it.
    pub(crate) fn printed_house(&self, house: House, room: PrintRoom) -> Scene {
        let size = self.puzzle.size();
        let mut row = Skyscrapers::new(size.into(), self.puzzle.heights().into())
            .expect("it has the size of a puzzle");
        let ends =
            Vec::from_iter(house.ends().into_iter().flatten().zip([Side::Left, Side::Right]));
        ends.iter().for_each(|&(clue, side)| {
            row.put(Site::Clue(Clue::new(side, 0)), self.puzzle.clue(clue))
        });
        let mut strip = Picture::new(&row);
        ends.iter()
            .for_each(|&(clue, side)| *strip.clue(Clue::new(side, 0)) = self.clue_appearance(clue));
        let cells = Vec::from_iter((0..).zip(self.puzzle.ruleset().cells(house)));
        cells.iter().for_each(|&(at, cell)| strip.cells[Cell::new(0, at)] = self.cells[cell]);

        let across = f32::from(size) + 2.0 * BAND;
        let pitch = strip.pitch(room.size.x / across, room);
        let top = room.least_text * 1.4;
        let mut scene = Scene::new(vec2(across * pitch, top + pitch + 1.0));
        let layout = BoardLayout::ruled(&row, Pos2::new(BAND * pitch, top), pitch);
        let mut painter =
            BoardPainter { scene: &mut scene, puzzle: &row, layout, palette: INK, is_plain: true };
        for (at, cell) in cells {
            strip.print_cell(Cell::new(0, at), false, &mut painter);
            let above = layout.cell(Cell::new(0, at)).center_top() - vec2(0.0, top / 2.0);
            painter.scene.text(Text::new(cell, above, room.least_text, INK.muted));
        }
        ends.iter().for_each(|&(_, side)| strip.print_clue(Clue::new(side, 0), &mut painter));
        scene
    }

    /// The side of a cell: what fits, or what the smallest type needs.
    fn pitch(&self, fitting: f32, room: PrintRoom) -> f32 {
        let has_marks = self.puzzle.cells().any(|cell| !self.cells[cell].marks.is_empty());
        let marks_across = (self.puzzle.values().len() as f32).sqrt().ceil();
        let for_marks = if has_marks { marks_across * 8.0 } else { 0.0 };
        fitting.min(room.cell).max(room.least_text / self.clue_size()).max(for_marks)
    }

    /// The size of a clue's type, in cells. A sum of three digits must keep within its band.
    fn clue_size(&self) -> f32 {
        let longest = self.puzzle.clues().map(|(_, value)| value.to_string().len()).max();
        DIGIT.min(BAND * 1.5 / longest.unwrap_or(1) as f32)
    }

    fn print_cell(&self, cell: Cell, is_lit: bool, painter: &mut BoardPainter) {
        let (mut look, square) = (self.cells[cell], painter.layout.cell(cell));
        // Paper has no room for a value under the candidates, so a supposed one is ringed among
        // them. With no colour, what it rules out would look struck for good.
        look.denied &= look.blocked;
        if look.lists_marks {
            look.ringed = look.value.take().map_or(look.ringed, Values::only);
        }
        let ground = if is_lit || look.broken { INK.entry.tint } else { INK.cell };
        if ground != INK.cell {
            painter.scene.fill_rect(square, 0.0, ground);
        }
        painter.parity(cell, ground.mix(INK.muted, 0.08));
        painter.diagonals(cell);
        painter.scene.outline_rect(square, 0.0, Stroke::new(0.5, INK.border));
        let Some(value) = look.value else { return painter.marks(cell, look) };
        let sign = symbol_of(value);
        let text = Text::new(sign, square.center(), square.width() * DIGIT, INK.text);
        let stands_out = self.puzzle.given(cell).is_some() || look.changed;
        painter.scene.text(if stands_out { text.bold() } else { text });
    }

    fn print_clue(&self, clue: Clue, painter: &mut BoardPainter) {
        let Some(value) = self.puzzle.clue(clue) else { return };
        let place = painter.layout.clue(clue);
        if self.clue_appearance(clue).state != ClueState::Plain {
            painter.scene.fill_circle(place.center(), place.width() * 0.46, INK.used.tint);
        }
        let size = painter.layout.pitch * self.clue_size();
        painter.scene.text(Text::new(value, place.center(), size, INK.text).bold());
    }
}
