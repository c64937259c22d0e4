//! The middle of the window: the board, and the timeline or tools under it.

use egui::{Align, CentralPanel, Layout, Panel, Ui, UiBuilder};

use super::{confetti, frame};
use crate::app::command::{Command, CommandQueue, HelpTopic};
use crate::app::store::Settings;
use crate::app::tab::Tab;
use crate::puzzles::view::{Mode, Part};
use crate::ui::code_pane::{self, CodeRequest};
use crate::ui::{CodeOptions, Presentation, paint, palette, timeline, tr, widgets};

/// The least height in which both a board and the code under it can be made out.
const LEAST_FOR_BOARD_AND_CODE: f32 = 240.0;

fn padding(ui: &Ui) -> i8 {
    if ui.ctx().content_rect().height() < 500.0 { 4 } else { 10 }
}

fn under(ui: &Ui, tab: &Tab) -> Panel {
    let panel = Panel::bottom(ui.scope_id().with(tab.mode as usize)).resizable(false);
    panel.frame(frame(palette().panel, 12, padding(ui)))
}

pub(super) fn timeline(ui: &mut Ui, tab: &Tab, speed: &mut f32, commands: &mut CommandQueue) {
    if tab.mode == Mode::Watch {
        let panel = under(ui, tab).exact_size(38.0 + 2.0 * f32::from(padding(ui)));
        let asked = panel.show(ui, |ui| timeline::show(ui, tab.replay.as_ref(), speed));
        commands.extend(asked.inner.map(Command::Transport));
    }
}

pub(super) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    settings: &mut Settings,
    commands: &mut CommandQueue,
) {
    let is_paused = tab.mode == Mode::Play && tab.clock.is_paused;
    tab.answer_if_asked(ui, &mut settings.aids);
    tab.advance_replay(ui.ctx(), settings.speed);
    if tab.mode != Mode::Watch && !is_paused {
        under(ui, tab).show(ui, |ui| tab.show(Part::Tray, ui, &mut settings.aids));
    }
    code(ui, tab, Some(&mut settings.code), commands);
    let board = CentralPanel::default().frame(frame(palette().canvas, 6, 6)).show(ui, |ui| {
        if is_paused {
            tab.clock.is_paused = !resume_button(ui);
        } else {
            tab.show(Part::Board, ui, &mut settings.aids);
        }
    });
    let rect = board.response.rect;
    let now = ui.input(|input| input.time);
    tab.won_at.take_if(|&mut at| now - at > confetti::SECONDS || !Presentation::current().motion);
    if let Some(at) = tab.won_at {
        paint(ui, rect, &confetti::scene((now - at) as f32, rect.size(), palette()));
        ui.ctx().request_repaint();
    }
}

/// The method's program, if it has one: beside the board where that leaves room, and else under it.
pub(super) fn code(
    ui: &mut Ui,
    tab: &Tab,
    options: Option<&mut CodeOptions>,
    commands: &mut CommandQueue,
) {
    let Some(replay) =
        tab.replay.as_ref().filter(|_| Presentation::current().code.is_shown && tab.has_code())
    else {
        return;
    };
    let (room, share) = (ui.available_size(), if options.is_some() { 0.5 } else { 0.43 });
    let spare = room.x - code_pane::USUAL_WIDTH - tab.view().least_width();
    let panel = match spare >= 0.0 {
        true => Panel::right("code beside")
            .exact_size(code_pane::USUAL_WIDTH + (spare / 3.0).min(110.0)),
        false if room.y < LEAST_FOR_BOARD_AND_CODE => return,
        false => Panel::bottom("code under").exact_size((room.y * share).min(370.0).round()),
    };
    let panel = panel.resizable(false).frame(frame(palette().panel, 8, 6));
    let request = panel.show(ui, |ui| code_pane::show(ui, replay, options)).inner;
    commands.extend(request.map(|request| match request {
        CodeRequest::Copy(text) => Command::CopyCode(text),
        CodeRequest::Analysis => Command::Help(HelpTopic::Method),
    }));
}

/// Stands in for the board while the timer is paused. Returns whether it was clicked.
fn resume_button(ui: &mut Ui) -> bool {
    let middle = egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(180.0, 80.0));
    let contents = |ui: &mut Ui| {
        ui.heading(tr!("play-paused"));
        widgets::wide(ui, true, widgets::primary(tr!("play-go-on"))).clicked()
    };
    ui.scope_builder(
        UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center)),
        contents,
    )
    .inner
}
