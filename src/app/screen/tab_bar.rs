//! The tabs, and the switch between Watch, Play and Edit.

use egui::{Align, Layout, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::app::command::{Command, CommandQueue};
use crate::app::tab::Tabs;
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;
use crate::scene::Weight;
use crate::ui::widgets::{self, focus_ring, line_of, put_line};
use crate::ui::{palette, say, tr};

pub(super) fn show(ui: &mut Ui, tabs: &Tabs, commands: &mut CommandQueue) {
    let modes_width = (ui.available_width() * 0.38).min(250.0);
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        library_button(ui, commands);
        let room = (ui.available_width() - modes_width - 8.0) / Kind::ALL.len() as f32;
        Kind::ALL.into_iter().for_each(|kind| tab_button(ui, kind, room, tabs, commands));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let modes = [Mode::Watch, Mode::Play, Mode::Edit]
                .map(|mode| (mode, say(&Command::Mode(mode).label())));
            let mut mode = tabs.front().mode;
            if widgets::segmented(ui, modes_width, &mut mode, &modes) {
                commands.push(Command::Mode(mode));
            }
        });
    });
}

fn library_button(ui: &mut Ui, commands: &mut CommandQueue) {
    let (rect, response) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("library")));
    if response.hovered() {
        ui.painter().rect_filled(rect, 6, palette().canvas);
    }
    for offset in [-5.0, 0.0, 5.0] {
        ui.painter().hline(
            rect.shrink(7.0).x_range(),
            rect.center().y + offset,
            Stroke::new(1.6, palette().muted),
        );
    }
    focus_ring(ui, &response, rect);
    commands.extend(response.on_hover_text(tr!("library")).clicked().then_some(Command::Library));
}

fn tab_button(ui: &mut Ui, kind: Kind, room: f32, tabs: &Tabs, commands: &mut CommandQueue) {
    let is_open = kind == tabs.front().kind();
    let is_unsaved = tabs[kind].is_unsaved();
    let title = match room < 215.0 {
        true => tr!("tab-short", kind = kind.name(), title = kind.title()),
        false => say(&kind.title()),
    };
    let padding = if room < 130.0 { 16.0 } else { 32.0 };
    let size = if room < 130.0 { 13.0 } else { 15.0 };
    let color = if is_open { palette().text } else { palette().muted };
    let line = |weight| line_of(ui, &title, (size, weight), color, room - padding);
    let width = line(Weight::Bold).size().x + padding;
    let line = line(if is_open { Weight::Bold } else { Weight::Regular });
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, ui.available_height()), Sense::click());
    let name = if is_unsaved { tr!("tab-unsaved", title = title.as_str()) } else { title };
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_open, &name));
    if is_open || response.hovered() {
        let underline = rect.with_min_y(rect.bottom() - 3.0).shrink2(vec2(2.0, 0.0));
        ui.painter().rect_filled(
            underline,
            1,
            if is_open { palette().entry.ink } else { palette().border },
        );
    }
    put_line(ui, line, rect, rect.center().x, Align::Center);
    if is_unsaved {
        ui.painter().circle_filled(
            rect.right_center() - vec2(padding / 4.0, 0.0),
            3.0,
            palette().entry.ink,
        );
    }
    focus_ring(ui, &response, rect.shrink(3.0));
    commands.extend(response.clicked().then_some(Command::Tab(kind)));
}
