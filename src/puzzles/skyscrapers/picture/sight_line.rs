//! The line of sight of a step's clue, along the edge of its row or column on the flat board.

use super::painter::{BoardPainter, count_badge};
use super::{ClueState, Picture};
use crate::scene::{Rect, Stroke, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Clue, PARK, Side, Values};

/// The least side of a cell beside which the counts leave its digits clear.
const LEAST_PITCH: f32 = 40.0;

/// What a clue sees.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    pub(super) clue: Clue,
    /// The buildings that it sees, the nearest first, each with its height.
    pub(super) seen: Vec<(Cell, u8)>,
    /// Whether that is all it could see, or more than it may.
    pub(super) fails: bool,
}

impl Sight {
    pub(super) fn sees(&self, cell: Cell) -> bool {
        self.seen.iter().any(|&(seen, _)| seen == cell)
    }
}

impl Picture<'_> {
    /// The count that fails, or else what the one clue that is used is sure to see.
    pub(super) fn sight(&self) -> Option<Sight> {
        if self.failing_count.is_some() {
            return self.failing_count.clone();
        }
        let is_used = |&clue: &Clue| self.clue_appearance(clue).state == ClueState::Used;
        let used = Vec::from_iter(self.puzzle.clues().map(|(clue, _)| clue).filter(is_used));
        let (&[clue], false) = (&used[..], self.is_edited) else { return None };
        let cells = || clue.cells(self.puzzle.size());
        let built = Values::from_iter(cells().filter_map(|cell| self.cells[cell].value));
        let tallest_missing = (self.puzzle.values() - built).last().unwrap_or(PARK);
        let (mut seen, mut tallest) = (Vec::new(), PARK);
        for cell in cells() {
            match self.cells[cell].value {
                Some(height) if height > tallest => {
                    seen.push((cell, height));
                    tallest = height;
                }
                None if tallest_missing > tallest => break,
                _ => {}
            }
        }
        Some(Sight { clue, seen, fails: false })
    }
}

impl BoardPainter<'_> {
    /// Draws the line from the clue to the far edge, with a count at each building that it sees. A
    /// cross at its end says that it sees too little.
    pub(super) fn sight_line(&mut self, Sight { clue, seen, fails }: &Sight) {
        let (layout, pitch) = (self.layout, self.layout.pitch);
        let (Some(last), Some(value)) =
            (clue.cells(self.puzzle.size()).last(), self.puzzle.clue(*clue))
        else {
            return;
        };
        // Signs stand just where the counts would.
        if pitch < LEAST_PITCH || !self.puzzle.ruleset().inequalities().is_empty() {
            return;
        }
        let (start, end) = (layout.clue(*clue).center(), layout.cell(last).center());
        let along = (end - start).normalized();
        let aside =
            if matches!(clue.side, Side::Left | Side::Right) { Vec2::DOWN } else { Vec2::RIGHT };
        let (corner, radius) = (start + aside * pitch / 2.0, pitch * 0.12);
        let bend = (0..=6_u8).map(|piece| {
            let turn = Vec2::angled(f32::from(piece) / 6.0 * std::f32::consts::FRAC_PI_2);
            corner + (along * (1.0 - turn.x) - aside * (1.0 - turn.y)) * radius
        });
        let stroke = Stroke::new((pitch * 0.03).min(3.5), self.palette.city.sight);
        self.scene.line(Vec::from_iter([start].into_iter().chain(bend)), stroke);
        let tip = end + (aside * 0.5 + along * 0.48) * pitch;
        self.scene.arrow(corner + along * (radius - 0.5), tip, stroke, false);
        if *fails && self.puzzle.tally(seen.iter().map(|&(_, height)| height)) < value {
            self.badge(tip + along * (self.badge_radius() + pitch * 0.15));
        }
        // Beside a column, a wide count would reach the marks.
        let (offset, width) = (aside * pitch * 0.5, if aside == Vec2::DOWN { 1.85 } else { 1.1 });
        for (index, &(cell, _)) in seen.iter().enumerate() {
            let count = self.puzzle.tally(seen[..=index].iter().map(|&(_, height)| height));
            let size = vec2(width, 1.0) * (pitch * 0.21).clamp(14.0, 26.0);
            let pill = Rect::from_center_size(layout.cell(cell).center() + offset, size);
            count_badge(self.scene, pill, count, value, self.palette);
        }
    }
}
