//! Short questions and notices about files.

use std::path::PathBuf;

use egui::{Context, Key, TextEdit, Ui};

use super::form;
use crate::app::App;
use crate::app::files::{FileTask, LoadedText, PathPurpose, file_name};
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::{AbandonedCopy, Reading, RecoveryCopy};
use crate::engine::Message;
use crate::puzzles::view::Mode;
use crate::puzzles::{Kind, Puzzle};
use crate::scene::Stage;
use crate::ui::{figure, say, text, tr, widgets};

pub(crate) enum Question {
    Notice(Message),
    Unsaved(Kind),
    ChangedOnDisk(Kind, PathBuf),
    Replace(PathPurpose, PathBuf),
    TypePath(PathPurpose, String),
    Which(Box<LoadedText>),
    Recover(Box<AbandonedCopy>),
}

/// Returns the index of the answer, once there is one.
fn ask(ctx: &Context, title: String, words: String, answers: &[&'static str]) -> Option<usize> {
    let answers: Vec<String> = answers.iter().map(|&id| tr!(id)).collect();
    form(ctx, &title, &answers, |ui| drop(text::announced(ui, words)))
}

fn preview(ui: &mut Ui, puzzle: &dyn Puzzle) {
    figure(ui, |stage| {
        Some(puzzle.scene(&Stage { size: egui::vec2(stage.size.x, 170.0), ..*stage }))
    });
}

impl App {
    /// Gives the question back while it is unanswered.
    pub(super) fn show_question(
        &mut self,
        mut question: Question,
        ctx: &Context,
    ) -> Option<Question> {
        let Some(answer) = self.put(&mut question, ctx) else { return Some(question) };
        match (question, answer) {
            (Question::Unsaved(kind), 0) => self.save(kind, ctx),
            (Question::Unsaved(kind), 1) => self.discard(kind),
            (Question::ChangedOnDisk(kind, _), 0) => self.pick(PathPurpose::Save(kind), ctx),
            (Question::ChangedOnDisk(kind, path), 1) => self.write(kind, path, None, ctx),
            (Question::Replace(purpose, path), 0) => self.picked(purpose, vec![path], true, ctx),
            (Question::TypePath(purpose, typed), 0) => {
                let typed = typed.trim().trim_matches('"');
                let at_home = typed
                    .strip_prefix("~/")
                    .zip(std::env::home_dir())
                    .map(|(rest, home)| home.join(rest));
                self.picked(purpose, vec![at_home.unwrap_or(typed.into())], false, ctx);
            }
            (
                Question::Unsaved(_)
                | Question::ChangedOnDisk(..)
                | Question::Replace(..)
                | Question::TypePath(..),
                _,
            ) => {
                self.give_up();
            }
            (Question::Which(loaded), choice) if choice < loaded.readings.len() => {
                self.tasks.push_front(FileTask::Replace(loaded.into_incoming(choice).into()));
            }
            (Question::Recover(abandoned), 0) => {
                let RecoveryCopy { document, path, fingerprint } = abandoned.copy.clone();
                let origin = path.map_or(Origin::Fresh, |path| Origin::File(path, fingerprint));
                let mode = (!document.progress.sheet.is_empty()).then_some(Mode::Play);
                let incoming = IncomingPuzzle {
                    abandoned: Some(*abandoned),
                    mode,
                    ..IncomingPuzzle::new(document, origin)
                };
                self.tasks.push_front(FileTask::Replace(incoming.into()));
            }
            (Question::Recover(abandoned), 1) => self.recovery.discard(*abandoned),
            (Question::Notice(_) | Question::Which(_) | Question::Recover(_), _) => {}
        }
        None
    }

    fn put(&self, question: &mut Question, ctx: &Context) -> Option<usize> {
        match question {
            Question::Notice(message) => ask(ctx, "Gridfall".into(), say(message), &["ok"]),
            Question::Unsaved(kind) => {
                let words =
                    tr!("unsaved-words", name = self.tabs[*kind as usize].name(self.language()));
                ask(
                    ctx,
                    tr!("unsaved-title"),
                    words,
                    &["command-save", "unsaved-discard", "cancel"],
                )
            }
            Question::ChangedOnDisk(_, path) => {
                let words = tr!("changed-words", name = file_name(path));
                ask(ctx, tr!("changed-title"), words, &["command-save-as", "replace", "cancel"])
            }
            Question::Replace(_, path) => ask(
                ctx,
                tr!("replace-title"),
                tr!("replace-words", name = file_name(path)),
                &["replace", "cancel"],
            ),
            Question::TypePath(purpose, typed) => type_path(ctx, purpose, typed),
            Question::Which(loaded) => which(ctx, &loaded.readings),
            Question::Recover(abandoned) => {
                let RecoveryCopy { document, path, .. } = &abandoned.copy;
                let title = Some(document.title.clone()).filter(|title| !title.is_empty());
                let name =
                    path.as_deref().map(file_name).or(title).unwrap_or_else(|| tr!("untitled"));
                let answers = [tr!("recover-restore"), tr!("recover-delete"), tr!("recover-later")];
                form(ctx, &tr!("recover-title"), &answers, |ui| {
                    text::announced(ui, tr!("recover-words", name = name));
                    preview(ui, document.puzzle.shared());
                })
            }
        }
    }
}

fn type_path(ctx: &Context, purpose: &PathPurpose, typed: &mut String) -> Option<usize> {
    let action =
        if matches!(purpose, PathPurpose::Open) { tr!("path-open") } else { tr!("command-save") };
    let mut entered = false;
    let answer = form(ctx, &tr!("path-title"), &[action, tr!("cancel")], |ui| {
        ui.label(tr!("path-words"));
        let field = ui
            .add(TextEdit::singleline(typed).desired_width(f32::INFINITY))
            .accessible_name(tr!("path"));
        entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) && !entered {
            field.request_focus();
        }
    });
    answer.or(entered.then_some(0))
}

/// Cancel is the answer past the last reading.
fn which(ctx: &Context, readings: &[Reading]) -> Option<usize> {
    let mut chosen = None;
    let answer = form(ctx, &tr!("which-title"), &[tr!("which-first"), tr!("cancel")], |ui| {
        for (index, reading) in readings.iter().enumerate() {
            let puzzle = reading.document.puzzle.shared();
            let solvable = reading.solvable.map_or("unknown".into(), |it| it.to_string());
            let label = tr!(
                "which-reading",
                format = reading.format.title(),
                summary = puzzle.summary(),
                solvable = solvable
            );
            widgets::card(ui, |ui| {
                chosen = chosen.or(widgets::wide(ui, true, widgets::button(label).wrap())
                    .clicked()
                    .then_some(index));
                preview(ui, puzzle);
            });
        }
    });
    chosen.or(answer.map(|button| button * readings.len()))
}
