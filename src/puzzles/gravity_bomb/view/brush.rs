//! Painting cells by dragging or with the keys.

use egui::{Key, Modifiers};

use crate::scene::{Camera, Lens};
use crate::ui::Surface;
use crate::ui::keys::{Press, Queue};

/// A column and a row.
type ColumnRow = [usize; 2];

#[derive(Clone, Copy)]
enum PaintInput {
    Move([isize; 2]),
    /// Moves, and paints the new cell like the old one.
    Smear([isize; 2]),
    Toggle,
}

#[derive(Default)]
pub(super) struct Paintbrush {
    keys: Queue<PaintInput>,
    /// The keyboard's cursor, which is shown once the keys are in use.
    cursor: Option<ColumnRow>,
    /// While the button is held: the last cell painted, and whether the stroke sets or wipes.
    stroke: Option<(ColumnRow, bool)>,
}

pub(super) struct BrushStroke {
    pub(super) cells: Vec<ColumnRow>,
    pub(super) sets: bool,
    pub(super) extends_last: bool,
}

fn meaning(press: Press) -> Option<PaintInput> {
    match press.arrow() {
        Some(step) if press.modifiers.is_none() => Some(PaintInput::Move(step)),
        Some(step) if press.modifiers.shift_only() => Some(PaintInput::Smear(step)),
        _ => [Key::Space, Key::Enter]
            .into_iter()
            .any(|key| press.is(Modifiers::NONE, key))
            .then_some(PaintInput::Toggle),
    }
}

/// Every cell on the line from `from` to `to`, since a quick drag skips many.
fn between(from: ColumnRow, to: ColumnRow) -> Vec<ColumnRow> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    let at = |step: usize| {
        [0, 1].map(|axis| (from[axis] * (steps - step) + to[axis] * step + steps / 2) / steps)
    };
    (0..=steps).map(at).collect()
}

impl Paintbrush {
    pub(super) fn cursor(&self, cells: ColumnRow) -> Option<ColumnRow> {
        self.cursor.map(|cell| [0, 1].map(|axis| cell[axis].min(cells[axis] - 1)))
    }

    pub(super) fn input(
        &mut self,
        surface: &Surface,
        lens: &Lens,
        cells: ColumnRow,
        camera: &mut Camera,
        is_set: impl Fn(ColumnRow) -> bool,
    ) -> Option<BrushStroke> {
        let stroke = self.stroke.take();
        if let Some([origin, now]) = surface
            .held()
            .filter(|[origin, _]| stroke.is_some() || lens.board_rect().contains(*origin))
        {
            let first = lens.nearest_cell(origin);
            let ((from, sets), to) =
                (stroke.unwrap_or((first, !is_set(first))), lens.nearest_cell(now));
            self.stroke = surface.response.is_pointer_button_down_on().then_some((to, sets));
            self.cursor = None;
            return Some(BrushStroke {
                cells: between(from, to),
                sets,
                extends_last: stroke.is_some(),
            });
        }
        let input = self.keys.next(&surface.response.ctx, meaning)?;
        let old = self.cursor(cells);
        let start = old.unwrap_or([0, cells[1] - 1]);
        let (step, sets) = match input {
            PaintInput::Move(step) => (if old.is_some() { step } else { [0, 0] }, None),
            PaintInput::Smear(step) => (step, Some(is_set(start))),
            PaintInput::Toggle => ([0, 0], Some(!is_set(start))),
        };
        let cell =
            [0, 1].map(|axis| start[axis].saturating_add_signed(step[axis]).min(cells[axis] - 1));
        self.cursor = Some(cell);
        if !lens.shows_all() {
            *camera = lens.revealing(cell);
        }
        sets.map(|sets| BrushStroke { cells: vec![cell], sets, extends_last: false })
    }
}
