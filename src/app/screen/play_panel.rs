//! The panel beside the board in Play.

use egui::{Button, Ui};

use super::finish;
use crate::app::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::Record;
use crate::app::tab::Tab;
use crate::puzzles::view::{Aids, Ask, Part};
use crate::ui::{say, text, tr, widgets};

pub(super) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    aids: &mut Aids,
    record: &Record,
    commands: &mut CommandQueue,
) {
    let is_won = tab.is_won();
    // These stay once it is solved, so that a last click on Apply does not land on Next.
    command_row(ui, !is_won, &[Command::Ask(Ask::Hint), Command::Ask(Ask::Check)], tab, commands);
    if is_won {
        widgets::card(ui, |ui| finish::show(ui, tab, record, aids.show_timer, commands));
    }
    if !tab.view().states_rules() {
        about(ui, tab);
    }
    if tab.clock.is_paused {
        return;
    }
    tab.show(Part::Panel, ui, aids);
    if tab.kind().judge().is_some() {
        command_row(ui, false, &[Command::CheckProgram], tab, commands);
    }
    text::section(ui, &tr!("play-moves"));
    command_row(ui, false, &[Command::Undo, Command::Redo], tab, commands);
    command_row(ui, false, &[Command::Checkpoint, Command::Restart], tab, commands);
    checkpoints(ui, tab);
    timer(ui, tab, &mut aids.show_timer);
}

/// The grade, and the rules one click away.
fn about(ui: &mut Ui, tab: &mut Tab) {
    let grade = tab.grade(ui.ctx()).map(|grade| tr!("rule-grade", grade = grade));
    let memory = ui.scope_id().with("shows rules");
    let mut shows_rules = ui.data(|data| data.get_temp(memory)).unwrap_or(false);
    widgets::field(ui, &grade.unwrap_or_default(), |ui| {
        shows_rules ^= widgets::link(ui, &tr!("play-rules")).clicked()
    });
    ui.data_mut(|data| data.insert_temp(memory, shows_rules));
    if shows_rules {
        widgets::card(ui, |ui| ui.label(say(&tab.document().puzzle.as_dyn().rules())));
    }
}

fn checkpoints(ui: &mut Ui, tab: &mut Tab) {
    const MOST_SHOWN: usize = 20;
    for index in (0..tab.document().progress.checkpoints.len()).rev().take(MOST_SHOWN) {
        widgets::field(ui, &tr!("play-checkpoint", number = index + 1), |ui| {
            let mut clicked = |sign: String, name: String| {
                ui.add(Button::new(sign)).accessible_name(&name).on_hover_text(name).clicked()
            };
            if clicked("✗".into(), tr!("play-forget", number = index + 1)) {
                tab.forget_checkpoint(index);
            } else if clicked(tr!("play-return"), tr!("play-return-to", number = index + 1)) {
                tab.go_back_to(Some(index));
            }
        });
    }
}

fn timer(ui: &mut Ui, tab: &mut Tab, shown: &mut bool) {
    let progress = &tab.document().progress;
    let is_solved = progress.solved;
    let label = if *shown {
        tr!("play-time", time = text::clock_face(progress.seconds))
    } else {
        tr!("play-time-hidden")
    };
    widgets::field(ui, &label, |ui| {
        *shown ^= ui.button(if *shown { tr!("play-hide") } else { tr!("play-show") }).clicked();
        tab.clock.is_paused |= ui.add_enabled(!is_solved, Button::new(tr!("play-pause"))).clicked();
    });
}
