//! The stage: the board, what floats over it, and the code beside it.

use egui::{
    Align, CentralPanel, Frame, Layout, Panel, Popup, Rect, Role, Sense, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use crate::app::command::{Command, CommandQueue};
use crate::app::menus::{self, Menus};
use crate::app::store::Settings;
use crate::app::tab::Tab;
use crate::puzzles::view::{Mode, Part};
use crate::scene::{Icon, Scene, Stroke, Text, Weight};
use crate::ui::arrange::{frame, within};
use crate::ui::code_pane;
use crate::ui::tokens::{BODY, CARD_RADIUS, GAP};
use crate::ui::{
    CodeOptions, Presentation, Replay, Room, paint, palette, stage, text, timeline, tr, widgets,
};

/// The least height in which both a board and the code under it can be made out. On a lower stage,
/// the code takes the board's place.
const LEAST_FOR_BOARD_AND_CODE: f32 = 400.0;

/// The least width of a stage that has the room for a margin round the code and the board.
const LEAST_FOR_CARDS: f32 = 930.0;

pub(super) fn timeline(
    ui: &mut Ui,
    replay: Option<&Replay>,
    speed: &mut f32,
    commands: &mut CommandQueue,
) {
    let margin = if ui.available_width() < 500.0 { GAP } else { 2.0 * GAP };
    let inner = ui.max_rect().shrink2(vec2(margin, 0.0));
    let asked = within(ui, "controls", inner, |ui| timeline::show(ui, replay, speed));
    commands.extend(asked.map(Command::Transport));
}

pub(super) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    settings: &mut Settings,
    commands: &mut CommandQueue,
) {
    tab.advance_replay(ui.ctx(), settings.speed);
    let has_code = settings.code.is_shown && tab.has_code();
    if has_code && ui.available_width() >= LEAST_FOR_CARDS {
        let spare = ((ui.available_width() - LEAST_FOR_CARDS) / 3.0 + 24.0).min(130.0).round();
        return as_cards(ui, code_pane::USUAL_WIDTH + spare, |ui, code, board| {
            within(ui, "code", code, |ui| listing(ui, tab, Some(&mut settings.code), commands));
            within(ui, "board", board, |ui| tab.show(Part::Board, ui, &mut settings.aids));
        });
    }
    let size = ui.available_size();
    if has_code
        && size.y < LEAST_FOR_BOARD_AND_CODE
        && size.x < code_pane::USUAL_WIDTH + tab.view().least_width()
    {
        return listing(ui, tab, Some(&mut settings.code), commands);
    }
    code(ui, tab, Some(&mut settings.code), commands);
    CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        if tab.mode == Mode::Play && tab.clock.is_paused {
            return commands.extend(resume_button(ui).then_some(Command::Pause));
        }
        tab.show(Part::Board, ui, &mut settings.aids);
        if let Some(count) = tab.entries_on_trial().filter(|_| tab.mode == Mode::Play) {
            let (chip, menus) = (
                trial_chip(ui, count, tab.trial_depth()),
                Menus { ctx: ui.ctx().clone(), tab, settings },
            );
            widgets::menu_of(Popup::menu(&chip), |ui| {
                drop(menus::show(ui, menus.trial(), tab, commands))
            });
        }
    });
}

/// Shows the code and the board side by side, as two cards on the sky. `show` fills their places.
pub(super) fn as_cards(ui: &mut Ui, code_width: f32, show: impl FnOnce(&mut Ui, Rect, Rect)) {
    let (whole, colors) = (ui.max_rect(), palette());
    let inner = whole.shrink(2.0 * GAP);
    let (code, board) = inner.split_left_right_at_x(inner.left() + code_width);
    let board = board.with_min_x(board.left() + 1.5 * GAP);
    paint(ui, whole, &Scene::sky(&stage(whole.size())));
    ui.painter().rect_filled(code, 0, colors.panel);
    show(ui, code, board);
    for card in [code, board] {
        let (upper, lower) = card.split_top_bottom_at_fraction(0.5);
        for (half, edge) in [(upper, card.top()), (lower, card.bottom())] {
            let sky = colors.sky[0].mix(colors.sky[1], (edge - whole.top()) / whole.height());
            ui.painter_at(half).rect_stroke(card, CARD_RADIUS, (GAP, sky), StrokeKind::Outside);
        }
        ui.painter().rect_stroke(card, CARD_RADIUS, (1.0, colors.border), StrokeKind::Inside);
    }
}

