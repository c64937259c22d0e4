//! The page of Help that lists the keys.

use egui::{Align, Frame, Label, Layout, Margin, Ui, vec2};

use crate::app::command::{Command, HelpTopic};
use crate::app::shortcuts::shortcuts;
use crate::engine::Message;
use crate::puzzles::Kind;
use crate::puzzles::view::{Mode, Page};
use crate::ui::tokens::{GAP, SMALL};
use crate::ui::{arrange, palette, say, text, tr};

const KEYS_WIDTH: f32 = 124.0;
const LEAST_WIDTH_FOR_COLUMNS: f32 = 700.0;

pub(super) struct KeysPage;

impl Page for KeysPage {
    fn title(&self) -> Message {
        HelpTopic::Keys.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        let whole = ui.available_rect_before_wrap();
        arrange::scrolled(ui, "keys", whole, Default::default(), |ui| {
            if whole.width() < LEAST_WIDTH_FOR_COLUMNS {
                keys_of_commands(ui);
                return keys_of_boards(ui);
            }
            ui.columns_const(|[left, right]| {
                left.vertical(keys_of_commands);
                right.vertical(keys_of_boards);
            });
        });
    }
}

fn keys_of_commands(ui: &mut Ui) {
    let mut commands = Vec::from_iter(shortcuts().map(|(command, ..)| command));
    commands.dedup();
    text::card_title(ui, &tr!("help-keys-everywhere"));
    for command in commands {
        let keys = command.shortcut(ui.ctx());
        row(ui, &keys, &say(&command.label()));
        if command == Command::Home {
            let search = egui::KeyboardShortcut::new(egui::Modifiers::COMMAND, egui::Key::F);
            row(ui, &ui.ctx().format_shortcut(&search), &tr!("help-keys-search"));
        }
    }
    ui.add_space(GAP);
}

fn keys_of_boards(ui: &mut Ui) {
    for kind in Kind::ALL {
        for mode in Mode::ALL {
            let title = format!("{} · {}", say(&kind.title()), say(&Command::Mode(mode).label()));
            table(ui, &title, &say(&kind.view().keys(mode)));
        }
    }
    table(ui, &tr!("copying-check-title"), &tr!("keys-reading"));
}

/// The keys and what they do, from a message that has a colon between the two on each line.
pub(super) fn key_lines(lines: &str) -> impl Iterator<Item = (&str, &str)> {
    lines.lines().filter_map(|line| line.split_once(": "))
}

fn table(ui: &mut Ui, title: &str, lines: &str) {
    text::card_title(ui, title);
    key_lines(lines).for_each(|(keys, what)| row(ui, keys, what));
    ui.add_space(GAP);
}

/// Keys on a cap, and beside it what they do.
fn row(ui: &mut Ui, keys: &str, what: &str) {
    let cap = Frame::new().fill(palette().keys.into()).corner_radius(6);
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(KEYS_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(KEYS_WIDTH);
            cap.inner_margin(Margin::symmetric(6, 2))
                .show(ui, |ui| ui.add(Label::new(text::bold(keys).size(SMALL)).wrap()));
        });
        ui.add(Label::new(what).wrap());
    });
}
