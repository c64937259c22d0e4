//! The dialogs that the window draws itself. One shows at a time.

mod calendar;
mod checker;
mod collection;
mod copying;
mod export;
mod frame;
mod help;
mod method_page;
mod new_puzzle;
mod questions;
mod record;

use std::path::Path;

use chrono::NaiveDate;
use egui::Context;

use super::command::{CommandQueue, HelpTopic};
use super::files::PendingExport;
use super::screen;
use super::store::Storage;
use super::tab::{IncomingPuzzle, Tab, Tabs};
use crate::document::{Collection, Rendering};
use crate::engine::Message;
use crate::puzzles::Kind;
use crate::ui::tr;
use calendar::Calendar;
use checker::Checker;
use collection::Builder;
use export::ExportDialog;
use help::Help;
use new_puzzle::{GeneratorForm, NewPuzzleDialog};
pub(super) use questions::{show_picking, show_question};
use record::RecordDialog;

/// Those that the user opens. The file flows hold their own question.
pub(super) struct Dialogs {
    open: Option<Dialog>,
    /// What each kind's form was last set to, in the order of `Kind::ALL`.
    generators: [GeneratorForm; Kind::ALL.len()],
    /// Likewise the programs that were last checked, once the dialog has been opened.
    checkers: [Option<Checker>; Kind::ALL.len()],
    builder: Builder,
    /// What Export was last set to for a tab, and for the builder.
    renderings: [Option<Rendering>; 2],
}

enum Dialog {
    NewPuzzle(NewPuzzleDialog),
    Export(Box<ExportDialog>),
    Collection,
    Help(Help),
    Checker(Kind),
    Calendar(Calendar),
    Record(RecordDialog),
    /// The library, in a window too narrow to have it at the side.
    Library,
}

/// What a dialog closes with, or asks for.
pub(super) enum DialogOutcome {
    Dismissed,
    NewPuzzle(Box<IncomingPuzzle>),
    TypeIn,
    Daily(NaiveDate),
    /// Goes on to the Export dialog.
    Print(Collection),
    OpenCollection {
        collection: Collection,
        presents: bool,
    },
    /// With this and the next two, the dialog stays open under the one that picks a path.
    PickProgram {
        is_folder: bool,
    },
    PickPuzzles,
    Export(PendingExport),
}

impl Default for Dialogs {
    fn default() -> Self {
        Self {
            open: None,
            generators: Kind::ALL.map(GeneratorForm::new),
            checkers: Default::default(),
            builder: Builder::default(),
            renderings: [None; 2],
        }
    }
}

impl Dialogs {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn open_new_puzzle(&mut self) {
        self.open = Some(Dialog::NewPuzzle(NewPuzzleDialog::default()));
    }

    pub(super) fn open_export(&mut self, tab: &Tab) {
        self.open = Some(Dialog::Export(ExportDialog::of_tab(tab).like(self.renderings[0])));
    }

    /// Goes back to the builder, if the pages were its own.
    pub(super) fn close_export(&mut self) {
        if let Some(Dialog::Export(dialog)) = &self.open {
            self.renderings[usize::from(dialog.is_of_draft())] = Some(dialog.choices());
            self.open = dialog.is_of_draft().then_some(Dialog::Collection);
        }
    }

    pub(super) fn open_collection(&mut self, storage: &mut Storage) {
        self.builder(storage);
        self.open = Some(Dialog::Collection);
    }

    /// The builder, with the collection as it is stored.
    pub(super) fn builder(&mut self, storage: &mut Storage) -> &mut Builder {
        self.builder.catch_up(storage);
        &mut self.builder
    }

    /// The builder, while its dialog is on show.
    pub(super) fn open_builder(&mut self) -> Option<&mut Builder> {
        matches!(self.open, Some(Dialog::Collection)).then_some(&mut self.builder)
    }

    pub(super) fn keep_changes(&mut self, storage: &mut Storage) {
        self.builder.keep_changes(storage);
    }

    pub(super) fn open_help(&mut self, topic: HelpTopic, tab: &Tab) {
        self.open = Some(Dialog::Help(Help::new(topic, tab)));
    }

    /// A path is only filled in. Nothing runs until the user says so.
    pub(super) fn open_checker(&mut self, kind: Kind, path: Option<&Path>, storage: &Storage) {
        self.close();
        let slot = &mut self.checkers[kind as usize];
        *slot = slot.take().or_else(|| Checker::new(kind, storage.class_tables(kind)));
        let Some(checker) = slot else { return };
        path.into_iter().for_each(|path| checker.fill_in(path));
        self.open = Some(Dialog::Checker(kind));
    }

    /// The score of a class whose check has just ended, unless its dialog shows it.
    pub(super) fn finish_class_checks(&mut self) -> Option<Message> {
        let score = self.checkers.iter_mut().flatten().filter_map(Checker::finish_class).last();
        score.filter(|_| !matches!(self.open, Some(Dialog::Checker(_))))
    }

    pub(super) fn stop_class_checks(&mut self) {
        self.checkers.iter_mut().flatten().for_each(Checker::stop_class);
    }

    pub(super) fn open_calendar(&mut self, today: NaiveDate) {
        self.open = Some(Dialog::Calendar(Calendar::new(today)));
    }

    pub(super) fn open_record(&mut self) {
        self.open = Some(Dialog::Record(RecordDialog::default()));
    }

    pub(super) fn open_library(&mut self) {
        self.open = Some(Dialog::Library);
    }

    pub(super) fn close(&mut self) {
        self.checkers.iter_mut().flatten().for_each(Checker::close);
        self.builder.stop();
        self.open = None;
    }

    /// Gives an outcome in the frame in which the open dialog closes.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> Option<DialogOutcome> {
        let tab = tabs.front();
        let outcome = match self.open.as_mut()? {
            Dialog::NewPuzzle(dialog) => {
                dialog.show(ctx, tab.kind(), &mut self.generators[tab.kind() as usize])
            }
            Dialog::Export(dialog) => dialog.show(ctx),
            Dialog::Collection => self.builder.show(ctx, tab, &mut self.generators),
            Dialog::Help(help) => (!help.show(ctx)).then_some(DialogOutcome::Dismissed),
            Dialog::Checker(kind) => self.checkers[*kind as usize].as_mut()?.show(ctx),
            Dialog::Calendar(calendar) => calendar.show(ctx, storage),
            Dialog::Record(dialog) => dialog.show(ctx, tabs, storage, commands),
            Dialog::Library => {
                let answer = frame::form(ctx, &tr!("library"), &[tr!("close")], |ui| {
                    screen::library_list(ui, tab, storage, commands)
                });
                (answer.is_some() || !commands.is_empty()).then_some(DialogOutcome::Dismissed)
            }
        }?;
        ctx.request_repaint();
        match outcome {
            DialogOutcome::Print(collection) => {
                self.open = Some(Dialog::Export(
                    ExportDialog::of_collection(collection).like(self.renderings[1]),
                ));
                return None;
            }
            DialogOutcome::Dismissed if matches!(self.open, Some(Dialog::Export(_))) => {
                self.close_export()
            }
            DialogOutcome::PickProgram { .. }
            | DialogOutcome::PickPuzzles
            | DialogOutcome::Export(_) => {}
            _ => self.close(),
        }
        Some(outcome)
    }
}
