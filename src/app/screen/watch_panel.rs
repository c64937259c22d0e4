//! The panel of Watch: the step on show, with the list of all steps and the code one click away.

use egui::{Rect, TextStyle, Ui, vec2};

use crate::app::buttons::{button_row, command_row};
use crate::app::command::{Command, CommandQueue, HelpTopic};
use crate::app::dialogs::{rules_and_notes, shown_part};
use crate::app::tab::Tab;
use crate::engine::Tone;
use crate::judge::Mismatch;
use crate::puzzles::view::{Aids, Ask, Part};
use crate::scene::{Icon, Weight};
use crate::ui::arrange::{scrolled, within};
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, MAIN_BUTTON_HEIGHT, REASON};
use crate::ui::widgets::{self, Button};
use crate::ui::{FigureRoom, Presentation, Replay, Room, jobs, say, solver_panel, text, theme, tr};

/// The width of the choice of method, where it shares a row with the buttons.
const METHODS_WIDTH: f32 = 220.0;

/// What the user has opened in the panel.
#[derive(Clone, Copy, Default)]
struct Opened {
    list: bool,
    /// Whether the list has the techniques, and not the steps.
    techniques: bool,
}

/// Whether the panel is too low for more than one row of buttons.
fn is_compact(ui: &Ui) -> bool {
    let room = Room::of(ui.ctx());
    room.is_stacked() || room.is_low()
}

/// Takes a strip of this height, and a gap, off the foot of the rectangle.
fn cut_foot(rect: &mut Rect, height: f32) -> Rect {
    let foot = rect.with_min_y(rect.bottom() - height);
    rect.max.y = foot.top() - GAP;
    foot
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    let (room, whole, memory) = (Room::of(ui.ctx()), ui.max_rect(), ui.scope_id().with("opened"));
    let (margin, is_compact) = (room.panel_margin(), is_compact(ui));
    let mut opened: Opened = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    let mut rest = whole.shrink(margin);

    let has_two_rows = !is_compact && (tab.replay.is_none() || tab.has_code());
    let first_row = if tab.replay.is_none() && has_two_rows {
        MAIN_BUTTON_HEIGHT
    } else {
        room.button_height()
    };
    let mut foot = cut_foot(
        &mut rest,
        first_row + if has_two_rows { GAP + room.button_height() } else { 0.0 },
    );
    let mut top = whole.top();
    if tab.document().puzzle.as_dyn().methods().len() > 1 {
        let place = if room.is_stacked() {
            foot.min.x += METHODS_WIDTH + GAP;
            foot.with_min_x(rest.left()).with_max_x(rest.left() + METHODS_WIDTH)
        } else {
            top = rest.top() + room.button_height();
            rest.with_max_y(top)
        };
        within(ui, "methods", place, |ui| methods(ui, tab, commands));
    }
    let page = |rest: Rect| whole.with_min_y(top).with_max_y(rest.bottom());

    if tab.replay.is_none() {
        scrolled(ui, "introduction", page(rest), vec2(margin, margin), |ui| introduction(ui, tab));
        return within(ui, "foot", foot, |ui| ways_to_start(ui, has_two_rows, tab, commands));
    }
    let is_go_to_asked =
        tab.replay.as_ref().is_some_and(|it| solver_panel::is_go_to_asked(ui, it.trace()));
    opened.list |= is_go_to_asked;
    let verdict = match room.is_stacked() && foot.width() > 640.0 {
        true => {
            let (verdict, buttons) = foot.split_left_right_at_fraction(0.46);
            foot = buttons;
            Some(verdict.shrink2(vec2(0.0, GAP)))
        }
        false => (!is_compact).then(|| cut_foot(&mut rest, 22.0)),
    };
    let (words, list) = match page(rest) {
        page if !opened.list => (Some(page), None),
        page if room.is_stacked() => {
            let (words, list) = page.split_left_right_at_fraction(0.55);
            (Some(words), Some(list))
        }
        page if room.is_low() => (None, Some(page)),
        page => {
            let (words, list) = page.split_top_bottom_at_fraction(0.5);
            (Some(words), Some(list))
        }
    };
    if let Some(words) = words {
        step(ui, words, verdict.is_none(), tab, aids, commands);
    }
    let Some(replay) = &tab.replay else { return };
    if let Some(list) = list {
        let list = list.shrink2(vec2(margin - GAP, 0.0)).with_min_y(list.top() + GAP);
        within(ui, "list", list, |ui| {
            all_steps(ui, replay, &mut opened.techniques, is_go_to_asked, commands)
        });
    }
    if let Some(place) = verdict {
        within(ui, "verdict", place, |ui| solver_panel::verdict(ui, replay.trace()));
    }
    within(ui, "foot", foot, |ui| {
        foot_buttons(ui, has_two_rows, &mut opened.list, tab, aids, commands)
    });
    ui.data_mut(|data| data.insert_temp(memory, opened));
}

