//! The dialog of Check my program: it starts a check, and shows its progress and its verdicts.

use std::path::{Path, PathBuf};

use egui::{Context, Sense, Ui, Vec2, vec2};

use super::class_check::{ClassCheck, ClassRequest};
use super::subject_form::{CheckRequest, Subject, SubjectForm};
use super::table_view::TableView;
use super::{consent, finding_card};
use crate::app::dialogs::DialogOutcome;
use crate::app::files::{PathPurpose, file_name};
use crate::document::FileStamp;
use crate::engine::{Job, Message, Stopped, Tone, msg};
use crate::judge::{Files, Finding, Program};
use crate::puzzles::Kind;
use crate::puzzles::coding_tasks::Judge;
use crate::ui::arrange::scrolled;
use crate::ui::dialog::form_of_width;
use crate::ui::tokens::{GAP, RADIUS, REASON};
use crate::ui::{jobs, palette, text, tr, widgets};

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 560.0;
/// The least height of the part that has the verdicts.
const LEAST_HEIGHT: f32 = 120.0;

pub(super) struct Checker {
    kind: Kind,
    judge: Judge,
    form: SubjectForm,
    /// Whether the field has been given the keyboard since the dialog opened.
    has_had_focus: bool,
    /// Why nothing was run.
    refusal: Option<Message>,
    /// A request that waits for the user's consent, since files cannot be shut off here.
    asking: Option<CheckRequest>,
    /// The last request that the user agreed to run unconfined.
    agreed: Option<CheckRequest>,
    /// The name of the file or the command that is being tried, or was tried last.
    name: String,
    /// The path of that file.
    path: Option<PathBuf>,
    /// The stamp that the file had when its check began.
    stamp: Option<FileStamp>,
    job: Option<Job<Result<Finding, Stopped>>>,
    finding: Option<Finding>,
    class: ClassCheck,
    table_view: TableView,
}

impl Checker {
    /// A dialog that begins with the latest of the classes' tables in `store`, if there is one.
    pub(super) fn new(kind: Kind, store: PathBuf) -> Option<Self> {
        let class = ClassCheck::stored_in(store);
        let folder = class.state().table.as_ref().map(|it| it.folder.clone());
        Some(Self {
            kind,
            judge: kind.judge()?,
            form: SubjectForm::new(folder),
            has_had_focus: false,
            refusal: None,
            asking: None,
            agreed: None,
            name: String::new(),
            path: None,
            stamp: None,
            job: None,
            finding: None,
            class,
            table_view: TableView::default(),
        })
    }

    pub(super) fn fill_in(&mut self, path: &Path) {
        self.turn_to(if path.is_dir() { Subject::Folder } else { Subject::File }, path);
        self.table_view.fold();
    }

    /// Fills in the file, unless the dialog already shows its verdict or its class's table.
    pub(super) fn suggest(&mut self, file: &Path) {
        match self.form.request() {
            Ok(CheckRequest::File(shown) | CheckRequest::Folder(shown))
                if file.starts_with(&shown) => {}
            _ => self.fill_in(file),
        }
    }

    fn turn_to(&mut self, subject: Subject, path: &Path) {
        self.form.fill_in(subject, path);
        (self.finding, self.refusal) = (None, None);
    }

    /// Ends the check of one program. A class's check goes on.
    pub(super) fn close(&mut self) {
        (self.has_had_focus, self.asking) = (false, None);
        self.class.stop_watching();
        self.job.take().into_iter().for_each(Job::stop);
    }

    pub(super) fn finish_class(&mut self) -> Option<Message> {
        self.class.finish()
    }