/// Says in the board's corner how many entries are on trial.
fn trial_chip(ui: &mut Ui, count: usize, depth: usize) -> egui::Response {
    let (meaning, name) = (palette().supposed, tr!("trial-count", count = count, depth = depth));
    let is_small = Room::of(ui.ctx()).is_stacked() || ui.max_rect().width() < 800.0;
    let (words, margin) = if is_small { (count.to_string(), GAP) } else { (name.clone(), 20.0) };
    let width =
        widgets::line_of(ui, &words, (BODY, Weight::Bold), meaning.ink, f32::INFINITY).size().x;
    let rect =
        Rect::from_min_size(ui.max_rect().min + vec2(margin, margin), vec2(width + 46.0, 32.0));
    let response = ui.interact(rect, ui.scope_id().with("trial"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let (mut scene, pill) =
        (Scene::new(rect.size()), Rect::from_min_size(Default::default(), rect.size()).shrink(1.0));
    scene.fill_rect(pill, 15.0, meaning.tint);
    scene.dashed_rect(pill, 15.0, Stroke::new(1.0, meaning.ink));
    scene.icon(Icon::Flag, pill.left_center() + vec2(17.0, 0.0), 15.0, meaning.ink);
    let label = Text::new(words, pill.left_center() + vec2(31.0, 0.0), BODY, meaning.ink);
    scene.text(label.bold().aligned(Align::Min));
    paint(ui, rect, &scene);
    widgets::focus_ring(ui, &response, rect.expand(2.0));
    response.on_hover_text(tr!("trial-tip"))
}

/// The method's program, if it has one: beside the board where that leaves room, and else under it.
pub(super) fn code(
    ui: &mut Ui,
    tab: &Tab,
    options: Option<&mut CodeOptions>,
    commands: &mut CommandQueue,
) {
    if !Presentation::current().code.is_shown || !tab.has_code() {
        return;
    }
    let (room, share) = (ui.available_size(), if options.is_some() { 0.5 } else { 0.43 });
    let spare = room.x - code_pane::USUAL_WIDTH - tab.view().least_width();
    let panel = match spare >= 0.0 {
        true => {
            Panel::left("code beside").exact_size(code_pane::USUAL_WIDTH + (spare / 3.0).min(110.0))
        }

        false => Panel::bottom("code under").exact_size((room.y * share).min(370.0).round()),
    };
    let panel = panel.resizable(false).frame(frame(palette().panel, 0, 0));
    panel.show(ui, |ui| listing(ui, tab, options, commands));
}

/// Fills the space with the code pane.
fn listing(ui: &mut Ui, tab: &Tab, options: Option<&mut CodeOptions>, commands: &mut CommandQueue) {
    let copied = tab.replay.as_ref().and_then(|replay| code_pane::show(ui, replay, options));
    commands.extend(copied.map(Command::CopyCode));
}

/// Stands in for the board while the timer is paused. Returns whether it was clicked.
fn resume_button(ui: &mut Ui) -> bool {
    paint(ui, ui.max_rect(), &Scene::sky_with_horizon(&stage(ui.max_rect().size())));
    let middle = Rect::from_center_size(ui.max_rect().center(), vec2(200.0, 96.0));
    let contents = |ui: &mut Ui| {
        text::title(ui, &tr!("play-paused"));
        widgets::wide(ui, widgets::primary(tr!("play-go-on")).main()).clicked()
    };
    ui.scope_builder(
        UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center)),
        contents,
    )
    .inner
}
