//! The setter's live verdict. It comes first, and the rest follows as each part is ready.

use egui::{Context, Ui};

use super::profile::Profile;
use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, Stopped, Tone, msg};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::skyscrapers::rules::{Grade, grade_within};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::Analysis;
use crate::ui::{jobs, say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Assistant {
    puzzle_revision: Option<u64>,
    verdict: Part<Verdict>,
    analysis: Part<Analysis>,
    grade: Part<Option<Grade>>,
    profile: Part<Profile>,
    is_cancelled: bool,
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

    /// Shows the job's progress, and returns whether it was cancelled. `None` if no job is running.
    fn progress(&mut self, ui: &mut Ui) -> Option<bool> {
        self.job.as_ref()?;
        jobs::progress(ui, &mut self.job, &tr!("assistant-working"));
        Some(self.job.is_none())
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
            *self = Self { puzzle_revision: Some(tab.puzzle_revision), verdict, ..Self::default() };
        }
        if let Some(verdict) = self.verdict.arrival().cloned() {
            if matches!(verdict, Verdict::Unique(_)) {
                self.grade = Part::start(ctx, puzzle, |it, control| {
                    grade_within(it, Grade::Master, control)
                });
            }
            self.analysis =
                Part::start(ctx, puzzle, |it, control| it.analyse_from(verdict, control));
        }
        if self.grade.arrival().is_some() {
            self.profile = Part::start(ctx, puzzle, Profile::of);
        }
        self.analysis.arrival();
        self.profile.arrival();
    }

    /// The spare constraints that are not locked.
    pub(super) fn spare(&self, puzzle: &Skyscrapers) -> Vec<Constraint> {
        let Some(Analysis::Unique { spare, .. }) = &self.analysis.result else { return Vec::new() };
        spare.iter().copied().filter(|&it| !puzzle.theme.locks(it)).collect()
    }

    pub(super) fn light(&self, picture: &mut Picture, shows_forced: bool) {
        let puzzle = picture.puzzle;
        self.spare(puzzle).into_iter().for_each(|it| picture.flag(it, ClueState::Spare));
        self.profile.result.iter().for_each(|profile| profile.light(picture));
        match &self.analysis.result {
            Some(Analysis::None { conflict }) => {
                conflict.iter().for_each(|&it| picture.flag(it, ClueState::Broken));
            }
            Some(Analysis::Multiple { solutions: [first, second], forced }) if shows_forced => {
                for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
                    let look = &mut picture.cells[cell];
                    (look.value, look.supposed, look.lit) =
                        (forced[cell], true, first[cell] != second[cell]);
                    look.marks =
                        [first[cell], second[cell]].into_iter().filter(|_| look.lit).collect();
                }
            }
            _ => {}
        }
    }

    fn findings(&self, puzzle: &Skyscrapers, shows_forced: bool) -> Option<Message> {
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
            Analysis::Multiple { .. } if !shows_forced => return None,
            Analysis::Multiple { solutions: [first, second], forced } => {
                let open = puzzle.cells().filter(|&cell| puzzle.given(cell).is_none());
                let differ = open.clone().filter(|&cell| first[cell] != second[cell]).count();
                let forced = open.filter(|&cell| forced[cell].is_some()).count();
                msg!("assistant-forced", forced = forced, differ = differ)
            }
        })
    }

    fn headline(&self) -> Option<(Tone, Message)> {
        Some(match (self.verdict()?, self.grade.result) {
            (Verdict::None, _) => (Tone::Bad, msg!("sky-no-solution")),
            (Verdict::Multiple(..), _) => (Tone::Doubtful, msg!("sky-several-solutions")),
            (Verdict::Unique(_), None) => (Tone::Good, msg!("sky-one-solution")),
            (Verdict::Unique(_), Some(grade)) => (
                Tone::Good,
                msg!("assistant-graded", grade = grade.unwrap_or(Grade::Master).title()),
            ),
        })
    }

    pub(super) fn verdict_card(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        self.update(ui.ctx(), tab);
        widgets::card(ui, |ui| {
            // The card keeps its height while an answer is on its way, or the tools would jump.
            ui.set_min_height(84.0);
            match self.headline() {
                Some((tone, words)) => text::verdict(ui, tone, &words),
                None if self.is_cancelled => text::note(ui, tr!("assistant-cancelled")),
                None => text::note(ui, tr!("assistant-checking")),
            };
            if let Some(findings) = self.findings(tab.puzzle, tab.aids.show_forced_cells) {
                text::announced(ui, say(&findings));
            }
            self.progress(ui);
        });
    }

    pub(super) fn details(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        ui.checkbox(&mut tab.aids.show_forced_cells, tr!("assistant-show-forced"));
        self.profile.result.iter().for_each(|profile| profile.show(ui));
    }

    /// Shows the progress of the first running job. Its Cancel button stops all the jobs.
    fn progress(&mut self, ui: &mut Ui) {
        let was_cancelled = (self.verdict.progress(ui))
            .or_else(|| self.analysis.progress(ui))
            .or_else(|| self.grade.progress(ui))
            .or_else(|| self.profile.progress(ui));
        if was_cancelled == Some(true) {
            (self.analysis.job, self.grade.job, self.profile.job) = (None, None, None);
            self.is_cancelled = true;
        }
        if self.is_cancelled && ui.add(widgets::button(tr!("assistant-check-again"))).clicked() {
            self.puzzle_revision = None;
        }
    }
}