fn methods(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    let methods = tab.document().puzzle.as_dyn().methods();
    let choices = Vec::from_iter(methods.iter().map(|method| tr!(method.label)).enumerate());
    let mut method = tab.method();
    if widgets::segmented(ui, ui.available_width(), &mut method, &choices) {
        commands.push(Command::Method(method));
    }
}

fn introduction(ui: &mut Ui, tab: &mut Tab) {
    jobs::progress(ui, &mut tab.solving, &tr!("work-solving"));
    text::note(ui, say(&tab.kind().title()));
    let title = tab.title();
    if !title.is_empty() {
        ui.add_space(2.0 - GAP);
        text::title(ui, shown_part(&title));
    }
    rules_and_notes(ui, tab);
}

fn ways_to_start(ui: &mut Ui, has_two_rows: bool, tab: &Tab, commands: &mut CommandQueue) {
    let solve = Command::Solve.button(ui.ctx()).primary_if(true).icon(Icon::Play);
    let others = [Command::Ask(Ask::Hint)]
        .into_iter()
        .chain(tab.kind().judge().map(|_| Command::WriteProgram));
    if has_two_rows {
        button_row(ui, vec![(Command::Solve, solve.main())], tab, commands);
        return command_row(ui, &Vec::from_iter(others), tab, commands);
    }
    let others = others.map(|it| (it.clone(), it.button(ui.ctx())));
    let row = Vec::from_iter([(Command::Solve, solve)].into_iter().chain(others));
    button_row(ui, row, tab, commands);
}

/// Draws the step on show. With `has_verdict`, the run's verdict follows its words.
fn step(
    ui: &mut Ui,
    mut page: Rect,
    has_verdict: bool,
    tab: &mut Tab,
    aids: &mut Aids,
    commands: &mut CommandQueue,
) {
    let Some(replay) = &tab.replay else { return };
    let margin = Room::of(ui.ctx()).panel_margin();
    if solver_panel::can_unfold_or_fold(replay) && !is_compact(ui) {
        let row = cut_foot(&mut page, CONTROL_HEIGHT).shrink2(vec2(margin, 0.0));
        commands.extend(
            within(ui, "unfolding", row, |ui| solver_panel::unfolding(ui, replay))
                .map(Command::Transport),
        );
    }
    // Each step starts scrolled to its top.
    let name = format!("step {} of {}", replay.moment().begun, replay.trace().len());
    let height = if Room::of(ui.ctx()).is_stacked() {
        page.height() * 0.44
    } else {
        (page.height() - 190.0) * 0.68
    };
    let figures = FigureRoom {
        bleed: margin,
        height: height.round().max(1.0),
        page: page.height(),
        is_first: false,
    };
    scrolled(ui, &name, page, vec2(margin, margin.min(2.0 * GAP)), |ui| {
        tab.show(Part::Remark, ui, aids);
        let Some(replay) = &tab.replay else { return };
        tab.mismatch()
            .into_iter()
            .for_each(|it| mismatch_card(ui, it, replay.first_number(), commands));
        ui.scope(|ui| {
            if page.height() > 460.0 {
                ui.style_mut()
                    .text_styles
                    .insert(TextStyle::Body, theme::font(REASON, Weight::Regular));
            }
            solver_panel::current_step(ui, replay, figures, true);
        });
        if has_verdict {
            solver_panel::verdict(ui, replay.trace());
        }
    });
}

