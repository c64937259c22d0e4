//! The board in Play: the player's blocks among the puzzle's, and the city once they are right.

use super::counting::Counting;
use super::guess::Guess;
use super::picture::BoardPicture;
use super::tile::{Lights, Tile};
use super::well::{self, Highlights};
use super::{GravityBomb, layout};
use crate::engine::Moment;
use crate::scene::{Icon, Lens, Palette, Scene, Stage, Stroke, vec2};

/// The least cell, in points, round which a guess is outlined, and the least with room for dashes.
const OUTLINED: f32 = 12.0;
const DASHED: f32 = 36.0;
/// The sky that the moon needs above a solved board, in points.
const MOON_ROOM: f32 = 110.0;

impl Guess<'_> {
    /// Draws the guess, with the counts that `hints` have given.
    pub(super) fn scene(
        &self,
        hints: Option<(&Counting, Moment)>,
        wrong_columns: &[usize],
        stage: &Stage,
    ) -> Scene {
        let lens = layout::lens(self.board.cells(), None, stage);
        let column = hints.and_then(|(run, moment)| run.column_at(moment));
        let highlights = Highlights { column, wrong_columns, full_rows: None };
        let mut picture = BoardPicture::new(lens, self.board.rows(), highlights, stage);
        for column in lens.columns() {
            picture.standing(column, self.column(column), |row| Lights::of(column, row));
        }
        picture.pale(self.board, |cell| self.is_painted(cell));
        let mut scene = picture.finish(1);
        if let Some((run, moment)) = hints {
            run.draw_counts(&mut scene, &lens, moment, false, stage);
        }
        scene
    }

    /// Outlines the painted cells on top of a run's scene, where they are large enough to see.
    pub(super) fn outline(&self, scene: &mut Scene, lens: &Lens, stage: &Stage) {
        if lens.scale < OUTLINED {
            return;
        }
        let (pen, radius) = (Stroke::new(2.0, stage.palette.supposed.ink), lens.scale * 0.15);
        for column in lens.columns() {
            let cells = self.column(column).map(|row| lens.cell_rect([column, row]));
            for cell in cells.filter(|cell| lens.window.contains(cell.center())) {
                match lens.scale >= DASHED {
                    true => scene.dashed_rect(cell.shrink(lens.scale * 0.035), radius, pen),
                    false => scene.outline_rect(cell.shrink(1.0), radius, pen),
                }
            }
        }
    }
}

/// The board as it ends, by night and with every window lit.
pub(super) fn solved(board: &GravityBomb, stage: &Stage) -> Scene {
    let stage = Stage { palette: &Palette::DARK, ..*stage };
    let (lens, rows) = (layout::lens(board.cells(), None, &stage), board.rows());
    let counts = board.column_counts();
    let vanished = counts.iter().copied().min().unwrap_or(0);
    let mut picture = BoardPicture::new(lens, rows, Highlights::default(), &stage);
    for column in lens.columns() {
        picture.standing(column, rows + vanished - counts[column]..rows, |_| Lights::ALL);
    }
    let (mut scene, frame, concluded) =
        (picture.finish(1), lens.board_rect(), stage.palette.concluded);
    let tallest = counts.iter().max().map_or(0, |count| count - vanished);
    let above = frame.with_max_y(lens.y((rows - tallest) as f64).min(frame.bottom())).shrink(8.0);
    if above.is_positive() {
        scene.stars(above, stage.palette.text);
    }
    if above.size().min_elem() >= MOON_ROOM {
        let moon = above.right_top() + vec2(-0.7, 0.5) * MOON_ROOM;
        for (radius, opacity) in [(0.42, 0.05), (0.34, 0.06), (0.26, 1.0)] {
            scene.fill_circle(
                moon,
                radius * MOON_ROOM,
                stage.palette.bodies.panes[1].faded(opacity),
            );
        }
    }
    scene.outline_rect(frame, well::corner_radius(&lens), Stroke::new(3.0, concluded.ink));
    scene.guess_badge(Icon::Tick, frame.right_top(), 16.0, concluded);
    scene
}

/// One block over all of the stage, for a legend: one that the player has painted, or the puzzle's.
pub(super) fn sample(is_painted: bool, stage: &Stage) -> Scene {
    let (mut scene, tile) =
        (Scene::new(stage.size), Tile::in_cell(stage.rect(), stage.palette, true));
    match is_painted {
        true => tile.block(&mut scene, 1.0, Lights::of(0, 0)),
        false => tile.pale(&mut scene),
    }
    scene
}
