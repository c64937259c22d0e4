//! Marking a grid's four corners by hand.

use std::sync::Arc;

use egui::emath::RectTransform;
use egui::{
    Context, CursorIcon, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::photo_view::PhotoView;
use crate::engine::{Job, Stopped, Tone, msg};
use crate::scene::{Scene, Stroke};
use crate::skyscrapers::model::MAX_SIZE;
use crate::skyscrapers::scan::{ScannedGrid, scan_within};
use crate::ui::{jobs, keys, paint, palette, text, tr, widgets};
use crate::vision::Projection;

const HANDLE: f32 = 9.0;
/// How far an arrow key moves a corner on screen, alone and with Shift.
const STEPS: [f32; 2] = [8.0, 1.0];

pub(super) struct Corners {
    /// The corners in the picture, clockwise from the grid's top left.
    points: [Pos2; 4],
    size: usize,
    reading: Option<Job<Result<Option<ScannedGrid>, Stopped>>>,
}

impl Corners {
    pub(super) fn within(picture: Rect) -> Self {
        let square =
            Rect::from_center_size(picture.center(), Vec2::splat(0.6 * picture.size().min_elem()));
        Self {
            points: [
                square.left_top(),
                square.right_top(),
                square.right_bottom(),
                square.left_bottom(),
            ],
            size: 5,
            reading: None,
        }
    }

    pub(super) fn of(grid: &ScannedGrid) -> Self {
        Self { points: grid.corners, size: grid.puzzle.size().into(), reading: None }
    }

    pub(super) fn are_of(&self, grid: &ScannedGrid) -> bool {
        self.points == grid.corners && self.size == usize::from(grid.puzzle.size())
    }

    pub(super) fn read(&mut self, ctx: &Context, view: &PhotoView) {
        let (photo, points, size) = (Arc::clone(&view.photo), self.points, self.size as u8);
        self.reading =
            Some(jobs::spawn(ctx, move |control| scan_within(&photo, points, size, control)));
    }

    /// Shows the picture with a handle on each corner. Returns the grid once it has been read.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        photo: &mut PhotoView,
        found_none: bool,
    ) -> Option<ScannedGrid> {
        let projection = Projection::onto(self.points, self.size as f32);
        match projection {
            Some(_) => text::announced(ui, tr!("copying-corners-words", found_none = found_none)),
            None => text::verdict(ui, Tone::Bad, &msg!("copying-corners-cross")),
        };
        let (pane, to_screen) = photo.show_whole(ui, height);
        let on_pane = |point: Pos2| to_screen * point - pane.rect.min.to_vec2();
        let (mut scene, side) = (Scene::new(pane.rect.size()), self.size as f32);
        for (projection, at) in
            projection.iter().flat_map(|it| (0..=self.size).map(move |at| (it, at as f32)))
        {
            for line in [[pos2(at, 0.0), pos2(at, side)], [pos2(0.0, at), pos2(side, at)]] {
                scene.line(
                    line.map(|point| on_pane(projection.at(point))),
                    Stroke::new(1.5, palette().entry.ink),
                );
            }
        }
        for point in self.points.map(on_pane) {
            scene.outline_circle(point, HANDLE, Stroke::new(6.0, palette().cell));
            scene.outline_circle(point, HANDLE, Stroke::new(3.0, palette().entry.ink));
        }
        paint(ui, pane.rect, &scene);
        (0..4).for_each(|index| self.handle(ui, &pane, to_screen, index));
        ui.columns_const(|[size, progress]| {
            widgets::stepper(size, &tr!("sky-size"), &mut self.size, 3..=MAX_SIZE);
            jobs::progress(progress, &mut self.reading, &tr!("work-opening"));
        });
        Job::finish(&mut self.reading)?.ok()?
    }

    fn handle(&mut self, ui: &Ui, pane: &Response, to_screen: RectTransform, index: usize) {
        let mut point = to_screen * self.points[index];
        let area = Rect::from_center_size(point, Vec2::splat(3.0 * HANDLE));
        let handle =
            ui.interact(area, pane.id.with(index), Sense::drag()).on_hover_cursor(CursorIcon::Grab);
        handle.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, tr!("copying-corner", index = index))
        });
        widgets::focus_ring(ui, &handle, area);
        point = handle.interact_pointer_pos().filter(|_| handle.dragged()).unwrap_or(point);
        if handle.has_focus() {
            keys::keep_arrows(&handle);
            let step = |press: keys::Press| {
                press.arrow().map(|[x, y]| {
                    vec2(x as f32, y as f32) * STEPS[usize::from(press.modifiers.shift)]
                })
            };
            keys::take(ui.ctx(), step).into_iter().for_each(|step| point += step);
        }
        if point != to_screen * self.points[index] {
            self.points[index] = to_screen.from().clamp(to_screen.inverse() * point);
            ui.ctx().request_repaint();
        }
    }
}
