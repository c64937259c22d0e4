//! Check my program: a source file, a folder of them or a command, and the verdicts.

mod class_check;
mod finding_card;
mod table_view;

use std::path::{Path, PathBuf};

use egui::{Align, Context, Layout, ScrollArea, TextEdit, Ui};

use super::DialogOutcome;
use super::frame::{form, form_of_width};
use crate::app::files::{file_name, typed_path};
use crate::engine::{Argument, Job, Message, Stopped, Tone, msg};
use crate::judge::{Files, Finding, Program, can_shut_off_files, language_names, unprotected};
use crate::puzzles::Kind;
use crate::puzzles::coding_tasks::Judge;
use crate::ui::arrange::following_focus;
use crate::ui::theme::GAP;
use crate::ui::{jobs, say, text, tr, widgets};
use class_check::{ClassCheck, Request};
use table_view::TableView;

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 620.0;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    File,
    Folder,
    Command,
}

/// What the user has asked to be run.
#[derive(Clone, PartialEq)]
enum Order {
    File(PathBuf),
    Folder(PathBuf),
    Command(Program),
}

pub(super) struct Checker {
    kind: Kind,
    judge: Judge,
    subject: Subject,
    /// For each subject.
    typed: [String; 3],
    /// Whether the field has been given the keyboard since the dialog opened.
    has_had_focus: bool,
    /// Why nothing was run.
    refusal: Option<Message>,
    /// It waits for the user's consent, since files cannot be shut off here.
    asking: Option<Order>,
    /// The last order that the user agreed to run unconfined.
    agreed: Option<Order>,
    /// The name of the file or the command that is being tried, or was tried last.
    name: String,
    job: Option<Job<Result<Finding, Stopped>>>,
    finding: Option<Finding>,
    class: ClassCheck,
    table_view: TableView,
}

