//! A small picture of a puzzle that shows how far its player has come.

use super::painter::BoardPainter;
use super::regions::borders;
use super::{BoardLayout, Picture};
use crate::engine::Progress;
use crate::scene::{Scene, Stage, Stroke, Text};
use crate::skyscrapers::model::{PARK, Skyscrapers, symbol_of};
use crate::skyscrapers::play::PlayerGrid;

/// A plan if the puzzle is new, a city if it is begun, and a city by night if it is solved. The
/// first shape is the sky.
pub(crate) fn thumbnail(puzzle: &Skyscrapers, progress: &Progress, stage: &Stage) -> Scene {
    let mut picture = Picture::of_player(PlayerGrid { puzzle, sheet: &progress.sheet });
    if progress.solved {
        // A player need not enter the parks.
        puzzle.cells().for_each(|cell| _ = picture.cells[cell].value.get_or_insert(PARK));
    }
    match progress.solved || !progress.sheet.is_empty() {
        true => picture.miniature_city(progress.solved, stage),
        false => plan(puzzle, stage),
    }
}

/// The board with its numbers as large as they fit, so that they read at a small size.
fn plan(puzzle: &Skyscrapers, stage: &Stage) -> Scene {
    let (palette, mut scene) = (stage.palette, Scene::sky(stage));
    let pitch = (0.88 * stage.size.min_elem() / (f32::from(puzzle.size()) + 1.8)).max(1.0);
    let layout = BoardLayout::centred(puzzle, stage, pitch);
    scene.fill_rect(layout.grid(), layout.radius(), palette.cell);
    let mut painter = BoardPainter { scene: &mut scene, puzzle, layout, palette, is_plain: true };
    for cell in puzzle.cells() {
        painter.parity(cell, palette.keys);
        painter.diagonals(cell);
    }
    painter.lines();
    for (cell, step) in puzzle.ruleset().regions().iter().flat_map(borders) {
        let (middle, half) =
            (layout.cell(cell).center() + step * pitch / 2.0, step.rot90() * pitch / 2.0);
        scene.line([middle - half, middle + half], Stroke::new(1.2, palette.muted));
    }
    let size = (pitch * 0.78).min(pitch * 0.36 + 4.0);
    let mut write = |text: String, at| {
        let size = size.min(1.45 * pitch / text.len() as f32);
        scene.text(Text::new(text, at, size, palette.text).bold());
    };
    for (clue, value) in puzzle.clues() {
        let place = layout.clue(clue).center();
        write(value.to_string(), place + (place - layout.grid().clamp(place)) * 0.5);
    }
    puzzle.givens().for_each(|(cell, value)| write(symbol_of(value), layout.cell(cell).center()));
    scene
}
