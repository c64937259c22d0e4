//! Programs that are tried one after another.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{Context, Ui};

use crate::engine::{Job, Problem};
use crate::judge::{Program, sources_in};
use crate::puzzles::exercises::{Finding, Judge};
use crate::ui::{jobs, tr, widgets};

/// A program, after the name that it is listed by.
type Entry = (String, Program);

pub(super) struct Checked {
    pub(super) name: String,
    pub(super) finding: Result<Finding, Problem>,
}

#[derive(Default)]
pub(super) struct Batch {
    listing: Option<Job<Result<Vec<Entry>, Problem>>>,
    /// The first is being tried, while there is a job.
    waiting: VecDeque<Entry>,
    judging: Option<Job<Result<Finding, Problem>>>,
    pub(super) checked: Vec<Checked>,
    /// How many programs were to be tried.
    pub(super) total: usize,
    pub(super) problem: Option<Problem>,
}

impl Batch {
    pub(super) fn of(name: String, program: Program) -> Self {
        Self { waiting: [(name, program)].into(), total: 1, ..Self::default() }
    }

    pub(super) fn of_folder(ctx: &Context, folder: PathBuf) -> Self {
        let listing = jobs::spawn(ctx, move |control| {
            let entry = |path: PathBuf| {
                let name = path.strip_prefix(&folder).unwrap_or(&path).display().to_string();
                (name, Program::Source(path))
            };
            Ok(sources_in(&folder, control)?.into_iter().map(entry).collect())
        });
        Self { listing: Some(listing), ..Self::default() }
    }

    pub(super) fn refused(problem: Problem) -> Self {
        Self { problem: Some(problem), ..Self::default() }
    }

    pub(super) fn is_running(&self) -> bool {
        self.listing.is_some() || !self.waiting.is_empty()
    }

    pub(super) fn is_unused(&self) -> bool {
        !self.is_running() && self.checked.is_empty() && self.problem.is_none()
    }

    pub(super) fn advance(&mut self, ctx: &Context, judge: Judge) {
        match Job::finish(&mut self.listing) {
            Some(Ok(entries)) => (self.total, self.waiting) = (entries.len(), entries.into()),
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
        let (was_judging, finding) = (self.judging.is_some(), Job::finish(&mut self.judging));
        if self.judging.is_some() {
            return;
        }
        let done = self.waiting.pop_front_if(|_| was_judging).zip(finding);
        self.checked.extend(done.map(|((name, _), finding)| Checked { name, finding }));
        if let Some((_, program)) = self.waiting.front().cloned() {
            self.judging = Some(jobs::spawn(ctx, move |control| (judge.run)(&program, control)));
        }
    }

    /// It has no spinner, whose frames would take time from the program that is being timed.
    pub(super) fn show_progress(&self, ui: &mut Ui) {
        let doing = match self.waiting.front() {
            Some((name, _)) => {
                let (name, number) = (widgets::one_line(name), self.checked.len() + 1);
                tr!("checker-working", name = name, number = number, total = self.total)
            }
            None if self.listing.is_some() => tr!("checker-listing"),
            None => return,
        };
        let done = self.checked.len() as f32 + self.judging.as_ref().map_or(0.0, Job::fraction);
        ui.add(egui::Label::new(&doing).truncate());
        jobs::bar(ui, done / self.total.max(1) as f32, &doing);
        ui.ctx().request_repaint_after_secs(0.3);
    }

    /// Returns once the program that runs has been ended. The verdicts so far stay.
    pub(super) fn stop(&mut self) {
        self.listing = None;
        self.waiting.clear();
        self.judging.take().into_iter().for_each(Job::stop);
    }
}