impl Checker {
    /// It begins with the latest of the classes' tables in `store`, if there is one.
    pub(super) fn new(kind: Kind, store: PathBuf) -> Option<Self> {
        let class = ClassCheck::stored_in(store);
        let folder = class.shared().table.as_ref().map(|it| it.folder.clone());
        Some(Self {
            kind,
            judge: kind.judge()?,
            subject: if folder.is_some() { Subject::Folder } else { Subject::File },
            typed: [String::new(), folder.unwrap_or_default(), String::new()],
            has_had_focus: false,
            refusal: None,
            asking: None,
            agreed: None,
            name: String::new(),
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

    fn turn_to(&mut self, subject: Subject, path: &Path) {
        self.typed[subject as usize] = path.display().to_string();
        (self.subject, self.finding, self.refusal) = (subject, None, None);
    }

    /// Ends the check of one program. That of a class goes on.
    pub(super) fn close(&mut self) {
        (self.has_had_focus, self.asking) = (false, None);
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
            (None, false, self.subject == Subject::Folder);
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
            (outcome, entered) = self.subject_fields(ui);
            self.refusal.iter().for_each(|refusal| drop(text::verdict(ui, Tone::Bad, refusal)));
            // Of one height, so that nothing moves under the pointer as verdicts come in.
            let height = bottom - ui.cursor().top();
            let area = ScrollArea::vertical().id_salt(is_of_class).auto_shrink(false);
            let shown = area.max_height(height).min_scrolled_height(height).show(
                ui,
                following_focus(|ui| {
                    ui.set_max_width(ui.available_width() - GAP / 2.0);
                    if is_of_class {
                        self.show_class(ui, progress)
                    } else {
                        self.show_one(ui, progress)
                    }
                }),
            );
            outcome = outcome.take().or(shown.inner);
        });
        match answer.or((entered && progress.is_none()).then_some(0)) {
            Some(0) if progress.is_none() => match self.order() {
                Ok(order) => self.carry_out(ctx, order),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Some(0) if is_of_class => self.class.stop(),
            Some(0) => self.close(),
            Some(_) => return Some(DialogOutcome::Dismissed),
            None => {}
        }
        outcome
    }

    /// Also returns whether Enter was pressed in the field.
    fn subject_fields(&mut self, ui: &mut Ui) -> (Option<DialogOutcome>, bool) {
        let names = ["checker-file", "checker-folder", "checker-command"];
        let subjects = [Subject::File, Subject::Folder, Subject::Command]
            .map(|it| (it, tr!(names[it as usize])));
        if widgets::segmented(ui, ui.available_width(), &mut self.subject, &subjects) {
            self.close();
            (self.finding, self.refusal) = (None, None);
        }
        let (subject, mut browses) = (self.subject, false);
        let row = ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 30.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                browses = subject != Subject::Command
                    && ui.add(widgets::button(tr!("checker-browse"))).clicked();
                let example = tr!("checker-example", subject = subject as usize);
                let field =
                    TextEdit::singleline(&mut self.typed[subject as usize]).hint_text(example);
                let name =
                    tr!(if subject == Subject::Command { "checker-command" } else { "path" });
                ui.add(field.margin(6).desired_width(f32::INFINITY)).accessible_name(name)
            },
        );
        let entered = widgets::is_entered(&row.inner);
        let is_new = !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_had_focus, true);
        // After a look at a failing input, the user goes on from its row.
        if is_new && subject == Subject::Folder && self.table_view.has_open_row() {
            self.table_view.wants_focus = true;
        } else if is_new || entered {
            row.inner.request_focus();
        }
        (
            browses.then_some(DialogOutcome::PickProgram { is_folder: subject == Subject::Folder }),
            entered,
        )
    }

    /// What is taken and how it is run, until there is a verdict to show.
    fn introduce(&self, ui: &mut Ui) {
        let about = ["checker-about-file", "checker-about-folder", "checker-about-command"];
        let (signature, languages) = (self.judge.signature, Argument::one_of(language_names()));
        ui.label(tr!(
            about[self.subject as usize],
            languages = languages,
            method = signature.method
        ));
        ui.label(tr!("checker-about-input", has_numbers = signature.has_numbers));
        text::note(ui, tr!("checker-idle"));
        match self.subject {
            Subject::Command => text::verdict(ui, Tone::Doubtful, &msg!("checker-rights")),
            _ if can_shut_off_files() => text::note(ui, tr!("checker-confined")),
            _ => text::verdict(ui, Tone::Doubtful, &unprotected()),
        };
    }

    fn show_one(&mut self, ui: &mut Ui, progress: Option<f32>) -> Option<DialogOutcome> {
        let name = widgets::one_line(&self.name);
        match (progress, &self.finding) {
            (Some(done), _) => show_progress(ui, done, &tr!("checker-working", name = name)),
            (None, Some(finding)) => {
                ui.add(egui::Label::new(text::bold(name)).truncate());
                return finding_card::show(ui, &self.name, finding, self.judge, |_| ());
            }
            (None, None) => self.introduce(ui),
        }
        None
    }

    fn show_class(&mut self, ui: &mut Ui, progress: Option<f32>) -> Option<DialogOutcome> {
        let shared = self.class.shared();
        shared.problem.iter().for_each(|problem| drop(text::verdict(ui, Tone::Bad, problem)));
        // A line and a bar in every state, so that the rows stay where they are.
        match (&shared.table, shared.current, progress) {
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
            (None, _, None) => self.introduce(ui),
        }
        let table = shared.table.as_ref()?;
        let outcome = self.table_view.show(ui, table, shared.current, (self.kind, self.judge));
        let folder = PathBuf::from(&table.folder);
        drop(shared);
        if self.table_view.again.is_some() {
            self.carry_out(ui.ctx(), Order::Folder(folder));
        }
        outcome
    }

    fn order(&self) -> Result<Order, Message> {
        let typed = self.typed[self.subject as usize].trim();
        let path = std::path::absolute(typed_path(typed)).map_err(|_| msg!("checker-nothing"))?;
        Ok(match self.subject {
            Subject::Command => Order::Command(command(typed)?),
            _ if path.is_dir() || self.subject == Subject::Folder && !path.exists() => {
                Order::Folder(path)
            }
            _ => Order::File(path),
        })
    }

    fn carry_out(&mut self, ctx: &Context, order: Order) {
        ctx.request_repaint();
        let files = if can_shut_off_files() { Files::ShutOff } else { Files::Open };
        let (name, program) = match order {
            Order::Command(program) => (self.typed[Subject::Command as usize].clone(), program),
            _ if files == Files::Open && self.agreed.as_ref() != Some(&order) => {
                return self.asking = Some(order);
            }
            Order::File(path) => {
                self.turn_to(Subject::File, &path);
                (file_name(&path), Program::Source(path, files))
            }
            Order::Folder(folder) => {
                self.turn_to(Subject::Folder, &folder);
                let request = Request { folder, again: self.table_view.again.take(), files };
                return self.class.start(ctx, self.judge, request);
            }
        };
        let run = self.judge.run;
        (self.name, self.finding, self.refusal) = (name, None, None);
        self.job = Some(jobs::spawn(ctx, move |control| run(&program, control)));
    }

    /// Cancel comes first, so that a second Enter agrees to nothing.
    fn ask_for_consent(&mut self, ctx: &Context) {
        let answer = form(
            ctx,
            &tr!("checker-consent-title"),
            &[tr!("cancel"), tr!("checker-consent")],
            |ui| {
                ui.label(say(&unprotected()));
            },
        );
        if let Some((answer, order)) = answer.and_then(|it| Some((it, self.asking.take()?))) {
            self.has_had_focus = false;
            ctx.request_repaint();
            if answer == 1 {
                self.agreed = Some(order.clone());
                self.carry_out(ctx, order);
            }
            self.table_view.again = None;
        }
    }
}

/// It has no spinner, whose frames would take time from the program that is being timed.
fn show_progress(ui: &mut Ui, done: f32, doing: &str) {
    ui.add(egui::Label::new(doing).truncate());
    jobs::bar(ui, done, doing);
    ui.ctx().request_repaint_after_secs(0.3);
}

/// Quotes keep words together. Nothing else is special, since no shell sees them.
fn command(typed: &str) -> Result<Program, Message> {
    // On Windows a backslash is a part of a path.
    let typed = if cfg!(windows) { typed.replace('\\', "\\\\") } else { typed.to_owned() };
    let words =
        shlex::split(&typed).filter(|words| !words.is_empty()).ok_or(msg!("checker-open-quote"))?;
    Ok(Program::Command(words.into_iter().map(Into::into).collect()))
}
