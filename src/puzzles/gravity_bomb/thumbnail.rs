//! The board in small: as it is set, with the player's blocks, or by night once it is solved.

use super::GravityBomb;
use super::guess::Guess;
use super::tile::{Lights, Tile};
use crate::engine::Progress;
use crate::scene::{Palette, Rect, Scene, Stage, Stroke, Vec2, vec2};

/// The most columns and rows that are shown. Of a larger board, the lower left corner is.
const MOST_CELLS: [usize; 2] = [30, 16];
/// The least cell, in points, whose block bears a mark.
const DETAILED: f32 = 10.0;

pub(super) fn thumbnail(board: &GravityBomb, progress: &Progress, stage: &Stage) -> Scene {
    if progress.solved {
        return by_night(board, &Stage { palette: &Palette::DARK, ..*stage });
    }
    let [columns, rows] = [0, 1].map(|axis| board.cells()[axis].min(MOST_CELLS[axis]));
    let (cells, palette) = (vec2(columns as f32, rows as f32), stage.palette);
    let cell = (stage.size * 0.82 / cells).min_elem();
    let well = Rect::from_center_size(stage.rect().center(), cells * cell);
    let (mut scene, edge) = (Scene::sky(stage), palette.border.mix(palette.muted, 0.55));
    let radius = (cell * 0.25).min(8.0);
    scene.fill_rect(well.expand(1.5), radius, palette.cell);
    scene.outline_rect(well.expand(1.5), radius, Stroke::new(1.0, edge));
    let guess = Guess { board, sheet: &progress.sheet };
    for column in 0..columns {
        let mut is_held_up = true;
        for (level, row) in (0..board.rows()).rev().take(rows).enumerate() {
            let tile = tile_at(well, cell, [column, level], palette);
            let has_block = board.has_block(row, column);
            is_held_up &= has_block;
            match (guess.is_painted([column, row]), has_block) {
                (true, _) => tile.block(&mut scene, 1.0, Lights::of(column, row)),
                (false, true) if progress.is_begun() => tile.pale(&mut scene),
                (false, true) => tile.block(&mut scene, f32::from(is_held_up), Lights::NONE),
                (false, false) => {}
            }
        }
    }
    scene
}

/// What is left stands lit, on the last row that vanished.
fn by_night(board: &GravityBomb, stage: &Stage) -> Scene {
    let mut counts = board.column_counts();
    let vanished = counts.iter().copied().min().unwrap_or(0);
    let marks = vanished.min(1);
    counts.truncate(MOST_CELLS[0]);
    let heights =
        Vec::from_iter(counts.iter().map(|it| (it - vanished + marks).min(MOST_CELLS[1])));
    let cells = vec2(heights.len() as f32, heights.iter().copied().max().unwrap_or(0) as f32);
    let cell = (stage.size * vec2(0.88, 0.76) / cells.max(Vec2::splat(3.0))).min_elem();
    let center =
        stage.rect().center_bottom() - vec2(0.0, stage.size.y * 0.1 + cells.y * cell / 2.0);
    let (well, mut scene) = (Rect::from_center_size(center, cells * cell), Scene::sky(stage));
    scene.fill_rect(stage.rect().with_min_y(well.bottom()), 0.0, stage.palette.horizon);
    for (column, &height) in heights.iter().enumerate() {
        for level in 0..height {
            let tile = tile_at(well, cell, [column, level], stage.palette);
            match level < marks {
                true => tile.vanished(&mut scene, 1.0),
                false => tile.block(&mut scene, 1.0, Lights::ALL),
            }
        }
    }
    scene
}

/// The tile in a column, this many levels above the floor.
fn tile_at(well: Rect, cell: f32, [column, level]: [usize; 2], palette: &'static Palette) -> Tile {
    let corner = well.left_bottom() + vec2(column as f32, -1.0 - level as f32) * cell;
    Tile::in_cell(Rect::from_min_size(corner, Vec2::splat(cell)), palette, cell >= DETAILED)
}
