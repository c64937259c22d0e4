//! The setter's live verdict. It comes first, and the rest follows as each part is ready.

use egui::{Context, Ui};

use super::profile::Profile;
use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, Stopped, Tone, msg};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::skyscrapers::rules::{Grade, grade_within};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Analysis, SolutionCount, count_solutions};
use crate::ui::{jobs, text, tr, widgets};

#[derive(Default)]
pub(super) struct Assistant {
    puzzle_revision: Option<u64>,
    verdict: Part<Verdict>,
    count: Part<SolutionCount>,
    analysis: Part<Analysis>,
    grade: Part<Option<Grade>>,
    profile: Part<Profile>,
    is_cancelled: bool,
    /// Whether the board lights the cells in which two of the solutions differ.
    shows_two_solutions: bool,
}

/// Something that is worked out in a job.
struct Part<T> {
    job: Option<Job<Result<T, Stopped>>>,
    result: Option<T>,
}

impl<T> Default for Part<T> {
    fn default() -> Self {
        Self { job: None, result: None }
    }
}

impl<T: Send + 'static> Part<T> {
    fn start(
        ctx: &Context,
        puzzle: &Skyscrapers,
        work: impl FnOnce(&Skyscrapers, &Control) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let puzzle = puzzle.clone();
        Self { job: Some(jobs::spawn(ctx, move |control| work(&puzzle, control))), result: None }
    }

    /// The result, in the one frame in which it arrives.
    fn arrival(&mut self) -> Option<&T> {
        let result = Job::finish(&mut self.job)?.ok()?;
        Some(self.result.insert(result))
    }

    /// Shows a slow job's progress, and returns whether it was cancelled. `None` if there is none.
    fn progress(&mut self, ui: &mut Ui) -> Option<bool> {
        let is_slow = self.job.as_ref()?.is_slow();
        jobs::progress(ui, &mut self.job, &tr!("assistant-working"));
        is_slow.then_some(self.job.is_none())
    }
}