fn mismatch_card(
    ui: &mut Ui,
    mismatch: &Mismatch,
    first_number: usize,
    commands: &mut CommandQueue,
) {
    widgets::card(ui, |ui| {
        text::verdict(ui, Tone::Bad, &mismatch.divergence.sentence_counting_from(first_number));
        text::compared(ui, &mismatch.answers);
        mismatch.cause.iter().for_each(|cause| drop(ui.label(say(cause))));
        if mismatch.is_of_program && widgets::link(ui, &tr!("checker-back")).clicked() {
            commands.push(Command::CheckProgram);
        }
    });
}

fn all_steps(
    ui: &mut Ui,
    replay: &Replay,
    lists_techniques: &mut bool,
    is_go_to_asked: bool,
    commands: &mut CommandQueue,
) {
    let landmarks = replay.trace().landmarks();
    let mut asked = None;
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        let width = ui.available_width() - CONTROL_HEIGHT - 2.0 * GAP;
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            ui.set_width(width);
            if landmarks.is_empty() {
                asked = solver_panel::go_to(ui, replay, is_go_to_asked);
            } else {
                let lists = [
                    (false, tr!("panel-steps")),
                    (true, tr!("panel-techniques", count = landmarks.len())),
                ];
                widgets::segmented(ui, width, lists_techniques, &lists);
            }
        });
        let has_answer = replay.whole_trace().outcome().tone != Tone::Bad;
        let copy = Command::CopyAnswer.button(ui.ctx()).icon_alone(Icon::Copy).small();
        commands.extend(ui.add(copy.enabled(has_answer)).clicked().then_some(Command::CopyAnswer));
    });
    let listed = match *lists_techniques && !landmarks.is_empty() {
        true => solver_panel::landmarks(ui, &landmarks, replay),
        false => solver_panel::steps(ui, replay),
    };
    commands.extend(listed.or(asked).map(Command::Transport));
}

fn foot_buttons(
    ui: &mut Ui,
    has_two_rows: bool,
    has_list: &mut bool,
    tab: &Tab,
    aids: &Aids,
    commands: &mut CommandQueue,
) {
    let list = widgets::button(tr!("panel-all-steps")).icon(Icon::List).on(*has_list);
    let mut row: Vec<(Option<Command>, Button)> = vec![(None, list)];
    if tab.has_code() {
        let code = Command::ShowCode.button(ui.ctx()).on(Presentation::current().code.is_shown);
        match has_two_rows {
            true => button_row(ui, vec![(Command::ShowCode, code)], tab, commands),
            false => row.insert(0, (Some(Command::ShowCode), code)),
        }
        let why = widgets::button(tr!("panel-why")).icon(Icon::Bulb);
        row.push((Some(Command::Help(HelpTopic::Method)), why));
    }
    if let Some(replay) = tab.replay.as_ref().filter(|_| is_compact(ui) && !tab.has_code()) {
        row.extend(
            solver_panel::unfolding_buttons(replay)
                .map(|(it, button)| (Some(Command::Transport(it)), button)),
        );
    }
    for own in tab.view().commands(tab.mode, aids) {
        let button = widgets::button(tr!(own.title)).keys(own.keys).on(own.is_on == Some(true));
        row.extend(own.icon.map(|icon| (Some(Command::Board(own.title)), button.icon(icon))));
    }
    let (mut given, buttons): (Vec<_>, Vec<_>) = row.into_iter().unzip();
    match widgets::buttons(ui, buttons).map(|index| given.swap_remove(index)) {
        Some(Some(command)) => commands.push(command),
        Some(None) => *has_list ^= true,
        None => {}
    }
}
