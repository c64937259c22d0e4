//! The panel beside the board, in Watch and Edit.

use egui::{Align, Layout, ScrollArea, TextEdit, Ui};

use super::play_panel;
use crate::app::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::learning::{self, welcome};
use crate::app::store::Storage;
use crate::app::tab::Tab;
use crate::engine::Tone;
use crate::judge::Mismatch;
use crate::puzzles::view::{Aids, Ask, Mode, Part};
use crate::ui::arrange::following_focus;
use crate::ui::{jobs, palette, say, solver_panel, text, tr, widgets};

/// The most bytes of a text that are shown. More would make the window slow; the rest is kept.
const LONGEST_SHOWN: usize = 200_000;
const COPY_WIDTH: f32 = 110.0;
/// The least height at which a wrong answer and the step each scroll by themselves.
const ROOM_FOR_TWO_CARDS: f32 = 480.0;
/// The least height at which the controls can stand above a step and leave it room.
const ROOM_FOR_CONTROLS: f32 = 330.0;
const LEAST_CARD_HEIGHT: f32 = 120.0;

/// Shows the contents in a scroll area of at most this height. Returns their own height.
fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(ui, following_focus(contents))
        .content_size
        .y
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, storage: &mut Storage, commands: &mut CommandQueue) {
    let (height, mut aids) = (ui.available_height(), storage.settings().aids);
    match tab.mode {
        _ if welcome::is_due(tab, storage) => {
            _ = scrolled(ui, height, |ui| welcome::show(ui, commands))
        }
        Mode::Watch if height < ROOM_FOR_CONTROLS && tab.replay.is_some() => {
            low_watch_panel(ui, tab, &mut aids, commands)
        }
        Mode::Watch => watch_panel(ui, tab, &mut aids, commands),
        Mode::Play => {
            _ = scrolled(ui, height, |ui| {
                play_panel::show(ui, tab, &mut aids, storage.record(), commands)
            })
        }
        Mode::Edit => _ = scrolled(ui, height, |ui| edit_panel(ui, tab, &mut aids, commands)),
    }
    storage.settings_mut().aids = aids;
}

fn controls(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    command_row(ui, true, &[Command::Solve, Command::Ask(Ask::Hint)], tab, commands);
    let methods = tab.document().puzzle.as_dyn().methods();
    let mut method = tab.method();
    let choices: Vec<_> = methods.iter().map(|method| tr!(method.label)).enumerate().collect();
    if choices.len() > 1 && widgets::segmented(ui, ui.available_width(), &mut method, &choices) {
        commands.push(Command::Method(method));
    }
    jobs::progress(ui, &mut tab.solving, &tr!("work-solving"));
    tab.show(Part::Remark, ui, aids);
}

/// The panel of Watch in a low window: the step comes first, and all the rest scrolls under it.
fn low_watch_panel(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    let step = tab.replay.as_ref().map(|replay| replay.moment().begun);
    ScrollArea::vertical().id_salt(step).min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        following_focus(|ui| {
            tab.mismatch().into_iter().for_each(|mismatch| mismatch_card(ui, mismatch, commands));
            if let Some(replay) = &tab.replay {
                commands.extend(solver_panel::current_step(ui, replay).map(Command::Transport));
                solver_panel::verdict(ui, replay.trace());
                commands.extend(solver_panel::go_to(ui, replay.trace()).map(Command::Transport));
            }
            controls(ui, tab, aids, commands);
        }),
    );
}

fn watch_panel(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    controls(ui, tab, aids, commands);
    if let Some((mismatch, replay)) = tab.mismatch().zip(tab.replay.as_ref())
        && ui.available_height() < ROOM_FOR_TWO_CARDS
    {
        scrolled(ui, ui.available_height(), |ui| {
            mismatch_card(ui, mismatch, commands);
            widgets::card(ui, |ui| solver_panel::current_step(ui, replay));
        });
        return;
    }
    if let Some(mismatch) = tab.mismatch() {
        let area = ScrollArea::vertical().id_salt("mismatch").min_scrolled_height(0.0);
        area.max_height(ui.available_height() * 0.5)
            .show(ui, following_focus(|ui| mismatch_card(ui, mismatch, commands)));
    }
    let Some(replay) = &tab.replay else {
        scrolled(ui, ui.available_height(), |ui| introduction(ui, tab, commands));
        return;
    };
    solver_panel::verdict(ui, replay.trace());
    let has_list = ui.available_height() > 300.0;
    let room = ui.available_height() - if has_list { 190.0 } else { 62.0 };
    // The card grows and does not shrink within a run, so that the list stays under the pointer.
    let memory = ui.scope_id().with(("card height", replay.trace().len()));
    let tallest = ui.data(|data| data.get_temp(memory)).unwrap_or(LEAST_CARD_HEIGHT);
    let mut asked = None;
    let needed = widgets::card(ui, |ui| {
        scrolled(ui, tallest.min(room).min(520.0), |ui| {
            asked = solver_panel::current_step(ui, replay)
        })
    });
    if needed > tallest {
        ui.data_mut(|data| data.insert_temp(memory, needed.ceil()));
        ui.ctx().request_repaint();
    }
    asked = solver_panel::go_to(ui, replay.trace()).or(asked);
    if has_list {
        let landmarks = replay.trace().landmarks();
        let has_answer = replay.whole_trace().outcome().tone != Tone::Bad;
        let lists_landmarks = list_heading(ui, landmarks.len(), has_answer, commands);
        let listed = match lists_landmarks {
            true => solver_panel::landmarks(ui, &landmarks, replay),
            false => solver_panel::steps(ui, replay),
        };
        asked = listed.or(asked);
    }
    commands.extend(asked.map(Command::Transport));
}