impl Assistant {
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.verdict.result.as_ref()
    }

    pub(super) fn update(&mut self, ctx: &Context, tab: &ViewContext<Skyscrapers>) {
        let puzzle = tab.puzzle;
        if self.puzzle_revision != Some(tab.puzzle_revision) {
            let verdict = Part::start(ctx, puzzle, Skyscrapers::solve);
            *self = Self {
                puzzle_revision: Some(tab.puzzle_revision),
                verdict,
                shows_two_solutions: self.shows_two_solutions,
                ..Self::default()
            };
        }
        if let Some(verdict) = self.verdict.arrival().cloned() {
            if matches!(verdict, Verdict::Unique(_)) {
                self.grade = Part::start(ctx, puzzle, |it, control| {
                    grade_within(it, Grade::Master, control)
                });
            }
            if matches!(verdict, Verdict::Multiple(..)) {
                self.count = Part::start(ctx, puzzle, count_solutions);
            }
            self.analysis =
                Part::start(ctx, puzzle, |it, control| it.analyse_from(verdict, control));
        }
        if self.grade.arrival().is_some() {
            self.profile = Part::start(ctx, puzzle, Profile::of);
        }
        self.count.arrival();
        self.analysis.arrival();
        self.profile.arrival();
    }

    /// The spare constraints that are not locked.
    pub(super) fn spare(&self, puzzle: &Skyscrapers) -> Vec<Constraint> {
        let Some(Analysis::Unique { spare, .. }) = &self.analysis.result else { return Vec::new() };
        spare.iter().copied().filter(|&it| !puzzle.theme.locks(it)).collect()
    }

    /// Whether there is one solution, and the search for what is spare has not ended.
    pub(super) fn is_spare_unknown(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Unique(_))) && self.analysis.result.is_none()
    }

    pub(super) fn light(&self, picture: &mut Picture, shows_forced: bool) {
        let puzzle = picture.puzzle;
        self.spare(puzzle).into_iter().for_each(|it| picture.flag(it, ClueState::Spare));

        match &self.analysis.result {
            Some(Analysis::None { conflict }) => {
                conflict.iter().for_each(|&it| picture.flag(it, ClueState::Broken));
            }
            Some(Analysis::Unique { solution, .. }) if shows_forced => {
                for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
                    (picture.cells[cell].value, picture.cells[cell].supposed) =
                        (Some(solution[cell]), true);
                }
            }
            Some(Analysis::Multiple { solutions: [first, second], forced })
                if shows_forced || self.shows_two_solutions =>
            {
                for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
                    let look = &mut picture.cells[cell];
                    look.lit = self.shows_two_solutions && first[cell] != second[cell];
                    (look.value, look.supposed, look.undecided) =
                        (forced[cell], true, forced[cell].is_none() && !look.lit);
                    look.marks =
                        [first[cell], second[cell]].into_iter().filter(|_| look.lit).collect();
                }
            }
            _ => {}
        }
    }

    /// Lights the cells of the hardest steps.
    pub(super) fn light_profile(&self, picture: &mut Picture) {
        self.profile.result.iter().for_each(|profile| profile.light(picture));
    }

    /// How many cells all solutions agree on, once that is known and if there is a solution.
    pub(super) fn settled_cells(&self, puzzle: &Skyscrapers) -> Option<usize> {
        match (self.verdict()?, &self.analysis.result) {
            (Verdict::Unique(_), _) => Some(puzzle.cells().count()),
            (_, Some(Analysis::Multiple { forced, .. })) => {
                Some(puzzle.cells().filter(|&cell| forced[cell].is_some()).count())
            }
            _ => None,
        }
    }

    pub(super) fn findings(&self, puzzle: &Skyscrapers) -> Option<Message> {
        Some(match self.analysis.result.as_ref()? {
            Analysis::Unique { spare, .. } => {
                let count = self.spare(puzzle).len();
                msg!(
                    if count == 0 && !spare.is_empty() {
                        "assistant-spare-locked"
                    } else {
                        "assistant-spare"
                    },
                    count = count
                )
            }
            Analysis::None { conflict } => msg!("assistant-conflict", count = conflict.len()),
            Analysis::Multiple { .. } => msg!(
                "assistant-forced",
                forced = self.settled_cells(puzzle)?,
                cells = puzzle.cells().count()
            ),
        })
    }

    /// The verdict in a few words. It has no tone until there is one.
    pub(super) fn headline(&self) -> (Option<Tone>, Message) {
        let Some(verdict) = self.verdict() else {
            return (
                None,
                msg!(if self.is_cancelled { "assistant-cancelled" } else { "assistant-checking" }),
            );
        };
        let (tone, words) = match (verdict, self.grade.result) {
            (Verdict::None, _) => (Tone::Bad, msg!("sky-no-solution")),
            (Verdict::Multiple(..), _) => (
                Tone::Doubtful,
                match self.count.result {
                    Some(SolutionCount::Exactly(count)) => {
                        msg!("assistant-solutions", count = count)
                    }
                    Some(SolutionCount::MoreThan(count)) => msg!("assistant-over", count = count),
                    Some(SolutionCount::AtLeast(count @ 3..)) => {
                        msg!("assistant-at-least", count = count)
                    }
                    _ => msg!("sky-several-solutions"),
                },
            ),
            (Verdict::Unique(_), None) => (Tone::Good, msg!("sky-one-solution")),
            (Verdict::Unique(_), Some(grade)) => (
                Tone::Good,
                msg!("assistant-graded", grade = grade.unwrap_or(Grade::Master).title()),
            ),
        };
        (Some(tone), words)
    }

    /// How the puzzle solves, or where two of its solutions differ.
    pub(super) fn details(&mut self, ui: &mut Ui) {
        if matches!(self.verdict(), Some(Verdict::Multiple(..))) {
            widgets::switch(ui, &mut self.shows_two_solutions, &tr!("assistant-show-two"));
        }
        self.profile.result.iter().for_each(|profile| profile.show(ui));
    }

    /// Shows the progress of the first slow job, whose Cancel button stops all the jobs. Returns
    /// whether it has shown anything.
    pub(super) fn progress(&mut self, ui: &mut Ui) -> bool {
        let was_cancelled = (self.verdict.progress(ui))
            .or_else(|| self.analysis.progress(ui))
            .or_else(|| self.count.progress(ui))
            .or_else(|| self.grade.progress(ui))
            .or_else(|| self.profile.progress(ui));
        if was_cancelled == Some(true) {
            (self.count.job, self.analysis.job, self.grade.job, self.profile.job) =
                (None, None, None, None);
            self.is_cancelled = true;
        }
        if self.is_cancelled && was_cancelled.is_none() {
            ui.horizontal(|ui| {
                if ui.add(widgets::button(tr!("assistant-check-again")).small()).clicked() {
                    self.puzzle_revision = None;
                }
                // With no verdict, the headline says so.
                if self.verdict().is_some() {
                    text::note(ui, tr!("assistant-cancelled"));
                }
            });
        }
        was_cancelled.is_some() || self.is_cancelled
    }
}

