//! Check my program: a source file, a folder of them or a command, and the verdicts.

mod batch;
mod verdicts;

use std::path::Path;

use egui::{Align, Context, Layout, TextEdit, Ui};

use super::DialogOutcome;
use super::frame::form_of_width;
use crate::app::files::{file_name, typed_path};
use crate::engine::{Problem, Tone, msg};
use crate::judge::Program;
use crate::puzzles::Kind;
use crate::puzzles::exercises::Judge;
use crate::ui::{text, tr, widgets};
use batch::Batch;
use verdicts::Verdicts;

const HEIGHT: f32 = 620.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    File,
    Folder,
    Command,
}

#[derive(Default)]
pub(super) struct Checker {
    subject: Subject,
    /// For each subject.
    typed: [String; 3],
    /// Whether the field has been given the keyboard since the dialog opened.
    has_had_focus: bool,
    batch: Batch,
    verdicts: Verdicts,
}

impl Checker {
    pub(super) fn fill_in(&mut self, path: &Path) {
        self.subject = if path.is_dir() { Subject::Folder } else { Subject::File };
        self.typed[self.subject as usize] = path.display().to_string();
        self.batch = Batch::default();
    }

    pub(super) fn stop(&mut self) {
        self.has_had_focus = false;
        self.batch.stop();
    }

    pub(super) fn show(&mut self, ctx: &Context, kind: Kind) -> Option<DialogOutcome> {
        let judge = kind.judge()?;
        self.batch.advance(ctx, judge);
        let (mut outcome, mut entered) = (None, false);
        let is_running = self.batch.is_running();
        let buttons = [tr!(if is_running { "cancel" } else { "checker-run" }), tr!("close")];
        let answer =
            form_of_width(ctx, &tr!("checker-title", kind = kind.title()), 660.0, &buttons, |ui| {
                // Of one height, so that nothing moves under the pointer as verdicts come in.
                ui.set_min_height((ctx.content_rect().height() - 170.0).min(HEIGHT));
                (outcome, entered) = self.subject_fields(ui, judge);
                self.batch.show_progress(ui);
                if self.batch.is_unused() {
                    ui.label(tr!("checker-idle"));
                }
                if let Some(problem) = &self.batch.problem {
                    text::verdict(ui, Tone::Bad, &problem.message());
                }
                outcome = outcome.take().or(self.verdicts.show(ui, &self.batch));
            });
        match answer.or((entered && !is_running).then_some(0)) {
            Some(0) if is_running => {
                self.stop();
                None
            }
            Some(0) => {
                self.verdicts = Verdicts::default();
                self.batch = self.new_batch(ctx).unwrap_or_else(Batch::refused);
                ctx.request_repaint();
                None
            }
            Some(_) => Some(DialogOutcome::Dismissed),
            None => outcome,
        }
    }

    /// Also returns whether Enter was pressed in the field.
    fn subject_fields(&mut self, ui: &mut Ui, judge: Judge) -> (Option<DialogOutcome>, bool) {
        let names = ["checker-file", "checker-folder", "checker-command"];
        let subjects = [Subject::File, Subject::Folder, Subject::Command]
            .map(|it| (it, tr!(names[it as usize])));
        if widgets::segmented(ui, ui.available_width(), &mut self.subject, &subjects) {
            self.stop();
            self.batch = Batch::default();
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
        let signature = judge.signature;
        let about = ["checker-about-file", "checker-about-folder", "checker-about-command"];
        let (class, method, has_numbers) =
            (signature.class, signature.method, signature.has_numbers);
        text::note(
            ui,
            tr!(about[subject as usize], class = class, method = method, has_numbers = has_numbers),
        );
        text::verdict(ui, Tone::Doubtful, &msg!("checker-rights"));
        let entered = widgets::is_entered(&row.inner);
        if entered || !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_had_focus, true) {
            row.inner.request_focus();
        }
        (
            browses.then_some(DialogOutcome::PickProgram { is_folder: subject == Subject::Folder }),
            entered,
        )
    }

    fn new_batch(&self, ctx: &Context) -> Result<Batch, Problem> {
        let typed = self.typed[self.subject as usize].trim();
        if typed.is_empty() {
            return Err(msg!("checker-nothing").into());
        }
        let path = typed_path(typed);
        Ok(match self.subject {
            Subject::Command => Batch::of(typed.to_owned(), command(typed)?),
            _ if path.is_dir() || self.subject == Subject::Folder && !path.exists() => {
                Batch::of_folder(ctx, path)
            }
            _ => Batch::of(file_name(&path), Program::Source(path)),
        })
    }
}

/// Quotes keep words together. Nothing else is special, since no shell sees them.
fn command(typed: &str) -> Result<Program, Problem> {
    // On Windows a backslash is a part of a path.
    let typed = if cfg!(windows) { typed.replace('\\', "\\\\") } else { typed.to_owned() };
    let words =
        shlex::split(&typed).filter(|words| !words.is_empty()).ok_or(msg!("checker-open-quote"))?;
    Ok(Program::Command(words.into_iter().map(Into::into).collect()))
}
