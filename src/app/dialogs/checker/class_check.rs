//! A folder of programs being checked. One job does it all and stores each verdict as it comes, so
//! it goes on with the dialog closed or the window minimised.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use crate::document::{read_or_set_aside, write_problem, write_safely};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::judge::{ClassTable, Files};
use crate::puzzles::exercises::Judge;
use crate::ui::jobs;

#[derive(Default)]
pub(super) struct Shared {
    /// The old one stands until a new folder has been listed.
    pub(super) table: Option<ClassTable>,
    /// The row whose program is being tried.
    pub(super) current: Option<usize>,
    pub(super) problem: Option<Message>,
}

pub(super) struct ClassCheck {
    shared: Arc<Mutex<Shared>>,
    job: Option<Job<()>>,
    /// Where the table is kept between runs.
    file: PathBuf,
}

pub(super) struct Request {
    pub(super) folder: PathBuf,
    /// Whether the verdicts so far stay.
    pub(super) goes_on: bool,
    pub(super) files: Files,
}

fn locked(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ClassCheck {
    pub(super) fn stored_in(file: PathBuf) -> Self {
        let (table, problem) = read_or_set_aside(&file).with_notice();
        Self {
            shared: Arc::new(Mutex::new(Shared { table, current: None, problem })),
            job: None,
            file,
        }
    }

    pub(super) fn shared(&self) -> MutexGuard<'_, Shared> {
        locked(&self.shared)
    }

    /// How far the current program's check is, while the job runs.
    pub(super) fn progress(&mut self) -> Option<f32> {
        Job::finish(&mut self.job);
        self.job.as_ref().map(Job::fraction)
    }

    pub(super) fn start(&mut self, ctx: &Context, judge: Judge, request: Request) {
        self.stop();
        self.shared().problem = None;
        let (shared, file) = (self.shared.clone(), self.file.clone());
        self.job = Some(jobs::spawn(ctx, move |control| {
            let outcome = check_all(&shared, &file, judge, &request, control);
            if control.check().is_ok() {
                let mut shared = locked(&shared);
                shared.current = None;
                shared.problem = outcome.err().map(|it| it.message()).or(shared.problem.take());
            }
        }));
    }

    /// Returns once the program that runs has been ended. The verdicts so far stay.
    pub(super) fn stop(&mut self) {
        self.job.take().into_iter().for_each(Job::stop);
        self.shared().current = None;
    }
}

fn check_all(
    shared: &Mutex<Shared>,
    file: &Path,
    judge: Judge,
    request: &Request,
    control: &Control,
) -> Result<(), Problem> {
    let mut table = ClassTable::of(&request.folder, control)?;
    if let Some(earlier) = locked(shared).table.as_ref().filter(|_| request.goes_on) {
        table.keep_findings_of(earlier);
    }
    loop {
        control.check()?;
        let problem =
            store(&table, file).err().map(|it| msg!("checker-not-kept", cause = it.message()));
        *locked(shared) = Shared { table: Some(table.clone()), current: table.next(), problem };
        let Some(row) = table.next().map(|index| &mut table.rows[index]) else { return Ok(()) };
        control.report(0, 1);
        row.finding = Some((judge.run)(&row.program(request.files), control)?);
    }
}

fn store(table: &ClassTable, file: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(file.with_file_name(""))
        .map_err(|error| write_problem(file, &error))?;
    write_safely(file, ron::to_string(table).expect("a table holds only plain values").as_bytes())
}
