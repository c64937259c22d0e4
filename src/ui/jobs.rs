//! Jobs that wake the window, and their progress on screen.

use std::sync::Arc;

use egui::{Context, ProgressBar, Ui};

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

/// Whether a job of this thread is at work, or was started since the last call. A quick one may
/// begin and end within a frame, and its result start another.
#[cfg(test)]
pub(crate) fn any_running() -> bool {
    HAS_STARTED.take() || RUNNING.with(Arc::strong_count) > 1
}

/// Shows a slow job's progress and a Cancel button, which empties the slot.
pub(crate) fn progress<T: Send + 'static>(ui: &mut Ui, slot: &mut Option<Job<T>>, doing: &str) {
    let Some(job) = slot else { return };
    ui.ctx().request_repaint_after_secs(0.1);
    if !job.is_slow() {
        return;
    }
    ui.horizontal(|ui| {
        ui.spinner();
        ui.add(egui::Label::new(doing).wrap());
    });
    if job.fraction() > 0.0 {
        bar(ui, job.fraction(), doing);
    }
    if ui.add(widgets::button(tr!("cancel"))).clicked() {
        *slot = None;
    }
}

pub(crate) fn bar(ui: &mut Ui, fraction: f32, doing: &str) {
    let bar = ProgressBar::new(fraction).desired_height(6.0);
    ui.add(bar.fill(palette().entry.ink.into())).accessible_name(doing);
}
