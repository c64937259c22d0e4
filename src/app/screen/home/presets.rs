//! Home's row of new games, one click each.

use egui::{Align, Rect, Ui, pos2, vec2};

use super::cards::{card_button, outline};
use crate::app::command::{Command, CommandQueue};
use crate::app::tab::Tab;
use crate::puzzles::view::Preset;
use crate::scene::{Icon, Weight};
use crate::ui::tokens::{BODY, GAP, MAIN_BUTTON_HEIGHT, RADIUS};
use crate::ui::widgets::{self, line_of, put_line};
use crate::ui::{palette, say, text, tr};

const LEAST_BUTTON_WIDTH: f32 = 136.0;
const LABEL_WIDTH: f32 = 122.0;
const BARS_WIDTH: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    let presets = tab.kind().form().presets();
    let (count, whole) = (presets.len() + 1, ui.available_width());
    let is_beside = whole > LABEL_WIDTH + count as f32 * (LEAST_BUTTON_WIDTH + 24.0);
    let indent = if is_beside { LABEL_WIDTH } else { 0.0 };
    let rows = (1..count)
        .find(|&rows| whole / count.div_ceil(rows) as f32 >= LEAST_BUTTON_WIDTH)
        .unwrap_or(count);
    let columns = count.div_ceil(rows);
    if !is_beside {
        text::card_title(ui, &tr!("home-new-game"));
    }
    let pitch = vec2((whole - indent + GAP) / columns as f32, MAIN_BUTTON_HEIGHT + GAP);
    let (_, all) = ui.allocate_space(vec2(whole, pitch.y * rows as f32 - GAP));
    if is_beside {
        let label = all.with_max_x(all.left() + indent - GAP);
        let layout = egui::UiBuilder::new()
            .max_rect(label)
            .layout(egui::Layout::left_to_right(Align::Center));
        text::card_title(&mut ui.new_child(layout), &tr!("home-new-game"));
    }
    let place = |index: usize| {
        let corner = all.min
            + vec2(indent, 0.0)
            + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner.round(), (pitch - vec2(GAP, GAP)).round())
    };
    let width_of = |it: &Preset| {
        line_of(ui, &name_of(it), (BODY, Weight::Regular), palette().text, f32::INFINITY).size().x
    };
    let has_bars =
        presets.iter().all(|it| width_of(it) + BARS_WIDTH + 2.0 * GAP <= place(0).width());
    for (index, preset) in presets.iter().enumerate() {
        let is_clicked = preset_button(
            ui,
            place(index),
            preset,
            index,
            if has_bars { presets.len() } else { 0 },
        );
        commands.extend(is_clicked.then_some(Command::Preset(index)));
    }
    let custom =
        widgets::button(tr!("home-custom")).icon(Icon::Plus).keys(Command::New.shortcut(ui.ctx()));
    let rect = place(presets.len());
    let custom = custom.sized(rect.size()).enabled(commands.accepts(&Command::New, tab));
    commands.extend(ui.place(rect, custom).clicked().then_some(Command::New));
}

fn name_of(preset: &Preset) -> String {
    format!("{} {}", say(&preset.size), say(&preset.level))
}

/// Draws the preset at `index`, with `count` bars for how hard it is, and returns whether it was clicked.
fn preset_button(ui: &Ui, rect: Rect, preset: &Preset, index: usize, count: usize) -> bool {
    let (size, level) = (say(&preset.size), say(&preset.level));

    let button =
        card_button(ui, rect, ui.scope_id().with(("preset", index)), &name_of(preset), RADIUS);
    let size = line_of(ui, &size, (BODY, Weight::Bold), palette().text, f32::INFINITY);
    let level = line_of(
        ui,
        &level,
        (BODY, Weight::Regular),
        palette().muted,
        rect.width() - size.size().x - 2.0 * GAP,
    );
    let words = size.size().x + GAP + level.size().x;
    let bars = if count > 0 { BARS_WIDTH } else { 0.0 };
    let left = (rect.center().x - (words + bars) / 2.0).round();
    for bar in 0..count {
        let height = 6.0 + 14.0 * bar as f32 / (count - 1).max(1) as f32;
        let corner = pos2(left + 5.5 * bar as f32, rect.center().y + 10.0 - height);
        let color = if bar <= index { palette().text } else { palette().border };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(4.0, height)), 1, color);
    }
    put_line(ui, size, rect, left + bars, Align::Min);
    put_line(ui, level, rect, left + bars + words, Align::Max);
    outline(ui, &button, RADIUS);
    button.clicked()
}
