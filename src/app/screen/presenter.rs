//! The presenter view: the board, the code and the sentence, and nothing of what comes later.

use egui::{
    Align, CentralPanel, Context, Label, Layout, Panel, ScrollArea, TextStyle, Ui, Vec2, vec2,
};

use super::board;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::Settings;
use crate::app::tab::Tab;
use crate::document::Document;
use crate::puzzles::view::Part;
use crate::scene::{Icon, Weight};
use crate::ui::arrange::frame;
use crate::ui::tokens::{GAP, HEADER_HEIGHT};
use crate::ui::{
    FigureRoom, Replay, Transport, code_pane, jobs, palette, say, solver_panel, text, theme,
    timeline, tr, widgets,
};

/// The view is laid out for this many points, and zoomed to fill the screen.
const LAID_OUT_FOR: Vec2 = vec2(819.0, 614.0);
pub(super) const SENTENCE_SIZE: f32 = 19.0;
const PROBLEM_SIZE: f32 = 17.0;
const SENTENCE_HEIGHT: f32 = 140.0;

pub(crate) fn zoom(ctx: &Context) -> f32 {
    let screen = ctx.content_rect().size() * ctx.zoom_factor();
    // In steps, so that rounding cannot make it waver.
    ((screen / LAID_OUT_FOR).min_elem() * 20.0).round().max(10.0) / 20.0
}

pub(crate) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    settings: &mut Settings,
    commands: &mut CommandQueue,
) {
    tab.prepare_run(ui.ctx());
    tab.advance_replay(ui.ctx(), settings.speed);
    // The buttons cross between the puzzles of a lesson, as the keys do.
    let leads_on = [(Transport::Back, false), (Transport::Forward, true)].map(|(step, forward)| {
        tab.is_between_puzzles(step) && Command::turning(tab, forward).is_some()
    });
    bar(ui, tab.replay.as_ref(), leads_on, commands, |ui, commands| {
        if tab.has_code() {
            let button = Command::ShowCode
                .button(ui.ctx())
                .icon_alone(Icon::Code)
                .small()
                .on(settings.code.is_shown);
            commands.extend(ui.add(button).clicked().then_some(Command::ShowCode));
        }
        if tab.has_code() && settings.code.is_shown {
            code_pane::choices(ui, &mut settings.code);
            ui.separator();
        }
        ui.add(Label::new(text::bold(tab.name_and_place())).truncate());
    });
    let width_beside = (ui.available_width() * 0.42).round();
    if is_first_slide(tab) {
        let words = Panel::right("problem").exact_size(width_beside).resizable(false);
        words.frame(frame(palette().panel, 16, 12)).show(ui, |ui| state_problem(ui, tab));
        return stage(ui, tab, settings, commands);
    }
    // A method with no program has longer sentences, with figures.
    // The panel under the stage grows for long words and does not shrink, so that the board keeps still.
    let memory =
        ui.scope_id().with(("words' height", tab.replay.as_ref().map(|it| it.trace().len())));
    let tallest: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or(SENTENCE_HEIGHT);
    let words = match tab.has_code() {
        true => {
            Panel::bottom("sentence under").exact_size(tallest.min(ui.available_height() * 0.45))
        }
        false => Panel::right("sentence beside").exact_size(width_beside),
    };
    words.resizable(false).frame(frame(palette().panel, 16, 12)).show(ui, |ui| {
        jobs::progress(ui, &mut tab.solving, &tr!("work-solving"));
        // Cancel leaves nothing to present.
        let Some(replay) = &tab.replay else {
            return commands.extend(tab.solving.is_none().then_some(Command::Presenter));
        };
        let large = theme::font(SENTENCE_SIZE, Weight::Regular);
        ui.style_mut().text_styles.insert(TextStyle::Body, large);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        // The sentence would tell where the lines are leading.
        if replay.is_within_step() {
            return drop(ui.label(tr!("presenter-next-line")));
        }
        let area = ScrollArea::vertical().id_salt(replay.moment().begun).auto_shrink(false);
        let asked = area.min_scrolled_height(0.0).show(ui, |ui| {
            let asked = solver_panel::can_unfold_or_fold(replay)
                .then(|| solver_panel::unfolding(ui, replay))
                .flatten();
            // Under the stage there is height for the words alone.
            let height = if tab.has_code() { 0.0 } else { FigureRoom::ON_PAGE.height };
            solver_panel::current_step(
                ui,
                replay,
                FigureRoom { height, ..FigureRoom::ON_PAGE },
                false,
            );
            if leads_on[1] {
                let next = Command::Turn { forward: true };
                commands.extend(
                    widgets::link(ui, &tr!("presenter-next-puzzle")).clicked().then_some(next),
                );
            }
            asked
        });
        let needed = asked.content_size.y.ceil() + 4.0 * GAP;
        if needed > tallest {
            ui.data_mut(|data| data.insert_temp(memory, needed));
            ui.ctx().request_repaint();
        }
        commands.extend(asked.inner.map(Command::Transport));
    });
    stage(ui, tab, settings, commands);
}