fn mismatch_card(ui: &mut Ui, mismatch: &Mismatch, commands: &mut CommandQueue) {
    widgets::card(ui, |ui| {
        text::verdict(ui, Tone::Bad, &mismatch.divergence.sentence);
        text::compared(ui, &mismatch.answers);
        mismatch.cause.iter().for_each(|cause| drop(ui.label(say(cause))));
        if mismatch.is_of_program && widgets::link(ui, &tr!("checker-back")).clicked() {
            commands.push(Command::CheckProgram);
        }
    });
}

/// The row above the list of steps. Returns whether the techniques are to be listed instead.
fn list_heading(
    ui: &mut Ui,
    landmarks: usize,
    has_answer: bool,
    commands: &mut CommandQueue,
) -> bool {
    let memory = ui.scope_id().with("lists landmarks");
    let mut lists_landmarks = landmarks > 0 && ui.data(|data| data.get_temp(memory)) == Some(true);
    let label = say(&Command::CopyAnswer.label());
    let copy = |ui: &mut Ui, shown: &str| {
        let button =
            ui.add_enabled(has_answer, egui::Button::new(shown).small().frame_when_inactive(false));
        button.accessible_name(&label).on_hover_text(&label).clicked()
    };
    let copied = if landmarks == 0 {
        widgets::field(ui, &tr!("panel-steps"), |ui| copy(ui, &label))
    } else {
        let lists =
            [(false, tr!("panel-steps")), (true, tr!("panel-techniques", count = landmarks))];
        let row = ui.horizontal(|ui| {
            if widgets::segmented(
                ui,
                ui.available_width() - COPY_WIDTH,
                &mut lists_landmarks,
                &lists,
            ) {
                ui.data_mut(|data| data.insert_temp(memory, lists_landmarks));
            }
            let from_right = Layout::right_to_left(Align::Center);
            ui.with_layout(from_right, |ui| copy(ui, &tr!("panel-copy"))).inner
        });
        row.inner
    };
    commands.extend(copied.then_some(Command::CopyAnswer));
    lists_landmarks
}

fn introduction(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    let title = tab.title();
    let shown = |text: &str| text[..text.floor_char_boundary(LONGEST_SHOWN)].to_owned();
    widgets::card(ui, |ui| {
        text::caption(ui, &say(&tab.kind().title()), palette().entry.ink);
        if !title.is_empty() {
            ui.heading(shown(&title));
        }
        if !tab.document().author.is_empty() {
            text::note(ui, tr!("panel-author", author = shown(&tab.document().author)));
        }
        ui.label(say(&tab.document().puzzle.as_dyn().rules()));
        if !tab.document().notes.is_empty() {
            ui.label(shown(&tab.document().notes));
        }
    });
    text::note(ui, tr!("help-modes"));
    if tab.kind().judge().is_some() {
        command_row(ui, false, &[Command::CheckProgram], tab, commands);
    }
    if learning::teaches(tab.kind()) {
        command_row(ui, false, &[Command::Course], tab, commands);
    }
}

fn edit_panel(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    command_row(ui, false, &[Command::Undo, Command::Redo], tab, commands);
    tab.show(Part::Panel, ui, aids);
    other_sizes(ui, tab);
    text::section(ui, &tr!("edit-about"));
    tab.edit_texts(|[title, author, notes]| {
        text_field(ui, title, "edit-title", 1)
            | text_field(ui, author, "edit-author", 1)
            | text_field(ui, notes, "edit-notes", 2)
    });
}

/// Says that a change of size has set something aside, and lets the user drop it.
fn other_sizes(ui: &mut Ui, tab: &mut Tab) {
    let aside = &tab.document().set_aside;
    let on_show = usize::from(!tab.document().unfinished().is_empty());
    let has_parts = !aside.sizes.is_empty() || aside.unfinished.len() > on_show;
    let has_moves = !aside.moves.is_empty();
    if has_parts || has_moves {
        text::section(ui, &tr!("edit-set-aside"));
        text::note(ui, tr!("edit-set-aside-words", has_parts = has_parts, has_moves = has_moves));
        if widgets::wide(ui, true, widgets::button(tr!("edit-set-aside-drop"))).clicked() {
            tab.drop_other_sizes();
        }
    }
}

/// A field for the title, the author or the notes. Returns whether the text changed.
fn text_field(ui: &mut Ui, text: &mut String, name: &'static str, rows: usize) -> bool {
    if text.len() > LONGEST_SHOWN {
        text::note(ui, tr!("edit-too-long", field = tr!(name)));
        if widgets::wide(ui, true, widgets::button(tr!("edit-clear-text"))).clicked() {
            text.clear();
        }
        return text.is_empty();
    }
    let field = if rows > 1 { TextEdit::multiline(text) } else { TextEdit::singleline(text) };
    let field = field.desired_rows(rows).hint_text(tr!(name));
    ui.add(field.margin(6).desired_width(f32::INFINITY)).accessible_name(tr!(name)).changed()
}
