//! Zoom and pan over a board that is larger than the stage.
//!
//! A board is measured in cells. Places on it are `f64`, since a row may be a million cells long.

use std::ops::Range;

use super::{Pos2, Rect, Vec2, pos2};

/// Which part of a board is on show. The default leaves the choice to the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    scale: Option<f32>,
    center: Option<[f64; 2]>,
}

/// How a scene frames its board where the camera leaves the choice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    /// The part of the stage that the board may fill.
    pub(crate) window: Rect,
    /// The numbers of the board's columns and rows.
    pub(crate) cells: [usize; 2],
    /// The least size of a cell unless the user zooms out. If the board then overflows, the lens
    /// follows `focus`.
    pub(crate) legible: f32,
    /// The greatest size of a cell.
    pub(crate) largest: f32,
    pub(crate) focus: [f64; 2],
}

/// A camera's view of one board: it turns cells into points of the stage, and back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub(crate) window: Rect,
    /// The size of a cell, in points.
    pub(crate) scale: f32,
    cells: [usize; 2],
    center: [f64; 2],
    /// The least scale, which shows the whole board, and the greatest scale.
    scales: [f32; 2],
    camera: Camera,
}

impl Camera {
    pub(crate) fn lens(self, framing: Framing) -> Lens {
        let Framing { cells, legible, largest, focus, .. } = framing;
        let room = framing.window.size().max(Vec2::splat(1.0));
        let largest = largest.max(1.0);
        let fitting = |axis: usize| room[axis] / cells[axis].max(1) as f32;
        let whole = fitting(0).min(fitting(1)).min(largest);
        let scale = self.scale.unwrap_or(legible).clamp(whole, largest);
        let wanted = self.center.unwrap_or(focus);
        let center = [0, 1].map(|axis| {
            let length = cells[axis] as f64;
            let half = f64::from(room[axis] / scale) / 2.0;
            if length <= 2.0 * half {
                length / 2.0
            } else {
                wanted[axis].clamp(half, length - half)
            }
        });
        let window = Rect::from_min_size(framing.window.min, room);
        Lens { window, scale, cells, center, scales: [whole, largest], camera: self }
    }
}

impl Lens {
    pub(crate) fn x(&self, column: f64) -> f32 {
        self.to_stage(0, column)
    }

    pub(crate) fn y(&self, row: f64) -> f32 {
        self.to_stage(1, row)
    }

    fn to_stage(self, axis: usize, place: f64) -> f32 {
        self.window.center()[axis] + ((place - self.center[axis]) * f64::from(self.scale)) as f32
    }

    /// The place on the board, or beyond its edge, under a point of the stage.
    pub(crate) fn place(&self, point: Pos2) -> [f64; 2] {
        let from_center = point - self.window.center();
        [0, 1].map(|axis| self.center[axis] + f64::from(from_center[axis]) / f64::from(self.scale))
    }

    /// The column and row of the cell nearest to a point. The board must have a cell.
    pub(crate) fn nearest_cell(&self, point: Pos2) -> [usize; 2] {
        let place = self.place(self.window.clamp(point));
        [0, 1].map(|axis| (place[axis] as usize).min(self.cells[axis].saturating_sub(1)))
    }

    pub(crate) fn cell_rect(&self, [column, row]: [usize; 2]) -> Rect {
        self.area(column..column + 1, row..row + 1)
    }

    pub(crate) fn area(&self, columns: Range<usize>, rows: Range<usize>) -> Rect {
        let corner = |column: usize, row: usize| pos2(self.x(column as f64), self.y(row as f64));
        Rect::from_min_max(corner(columns.start, rows.start), corner(columns.end, rows.end))
    }

    /// The part of the window that the board fills.
    pub(crate) fn board_rect(&self) -> Rect {
        self.area(0..self.cells[0], 0..self.cells[1]).intersect(self.window)
    }

    /// The columns that are at least partly in the window.
    pub(crate) fn columns(&self) -> Range<usize> {
        self.visible(0)
    }

    pub(crate) fn rows(&self) -> Range<usize> {
        self.visible(1)
    }

    fn visible(&self, axis: usize) -> Range<usize> {
        let [first, last] = [self.window.min, self.window.max].map(|at| self.place(at)[axis]);
        first as usize..(last.ceil() as usize).min(self.cells[axis])
    }

    pub(crate) fn shows_all(&self) -> bool {
        self.scale <= self.scales[0] * 1.001
    }

