//! Where a board lies on the stage, and the room round it for rulers and counts.

use crate::scene::{Framing, Lens, Rect, Stage, Vec2, vec2};

/// The room to the left of the board and above it, on a stage of the usual height.
const BEFORE: Vec2 = vec2(52.0, 44.0);
/// The room to the right of the board and under it, on a stage of the usual height.
const AFTER: Vec2 = vec2(52.0, 84.0);
const USUAL_HEIGHT: f32 = 672.0;
/// The least room for a ruler.
const RULERS: Vec2 = vec2(44.0, 28.0);
const LARGEST_CELL: f32 = 240.0;

/// The size of an export whose cells take this much room.
pub(super) fn with_margins(cells: Vec2) -> Vec2 {
    cells + BEFORE + AFTER
}

/// How much larger than usual the margins and their words are.
pub(super) fn roominess(stage: &Stage) -> f32 {
    if stage.is_export { 1.0 } else { (stage.size.y / USUAL_HEIGHT).clamp(0.55, 1.3) }
}

/// Where a board lies on the stage. A camera that is zoomed in follows the column, if one is given.
pub(super) fn lens(cells: [usize; 2], column: Option<f64>, stage: &Stage) -> Lens {
    let [before, after] = [BEFORE, AFTER].map(|room| (room * roominess(stage)).max(RULERS).round());
    let window = Rect::from_min_size(before.to_pos2(), stage.size - before - after);
    let focus = [column.map_or(cells[0] as f64 / 2.0, |column| column + 0.5), cells[1] as f64];
    stage.camera.lens(Framing { window, cells, legible: 0.0, largest: LARGEST_CELL, focus })
}
