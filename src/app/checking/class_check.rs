//! A folder of programs being checked. One job does it all and stores each verdict as it comes, so
//! it goes on with the dialog closed or the window minimised.
//!
//! Each folder has a stored table of its own, and a verdict stands until its file changes. So no run
//! loses what an earlier one found.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use super::class_watch;
use crate::app::store::stored_files;
use crate::document::{Fingerprint, read_or_set_aside, write_problem, write_safely};
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::judge::{ClassTable, Files};
use crate::puzzles::coding_tasks::Judge;
use crate::ui::jobs;

/// What the job and the window share.
pub(super) struct ClassState {
    /// The last table stands until a new folder has been listed.
    pub(super) table: Option<ClassTable>,
    /// The row whose program is being tried.
    pub(super) current: Option<usize>,
    pub(super) problem: Option<Message>,
}

pub(super) struct ClassCheck {
    state: Arc<Mutex<ClassState>>,
    job: Option<Job<Result<Message, Problem>>>,
    /// Looks for changed files while the table is on show and no check runs.
    watch: Option<Job<()>>,
    /// The folder in which the tables are kept between runs.
    store: PathBuf,
}

pub(super) struct ClassRequest {
    pub(super) folder: PathBuf,
    /// The name of a row that is checked though its file has not changed.
    pub(super) again: Option<String>,
    pub(super) files: Files,
}

pub(super) fn locked(state: &Mutex<ClassState>) -> MutexGuard<'_, ClassState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ClassCheck {
    /// A check that begins by showing the table that was written last in this folder.
    pub(super) fn stored_in(store: PathBuf) -> Self {
        let latest = stored_files(&store).into_iter().next();
        let (table, problem) =
            latest.map(|(_, path)| read_or_set_aside(&path).with_notice()).unwrap_or_default();
        Self {
            state: Arc::new(Mutex::new(ClassState { table, current: None, problem })),
            job: None,
            watch: None,
            store,
        }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, ClassState> {
        locked(&self.state)
    }

    /// How far the current program's check is, while the job runs.
    pub(super) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    /// Gives the table's score once, when its last verdict has come.
    pub(super) fn finish(&mut self) -> Option<Message> {
        Job::finish(&mut self.job)?.map_err(|it| self.state().problem = Some(it.message())).ok()
    }

    pub(super) fn start(&mut self, ctx: &Context, judge: Judge, request: ClassRequest) {
        self.stop();
        self.stop_watching();
        self.state().problem = None;
        let (state, store) = (self.state.clone(), self.store.clone());
        self.job = Some(jobs::spawn(ctx, move |control| {
            check_all(&state, &store, judge, &request, control)
        }));
    }

    /// Has the verdicts of changed files dropped from now on. Call it while the table is on show.
    pub(super) fn watch(&mut self, ctx: &Context) {
        if self.job.is_none() && self.watch.is_none() {
            self.watch = Some(class_watch::watch(ctx, self.state.clone()));
        }
    }

    pub(super) fn stop_watching(&mut self) {
        self.watch = None;
    }

    /// Stops the check, and returns once its program has been ended. The verdicts so far stay.
    pub(super) fn stop(&mut self) {
        self.job.take().into_iter().for_each(Job::stop);
        self.state().current = None;
    }
}

fn check_all(
    state: &Mutex<ClassState>,
    store: &Path,
    judge: Judge,
    request: &ClassRequest,
    control: &Control,
) -> Result<Message, Problem> {
    let mut table = ClassTable::of(&request.folder, control)?;
    for row in table.rows.iter_mut().filter(|row| row.finding.is_none()) {
        row.fingerprint = Fingerprint::on_disk(&row.path).map(Fingerprint::name);
    }
    let real_folder = request.folder.canonicalize().unwrap_or(request.folder.clone());
    let name = Fingerprint::of(real_folder.as_os_str().as_encoded_bytes()).name();
    let file = store.join(name).with_extension("ron");
    let (earlier, damage) = read_or_set_aside::<ClassTable>(&file).with_notice();
    let earlier = earlier.into_iter().flat_map(|it| it.rows);
    earlier
        .filter(|row| Some(&row.name) != request.again.as_ref())
        .for_each(|row| table.keep_verdict(row));
    loop {
        control.check()?;
        let failure =
            write(&table, &file).err().map(|it| msg!("checker-not-kept", cause = it.message()));
        let problem = failure.or(damage.clone());
        *locked(state) = ClassState { table: Some(table.clone()), current: table.next(), problem };
        let Some(index) = table.next() else { return Ok(table.score()) };
        let row = &mut table.rows[index];
        control.report(0, 1);
        row.finding = Some((judge.run)(&row.program(request.files), control)?);
    }
}

fn write(table: &ClassTable, file: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(file.with_file_name(""))
        .map_err(|error| write_problem(file, &error))?;
    write_safely(file, ron::to_string(table).expect("a table holds only plain values").as_bytes())
}
