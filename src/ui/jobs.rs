//! Jobs that wake the window, and their progress on screen.

use std::sync::Arc;

use egui::{Align, Context, Layout, ProgressBar, Ui, vec2};

use super::tokens::CONTROL_HEIGHT;
use super::{palette, tr, widgets};
use crate::engine::{Control, Job};

thread_local! {
    /// Counts this thread's running jobs, each of which holds a clone.
    static RUNNING: Arc<()> = Arc::new(());
    #[cfg(test)]
    static HAS_STARTED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

pub(crate) fn spawn<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce(&Control) -> T + Send + 'static,
) -> Job<T> {
    // One frame soon, in case the job turns out slow enough to show its progress.
    ctx.request_repaint_after_secs(0.2);
    #[cfg(test)]
    HAS_STARTED.set(true);
    let (ctx, running) = (ctx.clone(), RUNNING.with(Arc::clone));
    Job::spawn(work, move || {
        ctx.request_repaint();
        drop(running);
    })
}

pub(crate) fn count_at_work() -> usize {
    RUNNING.with(Arc::strong_count) - 1
}

pub(crate) fn is_any_at_work() -> bool {
    count_at_work() > 0
}

/// Whether a job of this thread is at work, or was started since the last call. A quick one may
/// begin and end within a frame, and its result start another.
#[cfg(test)]
pub(crate) fn any_running() -> bool {
    HAS_STARTED.take() || is_any_at_work()
}

/// Shows a slow job's progress and a Cancel button, which empties the slot.
pub(crate) fn progress<T: Send + 'static>(ui: &mut Ui, slot: &mut Option<Job<T>>, doing: &str) {
    let Some(job) = slot else { return };
    ui.ctx().request_repaint_after_secs(0.1);
    if !job.is_slow() {
        return;
    }
    let (fraction, size) = (job.fraction(), vec2(ui.available_width(), CONTROL_HEIGHT));
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        slot.take_if(|_| ui.add(widgets::button(tr!("cancel")).small()).clicked());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spinner();
            ui.add(egui::Label::new(doing).wrap());
        });
    });
    if fraction > 0.0 {
        bar(ui, fraction, doing);
    }
}

pub(crate) fn bar(ui: &mut Ui, fraction: f32, doing: &str) {
    let bar = ProgressBar::new(fraction).desired_height(6.0);
    ui.add(bar.fill(palette().text.into())).accessible_name(doing);
}
