//! Short questions and notices about files.

use egui::Context;

use super::shown_part;
use crate::app::files::{Answer, PathPurpose, Question, file_name};
use crate::app::tab::Tabs;
use crate::contract::Soundness;
use crate::document::{Document, Holder, Reading, RecoveryCopy};
use crate::engine::{Message, msg};
use crate::puzzles::view::preview;
use crate::ui::dialog::{self, choose};
use crate::ui::{say, text, tr, widgets};

/// A button's catalogue entry, and what it answers.
type Choice = (&'static str, Answer);

const CANCEL: Choice = ("cancel", Answer::Dismiss);
const REPLACE: Choice = ("replace", Answer::Replace);

/// Draws a question of the file flows. Gives the answer, once there is one.
pub(crate) fn show_question(ctx: &Context, question: &mut Question, tabs: &Tabs) -> Option<Answer> {
    let ask = |title, words, choices: &[Choice]| dialog::ask(ctx, title, words, choices);
    match question {
        Question::Notice(message) => {
            ask("Gridfall".into(), say(message), &[("ok", Answer::Dismiss)])
        }
        Question::TypeInstead(message) => {
            ask("Gridfall".into(), say(message), &[("command-type-in", Answer::TypeIn), CANCEL])
        }
        Question::Unsaved(kind) => {
            let choices =
                [("command-save", Answer::Save), ("unsaved-discard", Answer::Discard), CANCEL];
            ask(tr!("unsaved-title"), tr!("unsaved-words", name = tabs[*kind].name()), &choices)
        }
        Question::StillCopying(count) => {
            let choices =
                [("copied-keep", Answer::Keep), ("copied-discard", Answer::Discard), CANCEL];
            ask(tr!("copied-title"), tr!("copied-words", count = *count), &choices)
        }
        Question::ChangedOnDisk(_, path) => {
            let choices = [("command-save-as", Answer::SaveAs), REPLACE, CANCEL];
            ask(tr!("changed-title"), tr!("changed-words", name = file_name(path)), &choices)
        }
        Question::HasComments(_, path) => {
            let choices =
                [("command-save-as", Answer::SaveAs), ("comments-drop", Answer::Replace), CANCEL];
            ask(tr!("comments-title"), tr!("comments-words", name = file_name(path)), &choices)
        }
        Question::Unkept(words) => {
            let choices =
                [("unkept-again", Answer::TryAgain), ("unkept-quit", Answer::Discard), CANCEL];
            ask(tr!("unkept-title"), say(words), &choices)
        }
        Question::Replace(_, path) => {
            let words = tr!("replace-words", name = file_name(path));
            ask(tr!("replace-title"), words, &[REPLACE, CANCEL])
        }
        Question::TypePath(purpose, typed) => type_path(ctx, purpose, typed),
        Question::Which(loaded) if loaded.readings[0].format.is_playable() => {
            which_rules(ctx, &loaded.readings)
        }
        Question::Which(loaded) => which(ctx, &loaded.readings),
        Question::Recover(abandoned) => recover(ctx, &abandoned.copy),
    }
}

/// Covers the window while a native dialog is open, which may lie behind it.
pub(crate) fn show_picking(ctx: &Context) -> Option<Answer> {
    let choices = [("pick-type", Answer::UsePath), CANCEL];
    dialog::ask(ctx, tr!("pick-title"), tr!("pick-words"), &choices)
}

fn recover(ctx: &Context, copy: &RecoveryCopy) -> Option<Answer> {
    let name =
        copy.path.as_deref().map_or_else(|| widgets::title_line(copy.work.title()), file_name);
    let choices = [
        ("recover-restore", Answer::Restore),
        ("recover-delete", Answer::Discard),
        ("recover-later", Answer::Dismiss),
    ];
    choose(ctx, &tr!("recover-title"), &choices, |ui| {
        let words = match copy.holder {
            Holder::Tab(_) => tr!("recover-words", name = name),
            Holder::Copying(_) => tr!("recover-copied-words"),
        };
        text::announced(ui, words);
        preview(ui, copy.work.document.puzzle.as_dyn());
    })
}

fn type_path(ctx: &Context, purpose: &PathPurpose, typed: &mut String) -> Option<Answer> {
    let action = if purpose.extension().is_none() { "path-open" } else { "command-save" };
    let mut entered = false;
    let answer = choose(ctx, &tr!("path-title"), &[(action, Answer::UsePath), CANCEL], |ui| {
        ui.label(tr!("path-words"));
        let field =
            ui.add(widgets::text_field(typed, String::new(), None)).accessible_name(tr!("path"));
        entered = widgets::is_entered(&field);
        if ui.memory(|memory| memory.focused().is_none()) && !entered {
            field.request_focus();
        }
    });
    answer.or(entered.then_some(Answer::UsePath))
}

fn which(ctx: &Context, readings: &[Reading]) -> Option<Answer> {
    let mut chosen = None;
    let choices = [("which-first", Answer::Reading(0)), CANCEL];
    let answer = choose(ctx, &tr!("which-title"), &choices, |ui| {
        for (index, reading) in readings.iter().enumerate() {
            let puzzle = reading.first().puzzle.as_dyn();
            let label = tr!(
                "which-reading",
                format = reading.named(reading.format.title()),
                summary = summary(reading)
            );
            widgets::card(ui, |ui| {
                if widgets::wide(ui, widgets::button(label)).clicked() {
                    chosen.get_or_insert(Answer::Reading(index));
                }
                if reading.collection.entries.len() > 1 {
                    text::note(ui, tr!("which-first-of", count = reading.collection.entries.len()));
                }
                preview(ui, puzzle);
            });
        }
    });
    chosen.or(answer)
}

/// Shows the rules of a link as its setter wrote them, over the puzzles that they may mean.
fn which_rules(ctx: &Context, readings: &[Reading]) -> Option<Answer> {
    let mut chosen = None;
    let choices = [("which-first", Answer::Reading(0)), CANCEL];
    let answer = choose(ctx, &tr!("which-rules-title"), &choices, |ui| {
        let Document { title, notes, .. } = readings[0].first();
        widgets::card(ui, |ui| {
            if !title.is_empty() {
                text::card_title(ui, &widgets::title_line(title));
            }
            if !notes.is_empty() {
                text::announced(ui, shown_part(notes));
            }
        });
        for (index, reading) in readings.iter().enumerate() {
            if widgets::wide(ui, widgets::button(say(&summary(reading)))).clicked() {
                chosen = Some(Answer::Reading(index));
            }
        }
    });
    chosen.or(answer)
}

/// The size and rules of a reading's first puzzle, and what the solver makes of it.
fn summary(reading: &Reading) -> Message {
    let solutions = match reading.soundness {
        Some(Soundness::OneSolution) => "one",
        Some(Soundness::Solvable) => "some",
        Some(Soundness::NoSolution) => "none",
        Some(Soundness::Unknown) | None => "unknown",
    };
    msg!(
        "which-summary",
        summary = reading.first().puzzle.as_dyn().summary(),
        solutions = solutions
    )
}
