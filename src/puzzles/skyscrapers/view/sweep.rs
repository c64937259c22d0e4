//! Selecting cells by dragging across them.

use egui::{PointerButton, Pos2};

use super::input::{Input, site_at};
use crate::skyscrapers::model::{Cell, Site, Skyscrapers};
use crate::skyscrapers::picture::BoardLayout;
use crate::ui::Surface;

#[derive(Default)]
pub(super) struct Sweep {
    /// Where the pointer was in the last frame, and the last cell that it selected.
    last: Option<(Pos2, Option<Cell>)>,
}

impl Sweep {
    pub(super) fn inputs(
        &mut self,
        surface: &Surface,
        layout: &BoardLayout,
        puzzle: &Skyscrapers,
    ) -> Vec<Input> {
        let mut inputs = Vec::new();
        let held = surface.held().filter(|_| surface.response.dragged_by(PointerButton::Primary));
        let Some([origin, now]) = held else {
            self.last = None;
            return inputs;
        };
        let (from, mut selected) = self.last.unwrap_or_else(|| {
            let first = site_at(Some(origin), layout, puzzle).and_then(Site::cell);
            inputs.push(Input::GoTo(first.map(Site::Cell)));
            (origin, first)
        });
        // A quick hand crosses several cells in a frame. One that it only grazes is left out.
        let samples = (from.distance(now) / 4.0).ceil().max(1.0);
        for point in (1..=samples as usize).map(|it| from.lerp(now, it as f32 / samples)) {
            let is_hit =
                |&cell: &Cell| layout.cell(cell).shrink(layout.pitch * 0.12).contains(point);
            if let Some(cell) = puzzle.cells().find(is_hit).filter(|&it| Some(it) != selected) {
                inputs.push(Input::Select(cell));
                selected = Some(cell);
            }
        }
        self.last = Some((now, selected));
        inputs
    }
}
