//! The dialogs that the window draws itself. One shows at a time.

mod collection;
mod command_list;
mod export;
mod help;
mod keys_page;
mod method_page;
mod new_puzzle;
mod questions;
mod rules;
mod share;

use std::path::PathBuf;

use egui::Context;

use super::command::{CommandQueue, HelpTopic};
use super::files::PathPurpose;
use super::store::{Settings, Storage};
use super::tab::{IncomingPuzzle, Tab, Tabs};
use crate::contract::Words;
use crate::document::{Collection, Rendering};
use crate::puzzles::{AnyPuzzle, Kind};
use collection::Builder;
pub(super) use command_list::CommandList;
use export::ExportDialog;
use help::Help;
use new_puzzle::{GeneratorForm, NewPuzzleDialog};
pub(super) use questions::{show_picking, show_question};
pub(super) use rules::{LONGEST_SHOWN, RulesDialog, rules_and_notes, shown_part};
pub(super) use share::ShareDialog;

/// The dialogs that the user opens, and what they remember between two openings.
pub(super) struct Dialogs {
    open: Option<Dialog>,
    /// What each kind's form was last set to, in the order of `Kind::ALL`.
    generators: [GeneratorForm; Kind::ALL.len()],
    builder: Builder,
    /// What Export was last set to for a tab, and for the builder.
    renderings: [Option<Rendering>; 2],
}

enum Dialog {
    NewPuzzle(NewPuzzleDialog),
    Export(Box<ExportDialog>),
    Collection,
    Help(Help),
    Commanding(Box<dyn CommandDialog>),
}

/// A dialog that another part of the shell brings. It acts only by giving commands.
pub(super) trait CommandDialog {
    /// Draws the dialog, and returns whether it stays open.
    fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> bool;
}

/// What a dialog closes with, or asks for.
pub(super) enum DialogOutcome {
    Dismissed,
    NewPuzzle(Box<IncomingPuzzle>),
    OpenText(String),
    /// Holds a pasted answer against the open puzzle.
    CheckAnswer(Words),
    TypeIn,
    /// Opens a program on the workbench and runs it, on the input that it fails if there is one.
    RunProgram(PathBuf, Option<AnyPuzzle>),
    /// Goes on to the Export dialog.
    Print(Collection),
    OpenCollection {
        collection: Collection,
        /// The puzzle that is to be in front.
        index: usize,
        presents: bool,
    },
    /// Asks for a path. The dialog stays open under the one that picks it.
    Pick(PathPurpose),
}

impl Dialogs {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            open: None,
            generators: Kind::ALL.map(|kind| GeneratorForm::new(kind, settings)),
            builder: Builder::default(),
            renderings: [None; 2],
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn open_new_puzzle(&mut self, offers_typing: bool) {
        self.open = Some(Dialog::NewPuzzle(NewPuzzleDialog::new(offers_typing)));
    }

    pub(super) fn open_export(&mut self, tab: &Tab) {
        self.open = Some(Dialog::Export(ExportDialog::of_tab(tab).like(self.renderings[0])));
    }

    /// Closes the Export dialog, and goes back to the builder if the pages were the builder's.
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
        if matches!(self.open, Some(Dialog::NewPuzzle(_) | Dialog::Collection)) {
            for (kind, generator) in Kind::ALL.into_iter().zip(&self.generators) {
                storage.settings_mut().choices.insert(kind, generator.form.choices());
            }
        }
    }

    pub(super) fn open_help(&mut self, topic: HelpTopic, tab: &Tab) {
        self.open = Some(Dialog::Help(Help::new(topic, tab)));
    }

    pub(super) fn open(&mut self, dialog: impl CommandDialog + 'static) {
        self.open = Some(Dialog::Commanding(Box::new(dialog)));
    }

    pub(super) fn close(&mut self) {
        self.builder.stop();
        self.open = None;
    }

    /// Draws the open dialog. Gives an outcome when that closes, or asks for a path.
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
            Dialog::Commanding(dialog) => {
                (!dialog.show(ctx, tabs, storage, commands)).then_some(DialogOutcome::Dismissed)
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
            DialogOutcome::Pick(_) => {}
            _ => self.close(),
        }
        Some(outcome)
    }
}