#[cfg(test)]
mod tests {
    use egui::{Key, vec2};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::contract::view::{Mode, View};
    use crate::engine::SLOW_AFTER;
    use crate::skyscrapers::model::{Cell, Site};
    use crate::skyscrapers::view::GridView;

    fn endless<T: Send + 'static>(ctx: &Context) -> Part<T> {
        Part::start(ctx, &Skyscrapers::new(4, 4).unwrap(), |_, control| {
            loop {
                control.check()?;
                std::thread::sleep(SLOW_AFTER / 10);
            }
        })
    }

    /// An editor with a cell selected, whose assistant has been at this work for long.
    fn editor_at(work: fn(&Context) -> Assistant) -> Harness<'static, GridView> {
        let show = |ui: &mut Ui, view: &mut GridView| {
            let tab = &mut ViewContext {
                mode: Mode::Edit,
                puzzle: &Skyscrapers::new(4, 4).unwrap(),
                unfinished: "",
                has_parts_aside: false,
                progress: &Default::default(),
                trial: None,
                run: None,
                mismatched: None,
                puzzle_revision: 0,
                sheet_revision: 0,
                aids: &mut Default::default(),
                actions: &mut Vec::new(),
            };
            jobs::begin_frame(ui.ctx());
            ui.allocate_ui(vec2(300.0, 300.0), |ui| view.board(ui, tab));
            view.panel(ui, tab);
        };
        let builder = Harness::builder().with_context_setup(crate::ui::theme::install);
        let mut harness = builder.build_ui_state(show, GridView::default());
        let assistant = Assistant { puzzle_revision: Some(0), ..work(&harness.ctx) };
        harness.state_mut().editor.assistant = assistant;
        harness.state_mut().cursor = Some(Site::Cell(Cell::new(0, 0)));
        std::thread::sleep(SLOW_AFTER * 2);
        harness.run_steps(2);
        harness
    }

    fn escape(harness: &mut Harness<GridView>) {
        harness.key_press(Key::Escape);
        harness.run_steps(3);
    }

    #[test]
    fn escape_deselects_before_it_stops_the_analysis() {
        let mut harness =
            editor_at(|ctx| Assistant { analysis: endless(ctx), ..Assistant::default() });
        escape(&mut harness);
        assert!(harness.state().cursor.is_none() && harness.query_by_label("Cancel").is_some());
        escape(&mut harness);
        assert!(harness.state().editor.assistant.analysis.job.is_none());
    }

    #[test]
    fn a_verdict_that_was_stopped_can_be_asked_for_again() {
        let mut harness =
            editor_at(|ctx| Assistant { verdict: endless(ctx), ..Assistant::default() });
        (0..2).for_each(|_| escape(&mut harness));
        assert!(harness.state().editor.assistant.verdict.job.is_none());
        assert!(harness.query_by_label("Check again").is_some());
    }
}
