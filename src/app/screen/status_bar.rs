//! The status bar: what is open, and the keys that fit beside it.

use egui::{Align, Ui};

use crate::app::tab::Tab;
use crate::puzzles::view::Mode;
use crate::scene::Weight;
use crate::ui::theme::SMALL;
use crate::ui::widgets::{line_of, put_line};
use crate::ui::{palette, say, tr};

pub(super) fn show(ui: &mut Ui, tab: &Tab) {
    let rect = ui.max_rect();
    let line =
        |words: &str, width| line_of(ui, words, (SMALL, Weight::Regular), palette().muted, width);
    let about = [tab.name_and_place(), say(&tab.document().puzzle.as_dyn().summary())].join(" · ");
    let about = line(&about, rect.width() * 0.6);
    let room = rect.width() - about.size().x - 32.0;
    put_line(ui, about, rect, rect.left(), Align::Min);
    let timeline = if tab.mode == Mode::Watch { tr!("keys-timeline") } else { String::new() };
    let own = say(&tab.view().keys(tab.mode));
    let keys: Vec<&str> = timeline.lines().chain(own.lines()).collect();
    let fitting = (1..=keys.len())
        .map(|count| line(&keys[..count].join("     "), room))
        .take_while(|it| !it.elided);
    fitting.last().into_iter().for_each(|keys| put_line(ui, keys, rect, rect.right(), Align::Max));
}