    pub(super) fn stop_class(&mut self) {
        self.class.stop();
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<DialogOutcome> {
        if let Some(finding) = Job::finish(&mut self.job) {
            self.finding = finding.ok();
        }
        if self.asking.is_some() {
            self.ask_for_consent(ctx);
            return None;
        }
        let (mut outcome, mut entered, is_of_class) =
            (None, false, self.form.subject == Subject::Folder);
        let progress =
            if is_of_class { self.class.progress() } else { self.job.as_ref().map(Job::fraction) };
        let first = match progress {
            None => tr!("checker-run"),
            Some(_) if is_of_class => tr!("checker-stop"),
            Some(_) => tr!("cancel"),
        };
        let title = tr!("checker-title", kind = self.kind.title());
        let answer = form_of_width(ctx, &title, WIDTH, &[first, tr!("close")], |ui| {
            let bottom = ui.cursor().top() + (ui.available_height() - GAP).min(HEIGHT);
            (outcome, entered) = self.show_form(ui);
            self.refusal.iter().for_each(|refusal| drop(text::verdict(ui, Tone::Bad, refusal)));
            // Of one height, so that nothing moves under the pointer as verdicts come in.
            let size = vec2(ui.available_width(), (bottom - ui.cursor().top()).max(LEAST_HEIGHT));
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            ui.painter().rect_filled(rect, RADIUS, palette().canvas);
            let asked = scrolled(
                ui,
                ["one", "class"][usize::from(is_of_class)],
                rect,
                Vec2::splat(1.5 * GAP),
                |ui| match is_of_class {
                    true => self.show_class(ui, progress),
                    false => self.show_one(ui, progress),
                },
            );

            outcome = outcome.take().or(asked);
        });
        match answer.or((entered && progress.is_none()).then_some(0)) {
            Some(0) if progress.is_none() => match self.form.request() {
                Ok(request) => self.carry_out(ctx, request),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Some(0) if is_of_class => self.class.stop(),
            Some(0) => self.close(),
            Some(_) => return Some(DialogOutcome::Dismissed),
            None => {}
        }
        outcome
    }

    /// Draws the form. Gives a request to browse, and whether Enter was pressed in the field.
    fn show_form(&mut self, ui: &mut Ui) -> (Option<DialogOutcome>, bool) {
        if self.form.show_subjects(ui) {
            self.close();
            (self.finding, self.refusal) = (None, None);
        }
        let (field, browses) = self.form.show_field(ui);
        let (entered, is_folder) =
            (widgets::is_entered(&field), self.form.subject == Subject::Folder);
        let is_new = !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_had_focus, true);
        // After a look at a failing input, the user goes on from its row.
        if is_new && is_folder && self.table_view.has_open_row() {
            self.table_view.wants_focus = true;
        } else if is_new || entered {
            field.request_focus();
        }
        (browses.then_some(DialogOutcome::Pick(PathPurpose::Program { is_folder })), entered)
    }

    fn show_one(&mut self, ui: &mut Ui, progress: Option<f32>) -> Option<DialogOutcome> {
        let name = widgets::one_line(&self.name);
        // A file that cannot be read keeps its verdict, since its drive may only have been taken out.
        let stamp = || self.path.as_deref().and_then(FileStamp::of);
        if self.finding.take_if(|_| stamp().is_some_and(|now| Some(now) != self.stamp)).is_some() {
            self.refusal = Some(msg!("checker-outdated", name = &*name));
            ui.ctx().request_repaint();
        }
        match (progress, &self.finding) {
            (Some(done), _) => show_progress(ui, done, &tr!("checker-working", name = name)),
            (None, Some(finding)) => {
                ui.add(egui::Label::new(text::bold(name).size(REASON)).truncate());
                return finding_card::show(
                    ui,
                    (&self.name, self.path.clone()),
                    finding,
                    self.judge,
                    |_| (),
                );
            }
            (None, None) => self.form.introduce(ui, self.judge.signature),
        }
        None
    }

    fn show_class(&mut self, ui: &mut Ui, progress: Option<f32>) -> Option<DialogOutcome> {
        self.class.watch(ui.ctx());
        let state = self.class.state();
        state.problem.iter().for_each(|problem| drop(text::verdict(ui, Tone::Bad, problem)));
        // A line and a bar in every state, so that the rows stay where they are.
        match (&state.table, state.current, progress) {
            (Some(table), Some(row), Some(part)) => {
                let doing = tr!("checker-working", name = widgets::one_line(&table.rows[row].name));
                show_progress(
                    ui,
                    (table.findings().count() as f32 + part) / table.rows.len() as f32,
                    &doing,
                );
            }
            (.., Some(_)) => show_progress(ui, 0.0, &tr!("checker-listing")),
            (Some(table), _, None) => {
                let about = tr!("checker-table-of", folder = file_name(table.folder.as_ref()));
                ui.add(egui::Label::new(&about).truncate());
                jobs::bar(ui, table.findings().count() as f32 / table.rows.len() as f32, &about);
            }
            (None, _, None) => self.form.introduce(ui, self.judge.signature),
        }
        let table = state.table.as_ref()?;
        let outcome = self.table_view.show(ui, table, state.current, (self.kind, self.judge));
        let folder = PathBuf::from(&table.folder);
        drop(state);
        if self.table_view.again.is_some() {
            self.carry_out(ui.ctx(), CheckRequest::Folder(folder));
        }
        outcome
    }

    fn carry_out(&mut self, ctx: &Context, request: CheckRequest) {
        ctx.request_repaint();
        let files = consent::best_protection();
        let (name, program) = match request {
            CheckRequest::Command(program) => (self.form.typed().to_owned(), program),
            _ if files == Files::Open && self.agreed.as_ref() != Some(&request) => {
                return self.asking = Some(request);
            }
            CheckRequest::File(path) => {
                self.turn_to(Subject::File, &path);
                (file_name(&path), Program::Source(path, files))
            }
            CheckRequest::Folder(folder) => {
                self.turn_to(Subject::Folder, &folder);
                let request = ClassRequest { folder, again: self.table_view.again.take(), files };
                return self.class.start(ctx, self.judge, request);
            }
        };
        let run = self.judge.run;
        self.path = if let Program::Source(path, _) = &program { Some(path.clone()) } else { None };
        self.stamp = self.path.as_deref().and_then(FileStamp::of);
        (self.name, self.finding, self.refusal) = (name, None, None);
        self.job = Some(jobs::spawn(ctx, move |control| run(&program, control)));
    }

    fn ask_for_consent(&mut self, ctx: &Context) {
        if let Some((agrees, request)) =
            consent::ask(ctx).and_then(|it| Some((it, self.asking.take()?)))
        {
            self.has_had_focus = false;
            ctx.request_repaint();
            if agrees {
                self.agreed = Some(request.clone());
                self.carry_out(ctx, request);
            }
            self.table_view.again = None;
        }
    }
}

/// Draws a line and a bar. A spinner's frames would take time from the program that is being timed.
fn show_progress(ui: &mut Ui, done: f32, doing: &str) {
    ui.add(egui::Label::new(doing).truncate());
    jobs::bar(ui, done, doing);
    ui.ctx().request_repaint_after_secs(0.3);
}
