//! The pages of an export as they will be saved.

use std::sync::Arc;

use egui::{
    ColorImage, Context, Image, Key, Modifiers, Rect, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, vec2,
};

use crate::document::{ExportContents, Preview, Rendering};
use crate::engine::{Job, Problem, Tone};
use crate::scene::Icon;
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, RADIUS};
use crate::ui::{jobs, keys, palette, text, tr, widgets};

#[derive(Default)]
pub(super) struct PreviewPane {
    /// The contents and options that `job` or `result` is for.
    asked: Option<(Arc<ExportContents>, Rendering)>,
    job: Option<Job<Result<Preview, Problem>>>,
    /// The latest finished preview, which stays on show while the next is made.
    result: Option<Result<Arc<Preview>, Problem>>,
    page: usize,
    /// The index and the height in pixels of the page that was last given to `drawing`.
    asked_page: Option<(usize, u32)>,
    drawing: Option<Job<(ColorImage, Vec2)>>,
    /// The latest drawn page and its size, which stays on show while the next is drawn.
    texture: Option<(TextureHandle, Vec2)>,
}

impl PreviewPane {
    pub(super) fn keep_up(
        &mut self,
        ctx: &Context,
        contents: &Arc<ExportContents>,
        rendering: Rendering,
    ) {
        if let Some(result) = Job::finish(&mut self.job) {
            self.texture.take_if(|_| result.is_err());
            (self.result, self.asked_page, self.drawing) = (Some(result.map(Arc::new)), None, None);
            ctx.request_repaint();
        }
        let old = self.asked.replace((Arc::clone(contents), rendering));
        if old.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.0, contents) || old.1 != rendering) {
            let contents = Arc::clone(contents);
            self.job = Some(jobs::spawn(ctx, move |control| contents.preview(&rendering, control)));
            if old.is_none_or(|old| old.1.output != rendering.output) {
                self.page = 0;
            }
        }
    }

    /// Whether the export is known to be impossible.
    pub(super) fn is_refused(&self) -> bool {
        self.job.is_none() && matches!(self.result, Some(Err(_)))
    }

    /// Shows why there are no pages, or the warnings about them.
    pub(super) fn show_remarks(&self, ui: &mut Ui) {
        match self.result.as_ref().filter(|_| self.job.is_none()) {
            Some(Err(problem)) => _ = text::verdict(ui, Tone::Bad, &problem.message()),
            Some(Ok(preview)) => text::warnings(ui, &preview.warnings),
            None => {}
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, height: f32) {
        let size = vec2(ui.available_width(), height - CONTROL_HEIGHT - GAP);
        let (stage, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(stage, RADIUS, palette().canvas);
        let (shown, count) = match &self.result {
            Some(Ok(preview)) => (preview.pages.len(), preview.page_count),
            _ => (0, 0),
        };
        self.turn_pages(ui, shown, count);
        self.paint_page(ui, stage.shrink(GAP));
        let fraction = self.job.as_ref().filter(|job| job.is_slow()).map(Job::fraction);
        let is_drawing = self.drawing.as_ref().is_some_and(Job::is_slow);
        if let Some(fraction) = fraction.or(is_drawing.then_some(1.0)) {
            ui.ctx().request_repaint_after_secs(0.1);
            ui.painter().rect_filled(stage, RADIUS, palette().canvas.faded(0.8));
            let middle = Rect::from_center_size(stage.center(), vec2(180.0, 50.0));
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(middle));
            ui.label(tr!("preview-working"));
            jobs::bar(ui, fraction, &tr!("preview-working"));
        }
    }

    fn turn_pages(&mut self, ui: &mut Ui, shown: usize, count: usize) {
        let by_key = |press: keys::Press| {
            let all = [(Key::PageUp, -1), (Key::PageDown, 1)];
            all.into_iter().find(|&(key, _)| press.is(Modifiers::NONE, key)).map(|(_, by)| by)
        };
        let mut by: isize = keys::take(ui.ctx(), by_key).into_iter().sum();
        let mut page = self.page.min(shown.saturating_sub(1));
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::hover());
        if count > 1 {
            let place = |x: f32, width| {
                Rect::from_center_size(row.center() + vec2(x, 0.0), vec2(width, row.height()))
            };
            let last = shown - 1;
            for (x, button, id, goal) in [
                (-135.0, widgets::quiet("1"), "preview-first", 0),
                (
                    -97.0,
                    widgets::button("").icon_alone(Icon::Left),
                    "preview-back",
                    page.saturating_sub(1),
                ),
                (
                    97.0,
                    widgets::button("").icon_alone(Icon::Right),
                    "preview-forward",
                    last.min(page + 1),
                ),
                (135.0, widgets::quiet(shown.to_string()), "preview-last", last),
            ] {
                let button = button.named(tr!(id)).sized(vec2(34.0, CONTROL_HEIGHT));
                if ui.place(place(x, 34.0), button.enabled(goal != page)).clicked() {
                    by = goal as isize - page as isize;
                }
            }
            page = page.saturating_add_signed(by).min(last);
            let words = tr!("preview-page", number = page + 1, count = count);
            ui.place(place(0.0, 150.0), egui::Label::new(words).truncate());
        }
        self.page = page;
    }

    fn paint_page(&mut self, ui: &mut Ui, room: Rect) {
        let Some(Ok(preview)) = &self.result else { return };
        let (index, size) = (self.page, preview.pages[self.page].size());
        let scale = |size: Vec2| (room.size() / size).min_elem().min(1.0);
        // Twice as fine as the screen, which shows small type better than drawing it that small.
        let density = scale(size) * ui.pixels_per_point().max(2.0);
        let wanted = (index, (size.y * density) as u32);
        if let Some((image, size)) = Job::finish(&mut self.drawing) {
            let texture = ui.ctx().load_texture("preview", image, TextureOptions::LINEAR);
            self.texture = Some((texture, size));
        }
        // A page cannot be stopped half way, so a held key must not start one after another.
        if self.drawing.is_none() && self.asked_page.replace(wanted) != Some(wanted) {
            let preview = Arc::clone(preview);
            self.drawing = Some(jobs::spawn(ui.ctx(), move |_| {
                let (samples, width) = preview.pages[index].pixels(density);
                let sides = [width, samples.len() / 4 / width];
                (ColorImage::from_rgba_premultiplied(sides, &samples), size)
            }));
        }
        if let Some((texture, size)) = &self.texture {
            let rect = Rect::from_center_size(room.center(), *size * scale(*size));
            Image::new(texture).paint_at(ui, rect);
            ui.painter().rect_stroke(
                rect,
                0,
                Stroke::new(1.0, palette().border),
                StrokeKind::Outside,
            );
        }
    }
}
