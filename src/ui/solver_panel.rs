//! The parts of the solver panel: the verdict, the current step and the list of steps.

use egui::{Align, Key, Modifiers, Rect, ScrollArea, Ui, vec2};

use super::tokens::{BODY, GAP, SMALL};
use super::widgets::{self, line_of, put_line};
use super::{FigureRoom, Replay, Transport, explained, keys, palette, say, text, tr};
use crate::engine::{Heading, Landmark, Outline, StatementKind, Trace};
use crate::scene::{Icon, Weight};

const ROW_HEIGHT: f32 = 30.0;
/// How many steps around the current one the list holds, since `f32` cannot scroll through
/// millions.
const LISTED: usize = 4000;
/// The most steps of a run that has no "Go to" field. In such a run, the list is the quicker way to
/// a step.
const SHORT_RUN: usize = 16;

pub(crate) fn verdict(ui: &mut Ui, trace: &dyn Trace) {
    let outcome = trace.outcome();
    let steps = tr!("step-count", count = trace.len());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        text::verdict(ui, outcome.tone, &outcome.verdict);
        let aside =
            outcome.aside.map_or(steps.clone(), |aside| format!("{} · {steps}", say(&aside)));
        ui.add(
            egui::Label::new(egui::RichText::new(aside).size(SMALL + 1.0).color(palette().muted))
                .extend(),
        );
    });
}

/// The current step's name, figure and sentence. `shows_total` is false where the length of the
/// run must not be given away.
pub(crate) fn current_step(ui: &mut Ui, replay: &Replay, room: FigureRoom, shows_total: bool) {
    let (trace, moment) = (replay.trace(), replay.moment());
    let outline = trace.outline();
    let heading = |ui: &mut Ui| {
        let Some(step) = moment.step() else { return drop(text::title(ui, &tr!("panel-start"))) };
        let Heading { title, place, .. } = trace.heading(step);
        let aside = if outline.is_key(step) { tr!("panel-key-step") } else { place };
        let number = step_number(trace, step, shows_total);
        text::note(ui, if aside.is_empty() { number } else { format!("{number} · {aside}") });
        ui.add_space(2.0 - ui.spacing().item_spacing.y);
        text::title(ui, &say(&title));
    };
    explained(ui, room, heading, |stage| trace.paragraphs(moment, stage));
    if replay.is_at_end() {
        let (closing, last) =
            (say(&trace.outcome().closing), moment.step().map(|it| trace.statements(it)));
        // One frame is enough.
        match last.iter().flatten().any(|it| it.kind == StatementKind::Conclusion) {
            true => text::stressed(ui, trace.outcome().tone, &closing),
            false => text::conclusion(ui, &closing),
        }
    }
    if let Some(summary) = &outline.summary
        && (replay.is_at_end() || moment.begun == 0 && shows_total)
    {
        text::sentence(ui, &say(summary));
    }
}

/// The words for where a step stands in its run, or in the argument that the run makes.
pub(crate) fn step_number(trace: &dyn Trace, step: usize, shows_total: bool) -> String {
    let total = |count: usize| if shows_total { count } else { 0 };
    match trace.part_played(step) {
        StatementKind::Supposition => tr!("panel-supposition"),
        StatementKind::Consequence(number) => {
            tr!("panel-consequence", number = number, total = total(trace.len() - 2))
        }
        StatementKind::Breach => tr!("panel-breach"),
        _ => tr!("panel-step", number = step + 1, total = total(trace.len())),
    }
}

/// What stands before a step in a list: its number, or the label that it has on the board.
pub(crate) fn step_label(trace: &dyn Trace, step: usize) -> String {
    trace.part_played(step).label().unwrap_or_else(|| (step + 1).to_string())
}

fn unfolds(replay: &Replay) -> bool {
    replay.moment().step().is_some_and(|step| replay.trace().unfold(step).is_some())
}

/// Whether the current step has an inside, or is in one.
pub(crate) fn can_unfold_or_fold(replay: &Replay) -> bool {
    replay.is_unfolded() || unfolds(replay)
}

/// The buttons that go into the current step and out again.
pub(crate) fn unfolding_buttons(replay: &Replay) -> [(Transport, widgets::Button); 2] {
    let unfold =
        widgets::button(tr!("panel-unfold")).icon(Icon::Plus).keys("U").enabled(unfolds(replay));
    let fold = widgets::button(tr!("panel-fold")).icon(Icon::Minus).keys("Shift+U");
    [(Transport::Unfold, unfold), (Transport::Fold, fold.enabled(replay.is_unfolded()))]
}

pub(crate) fn unfolding(ui: &mut Ui, replay: &Replay) -> Option<Transport> {
    let row = unfolding_buttons(replay).map(|(_, button)| button.small());
    Some([Transport::Unfold, Transport::Fold][widgets::buttons(ui, row)?])
}

/// Whether Ctrl+G has just asked for the field of [`go_to`].
pub(crate) fn is_go_to_asked(ui: &Ui, trace: &dyn Trace) -> bool {
    let has_field = trace.stops().is_some() && trace.len() > SHORT_RUN;
    has_field && keys::are_free(ui.ctx()) && keys::take_key(ui.ctx(), Modifiers::COMMAND, Key::G)
}

