//! The workbench's panel: the verdict, what has happened in the run, and the input that fails.

use egui::{Align, Label, Layout, Popup, RichText, Sense, Ui, vec2};

use super::board::cost_in_words;
use super::{Attempt, Workbench};
use crate::app::checking::finding_card::quote;
use crate::app::command::{Command, CommandQueue};
use crate::app::tab::Tab;
use crate::engine::{Job, Tone, Trace, msg};
use crate::judge::{Finding, OwnRun};
use crate::puzzles::AnyPuzzle;
use crate::scene::Icon;
use crate::ui::arrange::{scrolled, within};
use crate::ui::tokens::{BODY, CONTROL_HEIGHT, GAP, RADIUS, REASON};
use crate::ui::widgets::{self, MenuItem};
use crate::ui::{Room, Transport, jobs, paint, palette, say, stage, text, tr};

const THUMBNAIL_HEIGHT: f32 = 76.0;

impl Workbench {
    /// Fills the available space.
    pub(crate) fn show_panel(&mut self, ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
        let (room, whole, is_fresh) = (Room::of(ui.ctx()), ui.max_rect(), self.is_fresh());
        let (margin, height) = (room.panel_margin(), room.button_height());
        let rows = if room.is_stacked() || room.is_low() { 1.0 } else { 2.0 };
        let foot =
            whole.shrink(margin).with_min_y(whole.bottom() - margin - rows * (height + GAP) + GAP);
        let page = whole.with_max_y(foot.top() - GAP);
        let mut is_cancelled = false;
        scrolled(ui, "words", page, vec2(margin, margin), |ui| match &mut self.attempt {
            None => introduce(ui, tab),
            Some(attempt) => {
                is_cancelled = show_verdict(ui, attempt, is_fresh);
                if attempt.shows_cost {
                    show_cost(ui, attempt);
                } else if attempt.recording.is_some() || attempt.run.is_none() {
                    // One Cancel button is enough for the check and the record.
                    let job = attempt.recording.as_ref().filter(|_| attempt.checking.is_none());
                    let words = |ui: &mut Ui| drop(text::note(ui, tr!("own-recording")));
                    is_cancelled |= show_wait(ui, job, words);
                } else {
                    show_run(ui, attempt, is_fresh, commands);
                }
                show_failure(ui, attempt, &tab.document().puzzle);
            }
        });
        if is_cancelled {
            (self.attempt, self.is_editing) = (None, true);
        }
        within(ui, "foot", foot, |ui| {
            let can_measure = self.language().is_some()
                && self
                    .attempt
                    .as_ref()
                    .is_some_and(|it| it.run.as_ref().is_some_and(|it| it.len() > 0));
            let shows_cost = self.attempt.as_ref().is_some_and(|it| it.shows_cost);
            let cost =
                widgets::button(tr!("own-cost")).on(shows_cost).enabled(can_measure || shows_cost);
            let right = widgets::button(tr!("own-show-right")).icon(Icon::Code);
            let clicked = match rows > 1.0 {
                true => widgets::buttons(ui, [cost]).or(widgets::buttons(ui, [right]).map(|_| 1)),
                false => widgets::buttons(ui, [cost, right]),
            };
            match (clicked, &mut self.attempt) {
                (Some(0), Some(attempt)) => attempt.show_cost(ui.ctx(), !shows_cost),
                (Some(1), _) => commands.push(Command::ShowRightProgram),
                _ => {}
            }
        });
    }

    /// Draws what an audience is told of the step on show. Nothing gives away what comes later.
    pub(crate) fn show_caption(&self, ui: &mut Ui) {
        let Some(attempt) = self.attempt.as_ref().filter(|_| self.is_fresh()) else { return };
        let Some(run) = &attempt.run else { return drop(ui.label(tr!("own-recording"))) };
        let steps = attempt.steps();
        match run.diagnosis() {
            Some(it) if steps == run.stop() => {
                text::stressed(ui, run.finding.tone(), &say(&it.title));
                text::announced(ui, say(&it.sentence));
            }
            Some(_) => {
                _ = text::announced(
                    ui,
                    say(&steps.checked_sub(1).map_or(run.opening(), |it| run.sentence(it))),
                )
            }
            None => {
                text::verdict(ui, run.finding.tone(), &run.finding.title());
                let said = run.finding.quotations().pop().map(|it| it.1.to_owned());
                ui.label(said.or(run.finding.remark().as_ref().map(say)).unwrap_or_default());
            }
        }
    }
}