    /// Zooms about a point, which stays still. With no point, the camera goes on following the run.
    pub(crate) fn zoomed(&self, factor: f32, about: Option<Pos2>) -> Camera {
        let scale = (self.scale * factor).clamp(self.scales[0], self.scales[1]);
        let center = about.map(|point| {
            let place = self.place(point);
            let kept = f64::from(self.scale / scale);
            [0, 1].map(|axis| place[axis] + (self.center[axis] - place[axis]) * kept)
        });
        Camera { scale: Some(scale), center: center.or(self.camera.center) }
    }

    /// The camera after the board is moved `by` this offset in points.
    pub(crate) fn panned(&self, by: Vec2) -> Camera {
        Camera { center: Some(self.place(self.window.center() - by)), ..self.camera }
    }

    /// Pans no further than it takes to show the whole cell.
    pub(crate) fn revealing(&self, cell: [usize; 2]) -> Camera {
        let half = (self.window.size() / self.scale - Vec2::splat(1.0)).max(Vec2::ZERO) / 2.0;
        let center = [0, 1].map(|axis| {
            let middle = cell[axis] as f64 + 0.5;
            let reach = f64::from(half[axis]);
            self.center[axis].clamp(middle - reach, middle + reach)
        });
        Camera { center: Some(center), ..self.camera }
    }

    /// The indices to number on a ruler whose labels need `label` points each: all of them, or
    /// every 2nd, 5th, 10th and so on. `axis` is 0 for columns and 1 for rows, and index 0 has the
    /// number `first`.
    pub(crate) fn ticks(
        &self,
        axis: usize,
        label: f32,
        first: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let mut gaps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let gap = gaps.find(|&gap| gap as f32 * self.scale >= label).unwrap_or(usize::MAX);
        let lens = *self;
        let visible = self.visible(axis);
        let low = self.window.min[axis];
        let high = self.window.max[axis];
        let numbers =
            ((visible.start + first).next_multiple_of(gap)..visible.end + first).step_by(gap);
        numbers
            .map(move |number| number - first)
            .filter(move |&index| (low..=high).contains(&lens.to_stage(axis, index as f64 + 0.5)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::vec2;

    fn framing(cells: [usize; 2], legible: f32, focus: f64) -> Framing {
        let window = Rect::from_min_size(pos2(10.0, 20.0), vec2(600.0, 400.0));
        Framing { window, cells, legible, largest: 100.0, focus: [focus, 0.0] }
    }

    #[test]
    fn the_default_fits_a_board_and_centres_it() {
        let lens = Camera::default().lens(framing([1000, 1000], 0.0, 0.0));
        assert!(lens.shows_all());
        assert_eq!((lens.columns(), lens.rows()), (0..1000, 0..1000));
        assert_eq!(lens.board_rect(), Rect::from_min_max(pos2(110.0, 20.0), pos2(510.0, 420.0)));
    }

    #[test]
    fn the_default_follows_the_focus_exactly_to_the_far_end_of_a_long_row() {
        let lens = Camera::default().lens(framing([1_000_000, 1], 60.0, 999_000.51));
        assert_eq!(lens.columns(), 998_995..999_006);
        assert!((lens.x(999_000.5) - 309.4).abs() < 0.01);
        let zoomed = lens.zoomed(0.5, None).lens(framing([1_000_000, 1], 60.0, 500.0));
        assert_eq!(zoomed.columns(), 490..510);
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let framing = framing([1000, 1000], 0.0, 0.0);
        let pointer = pos2(300.3, 150.3);
        let before = Camera::default().lens(framing);
        let after = before.zoomed(40.0, Some(pointer)).lens(framing);
        assert_eq!(after.scale, 16.0);
        assert_eq!(after.nearest_cell(pointer), before.nearest_cell(pointer));
        assert!(after.zoomed(1e-9, None).lens(framing).shows_all());
    }

    #[test]
    fn panning_stops_at_the_edge_and_revealing_goes_no_further_than_needed() {
        let framing = framing([100, 100], 50.0, 0.0);
        let lens = Camera::default().lens(framing).panned(vec2(-1e6, 1e6)).lens(framing);
        assert_eq!((lens.columns(), lens.rows()), (88..100, 0..8));
        let lens = lens.revealing([80, 3]).lens(framing);
        assert_eq!((lens.columns(), lens.rows()), (80..92, 0..8));
    }

    #[test]
    fn a_ruler_thins_out_to_round_numbers() {
        let lens = Camera::default().lens(framing([60, 1], 0.0, 0.0));
        assert_eq!(Vec::from_iter(lens.ticks(0, 150.0, 1)), [19, 39, 59]);
        assert_eq!(Vec::from_iter(lens.ticks(0, 150.0, 0)), [0, 20, 40]);
        assert_eq!(lens.ticks(0, 10.0, 1).count(), 60);
    }
}
