//! What floats at the top of the window: what has just been done, a warning, and work under way.

use egui::{Align2, Area, Context, Frame, Id, Order, Ui, vec2};

use crate::engine::{Message, Tone};
use crate::ui::tokens::{GAP, HEADER_HEIGHT};
use crate::ui::{text, tr, widgets};

const TOAST_SECONDS: f64 = 2.5;

#[derive(Default)]
pub(super) struct Notices {
    toast: Option<Toast>,
    /// Stays until the user closes it.
    warning: Option<Message>,
}

struct Toast {
    words: Message,
    first_shown: Option<f64>,
}

impl Notices {
    /// Says for a moment what has just been done.
    pub(super) fn toast(&mut self, words: Message) {
        self.toast = Some(Toast { words, first_shown: None });
    }

    pub(super) fn warn(&mut self, words: Message) {
        self.warning = Some(words);
    }

    /// `slow_job` draws the progress of work under way, if there is any.
    pub(super) fn show(&mut self, ctx: &Context, slow_job: Option<impl FnOnce(&mut Ui)>) {
        let now = ctx.input(|input| input.time);
        self.toast.take_if(|toast| now - *toast.first_shown.get_or_insert(now) > TOAST_SECONDS);
        if self.toast.is_none() && self.warning.is_none() && slow_job.is_none() {
            return;
        }
        let screen = ctx.content_rect();
        // A toast shows over a dialog, since it takes no click, and so does work under way, since
        // it must be cancelled there. A warning waits behind it.
        let has_buttons = self.warning.is_some() || slow_job.is_some();
        let waits = self.warning.is_some() && slow_job.is_none();
        let order = if waits { Order::Background } else { Order::Foreground };
        let area = Area::new(Id::unique("notes")).order(order).interactable(has_buttons);
        let area = area.pivot(Align2::CENTER_TOP);
        // A wide header has only the title in its middle, which is less missed than the top clues.
        let top = if screen.width() > 1200.0 { 2.0 } else { HEADER_HEIGHT + GAP };
        area.fixed_pos(screen.center_top() + vec2(0.0, top)).show(ctx, |ui| {
            Frame::window(ui.style()).inner_margin(12).show(ui, |ui| {
                ui.set_width((screen.width() * 0.5).clamp(200.0, 280.0));
                if let Some(toast) = &self.toast {
                    text::verdict(ui, Tone::Good, &toast.words);
                    ctx.request_repaint_after_secs(0.5);
                }
                if let Some(warning) = &self.warning {
                    text::verdict(ui, Tone::Doubtful, warning);
                    self.warning
                        .take_if(|_| ui.add(widgets::button(tr!("close")).small()).clicked());
                }
                if let Some(show_progress) = slow_job {
                    show_progress(ui);
                }
            });
        });
    }
}