fn introduce(ui: &mut Ui, tab: &Tab) {
    text::title(ui, &tr!("own-intro-title"));
    ui.label(say(&tab.document().puzzle.as_dyn().rules()));
    ui.label(tr!("own-intro"));
    text::note(ui, tr!("own-intro-kept"));
    text::note(ui, tr!("own-intro-keys"));
}

/// Draws the words of a wait, with a bar and a Cancel button once the job is slow. Returns whether
/// it is cancelled. There is no spinner, whose frames would take time from the program being timed.
fn show_wait<T: Send + 'static>(
    ui: &mut Ui,
    job: Option<&Job<T>>,
    words: impl FnOnce(&mut Ui),
) -> bool {
    let Some(job) = job.filter(|job| job.is_slow()) else {
        words(ui);
        return false;
    };
    let is_cancelled = jobs::beside_cancel(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        words(ui)
    });
    jobs::bar(ui, job.fraction(), &tr!("assistant-working"));
    ui.ctx().request_repaint_after_secs(0.3);
    is_cancelled
}

/// Returns whether the check is cancelled.
fn show_verdict(ui: &mut Ui, attempt: &Attempt, is_fresh: bool) -> bool {
    match &attempt.finding {
        _ if !is_fresh => _ = text::verdict(ui, Tone::Doubtful, &msg!("own-stale")),
        Some(finding) => {
            let shown = attempt.other_failure().unwrap_or(finding);
            text::verdict(ui, shown.tone(), &shown.title());
            if finding.failure().is_none() {
                show_obstacle(ui, finding);
            }
        }
        None => {
            let words = text::bold(tr!("own-checking")).color(palette().muted);
            return show_wait(ui, attempt.checking.as_ref(), |ui| drop(text::announced(ui, words)));
        }
    }
    false
}

/// Draws what a finding with no failing input has to say.
fn show_obstacle(ui: &mut Ui, finding: &Finding) {
    finding.remark().iter().for_each(|it| drop(ui.label(say(it))));
    finding.quotations().into_iter().for_each(|it| quote(ui, it));
}

fn show_run(ui: &mut Ui, attempt: &mut Attempt, is_fresh: bool, commands: &mut CommandQueue) {
    let Some(run) = &attempt.run else { return };
    let Some(diagnosis) = run.diagnosis() else {
        // The check says the same, unless it is only this puzzle that cannot be run.
        if attempt.finding.as_ref().is_some_and(|it| {
            it.verdict != run.finding.verdict
                && it.line().is_none_or(|line| Some(line) != run.finding.line())
        }) {
            show_obstacle(ui, &run.finding);
        }
        return;
    };
    let has_passed = attempt.finding.as_ref().is_some_and(|it| it.tone() == Tone::Good);
    let is_all_right = has_passed && run.finding.failure().is_none() && run.chosen.is_none();
    text::title(ui, &if is_all_right { tr!("own-all-right") } else { say(&diagnosis.title) });
    let size = if Room::of(ui.ctx()).has_tall_panel() { REASON } else { BODY };
    text::announced(ui, RichText::new(say(&diagnosis.sentence)).size(size));
    let said = run.finding.quotations().pop().filter(|it| it.1 != say(&diagnosis.sentence));
    said.into_iter().filter(|_| run.finding.name() == "crashed").for_each(|it| quote(ui, it));
    run.caveats().for_each(|it| drop(text::note(ui, say(&it))));
    show_answers(ui, run);
    let row = ui.horizontal_wrapped(|ui| {
        let back = widgets::button(tr!("own-back-to-fault"))
            .small()
            .enabled(is_fresh && attempt.steps() != run.stop());
        if diagnosis.fault.is_some() && ui.add(back).clicked() {
            commands.push(Command::Transport(Transport::Seek(run.stop())));
        }
        choose_variable(ui, run)
    });
    if let Some(chosen) = row.inner {
        attempt.choose_variable(chosen);
    }
}

