//! Jobs that wake the window, and their progress on screen.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use egui::{Align, Context, Id, Key, Layout, Modifiers, Popup, ProgressBar, Ui, vec2};

use super::tokens::CONTROL_HEIGHT;
use super::{keys, palette, tr, widgets};
use crate::engine::{Control, Job, SLOW_AFTER};

thread_local! {
    /// Counts this thread's running jobs, each of which holds a clone.
    static RUNNING: Arc<()> = Arc::new(());
    /// When each job that was started lately will count as slow, the earliest first.
    static SLOW_AT: RefCell<Vec<Instant>> = const { RefCell::new(Vec::new()) };
    #[cfg(test)]
    static HAS_STARTED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// What Esc has to do with the progress on show. It is kept in egui's memory between two frames.
#[derive(Clone, Copy, Default)]
struct Escape {
    /// Whether this frame has shown a Cancel button that it stands for.
    is_offered: bool,
    is_pressed: bool,
}

fn with_escape<R>(ctx: &Context, change: impl FnOnce(&mut Escape) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub(crate) fn spawn<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce(&Control) -> T + Send + 'static,
) -> Job<T> {
    #[cfg(test)]
    HAS_STARTED.set(true);
    let (window, running) = (ctx.clone(), RUNNING.with(Arc::clone));
    let job = Job::spawn(work, move || {
        window.request_repaint();
        drop(running);
    });
    SLOW_AT.with_borrow_mut(|times| times.push(Instant::now() + SLOW_AFTER));
    wake_when_slow(ctx);
    job
}

/// Asks for a frame at the moment when the next job has to show its progress. egui forgets such a
/// request as soon as any frame is drawn.
fn wake_when_slow(ctx: &Context) {
    let now = Instant::now();
    SLOW_AT.with_borrow_mut(|times| {
        times.retain(|&time| time > now && is_any_at_work());
        times.first().into_iter().for_each(|&time| ctx.request_repaint_after(time - now));
    });
}

/// Call it before any keys are taken. While some progress is on show, Esc cancels that work and
/// does nothing else.
pub(crate) fn begin_frame(ctx: &Context) {
    wake_when_slow(ctx);
    let is_offered = with_escape(ctx, |escape| std::mem::take(escape).is_offered);
    if is_offered && keys::take_key(ctx, Modifiers::NONE, Key::Escape) {
        with_escape(ctx, |escape| escape.is_pressed = true);
    }
}

pub(crate) fn count_at_work() -> usize {
    RUNNING.with(Arc::strong_count) - 1
}

pub(crate) fn is_any_at_work() -> bool {
    count_at_work() > 0
}

/// Whether a job was started too lately for the last frame to show its progress.
pub(crate) fn is_any_young() -> bool {
    SLOW_AT.with_borrow(|times| !times.is_empty())
}

/// Whether a job of this thread is at work, or was started since the last call. A quick one may
/// begin and end within a frame, and its result start another.
#[cfg(test)]
pub(crate) fn any_running() -> bool {
    HAS_STARTED.take() || is_any_at_work()
}

/// Shows a slow job's progress and a Cancel button, which empties the slot, as Esc does.
pub(crate) fn progress<T: Send + 'static>(ui: &mut Ui, slot: &mut Option<Job<T>>, doing: &str) {
    slot.take_if(|job| job.is_slow() && cancellable(ui, job.fraction(), doing));
}

/// Shows work under way, with a bar while some `fraction` of it is done, but not all that it can
/// measure. Returns whether the user cancels it.
pub(crate) fn cancellable(ui: &mut Ui, fraction: f32, doing: &str) -> bool {
    let is_cancelled = beside_cancel(ui, |ui| spinner_and_words(ui, doing));
    if fraction > 0.0 && fraction < 1.0 {
        // So close to the row, it fits where two lines of text do.
        ui.add_space(-ui.spacing().item_spacing.y);
        bar(ui, fraction, doing);
    }
    is_cancelled
}

/// Draws a row that ends in a Cancel button. Returns whether that was clicked, or Esc was pressed.
pub(crate) fn beside_cancel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let cancel = ui.add(widgets::button(tr!("cancel")).small().keys("Esc"));
        ui.with_layout(Layout::left_to_right(Align::Center), contents);
        cancel.clicked()
    });
    let is_cancelled = row.inner || is_escaped(ui);
    if is_cancelled {
        ui.ctx().request_repaint();
    }
    is_cancelled
}

/// Offers Esc for the next frame, unless a dialog, a menu or a text field needs it. Returns whether
/// it was pressed in this one.
fn is_escaped(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    ctx.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && !(Popup::is_any_open(ctx) || ctx.text_edit_focused())
        && with_escape(ctx, |escape| {
            escape.is_offered = !escape.is_pressed;
            escape.is_pressed
        })
}

/// Draws progress that Esc does not cancel, since the key has something nearer to do.
pub(crate) fn without_escape<R>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> R) -> R {
    let outer = with_escape(ui.ctx(), std::mem::take);
    let shown = show(ui);
    with_escape(ui.ctx(), |escape| *escape = outer);
    shown
}

/// Shows work that needs no Cancel button, since the user is free to leave what waits for it.
pub(crate) fn waiting(ui: &mut Ui, doing: &str) {
    ui.horizontal(|ui| spinner_and_words(ui, doing));
}

fn spinner_and_words(ui: &mut Ui, doing: &str) {
    ui.spinner();
    ui.add(egui::Label::new(doing).wrap());
}

pub(crate) fn bar(ui: &mut Ui, fraction: f32, doing: &str) {
    let bar = ProgressBar::new(fraction).desired_height(4.0);
    ui.add(bar.fill(palette().text.into())).accessible_name(doing);
}