/// Fills what the words have left with the board, and the code if that is on show.
fn stage(ui: &mut Ui, tab: &mut Tab, settings: &mut Settings, commands: &mut CommandQueue) {
    board::code(ui, tab, None, commands);
    CentralPanel::default()
        .frame(frame(palette().canvas, 0, 0))
        .show(ui, |ui| tab.show(Part::Board, ui, &mut settings.aids));
}

/// Draws the bar at the top: what `title` adds, then Back and Forward, and the way out. `leads_on`
/// says whether each of the two has somewhere to go from an end of the run.
pub(super) fn bar(
    ui: &mut Ui,
    replay: Option<&Replay>,
    leads_on: [bool; 2],
    commands: &mut CommandQueue,
    title: impl FnOnce(&mut Ui, &mut CommandQueue),
) {
    let bar =
        Panel::top("presenter bar").exact_size(HEADER_HEIGHT).frame(frame(palette().panel, 12, 0));
    bar.show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let leave = widgets::quiet(tr!("presenter-leave")).icon_alone(Icon::Cross);
            commands.extend(ui.add(leave).clicked().then_some(Command::Presenter));
            let asked = replay.and_then(|replay| {
                timeline::steppers(
                    ui,
                    [false, true]
                        .map(|forward| replay.can_move(forward) || leads_on[usize::from(forward)]),
                )
            });
            commands.extend(asked.map(Command::Transport));
            text::note(ui, tr!("presenter-keys"));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, commands))
        })
    });
}

/// Whether there is a run, and no step of it has begun.
fn is_first_slide(tab: &Tab) -> bool {
    let is_at_start = |it: &Replay| !it.can_move(false) && !it.is_unfolded();
    tab.replay.as_ref().is_some_and(is_at_start)
}

/// The problem in words, what the teacher has written for it, and the method that is to solve it.
fn state_problem(ui: &mut Ui, tab: &Tab) {
    const MOST_CHARACTERS: usize = 2000;
    let Document { notes, puzzle, .. } = tab.document();
    let paragraph = |ui: &mut Ui, words: &str| {
        if !words.trim().is_empty() {
            ui.label(String::from_iter(words.trim().chars().take(MOST_CHARACTERS)));
        }
    };
    let size = theme::font(PROBLEM_SIZE, Weight::Regular);
    ui.style_mut().text_styles.insert(TextStyle::Body, size);
    let place = tab.bookmark().map(|it| it.index);
    ScrollArea::vertical().id_salt(place).auto_shrink(false).show(ui, |ui| {
        if let Some(section) = tab.bookmark().and_then(|it| it.collection.section_of(it.index)) {
            text::note(ui, widgets::one_line(section));
        }
        let title = Some(tab.title()).filter(|title| !title.trim().is_empty());
        text::title(
            ui,
            &title.map_or_else(|| say(&tab.kind().title()), |it| widgets::one_line(&it)),
        );
        text::announced(ui, say(&puzzle.as_dyn().rules()));
        paragraph(ui, notes);
        let method = tr!(puzzle.as_dyn().methods()[tab.method()].label);
        text::section(ui, &tr!("presenter-method", method = method));
        let Some(replay) = &tab.replay else { return };
        paragraph(ui, &say(&replay.trace().opening()));
        // A run with no steps has no later slide for its result.
        if !replay.can_move(true) {
            text::conclusion(ui, &say(&replay.trace().outcome().closing));
        }
    });
}