/// Draws the two answers: short lists in a row each, and anything else side by side.
fn show_answers(ui: &mut Ui, run: &OwnRun) {
    let answers = run.answers();
    if !answers.iter().all(|it| it.1.starts_with('[') && it.1.len() < 24) {
        return text::compared(ui, &answers);
    }
    for (place, (label, answer)) in answers.iter().enumerate() {
        let ink = if place + 1 < answers.len() { palette().wrong.ink } else { palette().text };
        ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), (1.0, palette().border));
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.label(RichText::new(say(label)).color(palette().muted));
                let answer =
                    Label::new(RichText::new(answer).monospace().size(BODY - 1.0).color(ink))
                        .truncate();
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(answer));
            },
        );
        ui.add_space(-ui.spacing().item_spacing.y);
    }
    ui.add_space(GAP);
}

/// Draws the choice of the variable that is drawn, if there is one. Gives what the user picks.
fn choose_variable(ui: &mut Ui, run: &OwnRun) -> Option<Option<usize>> {
    let name = |name: &str| crate::text::excerpt_of(name, 20);
    let label =
        tr!("own-drawn", name = name(&run.variable().filter(|_| run.variables.len() > 1)?.name));
    let opener = ui.add(widgets::button(label).icon_after(Icon::Down).small());
    let mut picked = None;
    widgets::menu_of(Popup::menu(&opener), |ui| {
        let variables = run.variables.iter().enumerate().map(|(at, it)| (Some(at), name(&it.name)));
        for (choice, label) in [(None, tr!("own-drawn-best"))].into_iter().chain(variables) {
            if ui.add(MenuItem::new(label).ticked(Some(choice == run.chosen))).clicked() {
                picked = Some(choice);
            }
        }
    });
    picked
}

fn show_cost(ui: &mut Ui, attempt: &mut Attempt) {
    text::title(ui, &tr!("own-cost-title"));
    match &attempt.growth {
        Some(Ok(growth)) => {
            cost_in_words(growth).iter().for_each(|it| drop(text::announced(ui, say(it))));
            text::note(ui, tr!("own-cost-note"));
        }
        Some(Err(reason)) => _ = ui.label(say(reason)),
        None => {
            let words = |ui: &mut Ui| drop(text::note(ui, tr!("own-cost-working")));
            if show_wait(ui, attempt.measuring.as_ref(), words) {
                (attempt.measuring, attempt.shows_cost) = (None, false);
            }
        }
    }
}

/// Draws what the check has found beyond this run: the likely slip, and the smallest input.
fn show_failure(ui: &mut Ui, attempt: &mut Attempt, open: &AnyPuzzle) {
    let Some((finding, failing)) = attempt.finding.as_ref().zip(attempt.failing.as_ref()) else {
        return;
    };
    let said = attempt
        .run
        .as_ref()
        .and_then(OwnRun::diagnosis)
        .filter(|_| !attempt.shows_cost)
        .map(|it| it.sentence);
    if let Some(remark) = finding.remark().filter(|it| {
        Some(it) != said.as_ref()
            && (finding.name() == "wrong-answer" || finding.is_slow_when_long())
    }) {
        widgets::card(ui, |ui| {
            text::note(ui, tr!("own-slip"));
            ui.label(say(&remark));
        });
    }
    let (is_on_failing, is_open) = (attempt.is_on_failing, failing == open);
    let switches = widgets::card(ui, |ui| {
        text::note(
            ui,
            tr!(if is_on_failing || is_open { "own-on-smallest" } else { "own-smallest" }),
        );
        if attempt.other_failure().is_some() {
            text::verdict(ui, finding.tone(), &finding.title());
        }
        if !is_on_failing && !is_open {
            let (rect, _) = ui
                .allocate_exact_size(vec2(ui.available_width(), THUMBNAIL_HEIGHT), Sense::hover());
            paint(ui, rect, &failing.as_dyn().thumbnail(&Default::default(), &stage(rect.size())));
            widgets::round_corners(ui, rect, RADIUS, palette().panel);
        }
        let button =
            widgets::button(tr!(if is_on_failing { "own-on-puzzle" } else { "checker-watch" }));
        !is_open && widgets::wide(ui, button.icon(Icon::Play).small()).clicked()
    });
    if switches {
        attempt.choose_input(ui.ctx(), !is_on_failing, open);
    }
}