/// A field for the number of an asteroid or a column, in a long run that has them.
pub(crate) fn go_to(ui: &mut Ui, replay: &Replay, takes_focus: bool) -> Option<Transport> {
    let (trace, first) = (replay.trace(), replay.first_number());
    let stops = trace.stops().filter(|_| trace.len() > SHORT_RUN)?;
    let last = stops.count + first - 1;
    let (label, memory) = (say(&stops.label), ui.scope_id().with("typed stop"));
    let mut typed: String = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    let field = widgets::field(ui, &label, |ui| {
        let field = widgets::text_field(&mut typed, format!("{first}–{last}"), None);
        ui.add(field.char_limit(9).desired_width(96.0)).accessible_name(&label)
    });
    if takes_focus {
        field.request_focus();
    }
    typed.retain(|symbol| symbol.is_ascii_digit());
    let entered = widgets::is_entered(&field);
    let number = entered.then(|| std::mem::take(&mut typed).parse::<usize>());
    ui.data_mut(|data| data.insert_temp(memory, typed));
    Some(Transport::Seek(trace.step_of_stop(number?.ok()?.clamp(first, last) - first) + 1))
}

/// Lists the techniques of the run. A click on one goes to its first step, and a further click to
/// its next.
pub(crate) fn landmarks(ui: &mut Ui, landmarks: &[Landmark], replay: &Replay) -> Option<Transport> {
    let shown = replay.moment().step();
    let area =
        ScrollArea::vertical().id_salt("landmarks").auto_shrink(false).min_scrolled_height(0.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let rows = |ui: &mut Ui| {
        let clicked = landmarks.iter().filter_map(|Landmark { title, aside, steps }| {
            let current = steps.iter().position(|&step| Some(step) == shown);
            let aside = tr!("panel-landmark", grade = aside.clone(), count = steps.len());
            let row = widgets::line_item(ui, ROW_HEIGHT, current.is_some(), &say(title), &aside);
            row.clicked().then(|| steps[current.map_or(0, |at| (at + 1) % steps.len())])
        });
        clicked.fold(None, |_, step| Some(Transport::Seek(step + 1)))
    };
    area.show(ui, rows).inner
}

/// Draws the list of steps in the rest of the panel, and keeps the current step in view.
pub(crate) fn steps(ui: &mut Ui, replay: &Replay) -> Option<Transport> {
    let (trace, begun) = (replay.trace(), replay.moment().begun);
    let first = (begun / (LISTED / 2) * (LISTED / 2)).saturating_sub(LISTED / 4);
    let count = trace.len().saturating_sub(first).min(LISTED);
    let height = ui.available_height();
    let mut area =
        ScrollArea::vertical().id_salt("steps").auto_shrink(false).min_scrolled_height(0.0);

    let (memory, shown) = (ui.scope_id().with("shown step"), (begun, trace.len(), height as i32));
    if ui.data(|data| data.get_temp(memory)) != Some(shown) {
        ui.data_mut(|data| data.insert_temp(memory, shown));
        let middle = ((begun - first) as f32 - 0.5) * ROW_HEIGHT;
        let farthest = (count as f32 * ROW_HEIGHT - height).max(0.0);
        area = area.vertical_scroll_offset((middle - height / 2.0).clamp(0.0, farthest));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let rows = area.show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
        let outline = trace.outline();
        let clicked =
            rows.map(|row| first + row).filter(|&step| step_row(ui, trace, &outline, step, begun));
        clicked.last()
    });
    rows.inner.map(|step| Transport::Seek(step + 1))
}

fn step_row(ui: &mut Ui, trace: &dyn Trace, outline: &Outline, step: usize, begun: usize) -> bool {
    let (heading, number) = (trace.heading(step), step + 1);
    let (title, label) = (say(&heading.title), step_label(trace, step));
    let response = widgets::row(ui, ROW_HEIGHT, number == begun, &format!("{label}. {title}"));
    if step > 0 && outline.title_at(step).is_some() {
        ui.painter().hline(response.rect.x_range(), response.rect.top(), (1.0, palette().border));
    }
    let rect: Rect = response.rect.shrink2(vec2(GAP, 0.0));
    let small = |words: &str| line_of(ui, words, (SMALL, Weight::Regular), palette().muted, 110.0);
    let place = small(&if outline.is_key(step) { tr!("panel-key-step") } else { heading.place });
    let left = rect.left() + trace.len().to_string().len() as f32 * 7.5 + GAP;
    let weight = if number == begun { Weight::Bold } else { Weight::Regular };
    let color = if number <= begun { palette().text } else { palette().muted };
    let width = rect.right() - left - place.size().x - GAP;
    let line = line_of(ui, &title, (BODY - 0.5, weight), color, width);
    let is_cut = line.elided;
    put_line(ui, small(&label), rect, rect.left(), Align::Min);
    put_line(ui, line, rect, left, Align::Min);
    put_line(ui, place, rect, rect.right(), Align::Max);
    if is_cut { response.on_hover_text(title) } else { response }.clicked()
}
