//! The status bar, and notes that float above it.

use egui::{Align, Align2, Area, Frame, Id, Order, Ui, vec2};

use crate::app::App;
use crate::app::files::FileActivity;
use crate::engine::Tone;
use crate::puzzles::view::Mode;
use crate::scene::Weight;
use crate::ui::theme::SMALL;
use crate::ui::widgets::{self, line_of, put_line};
use crate::ui::{jobs, palette, say, text, tr};

const TOAST_SECONDS: f64 = 2.5;

impl App {
    pub(super) fn status_bar(&self, ui: &mut Ui) {
        let (tab, rect) = (self.tab(), ui.max_rect());
        let line = |words: &str, width| {
            line_of(ui, words, (SMALL, Weight::Regular), palette().muted, width)
        };
        let about =
            [tab.name(self.language()), say(&tab.document.puzzle.shared().summary())].join(" · ");
        let about = line(&about, rect.width() * 0.6);
        let room = rect.width() - about.size().x - 32.0;
        put_line(ui, about, rect, rect.left(), Align::Min);
        let timeline = if tab.mode == Mode::Watch { tr!("keys-timeline") } else { String::new() };
        let own = say(&tab.view.keys(tab.mode));
        let keys: Vec<&str> = timeline.lines().chain(own.lines()).collect();
        let fitting = (1..=keys.len())
            .map(|count| line(&keys[..count].join("     "), room))
            .take_while(|it| !it.elided);
        fitting
            .last()
            .into_iter()
            .for_each(|keys| put_line(ui, keys, rect, rect.right(), Align::Max));
    }

    /// Work under way, trouble with the program's own files, and what has just been done.
    pub(super) fn floating_notes(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        self.toast.take_if(|(_, since)| now - *since.get_or_insert(now) > TOAST_SECONDS);
        let is_working = self.work.as_ref().is_some_and(|work| work.is_slow())
            && self.activity != FileActivity::Picking;
        if self.toast.is_none() && self.storage_warning.is_none() && !is_working {
            return;
        }
        let area = Area::new(Id::unique("notes")).order(Order::Middle).pivot(Align2::RIGHT_BOTTOM);
        area.fixed_pos(ui.ctx().content_rect().right_bottom() - vec2(16.0, 36.0)).show(
            ui.ctx(),
            |ui| {
                Frame::window(ui.style()).inner_margin(10).show(ui, |ui| {
                    ui.set_width(
                        (ui.ctx().content_rect().width() * 0.36 - 54.0).clamp(160.0, 306.0),
                    );
                    if let Some((words, _)) = &self.toast {
                        text::verdict(ui, Tone::Good, words);
                        ui.ctx().request_repaint_after_secs(0.5);
                    }
                    if let Some(storage_warning) = &self.storage_warning {
                        text::verdict(ui, Tone::Doubtful, storage_warning);
                        self.storage_warning
                            .take_if(|_| ui.add(widgets::button(tr!("close"))).clicked());
                    }
                    match self.activity {
                        _ if !is_working => {}
                        // A save cannot be taken back half way.
                        FileActivity::Saving => _ = ui.label(tr!("work-saving")),
                        FileActivity::Exporting => {
                            jobs::progress(ui, &mut self.work, &tr!("work-exporting"))
                        }
                        _ => jobs::progress(ui, &mut self.work, &tr!("work-opening")),
                    }
                });
            },
        );
    }
}
