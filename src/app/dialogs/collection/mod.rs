//! Building a collection: for a booklet, a worksheet or a lesson. The draft is kept between runs.

mod adding;
mod details;
mod draft;
mod front_matter;
mod list;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Key, Label, Modifiers, RichText, Sense, Ui, vec2};

use super::{DialogOutcome, GeneratorForm};
use crate::app::files::{PathPurpose, PendingExport};
use crate::app::store::Storage;
use crate::app::tab::Tab;
use crate::document::{Document, FrontMatter, objections};
use crate::engine::{Job, Message, Tone, msg};
use crate::puzzles::Kind;
use crate::scene::Icon;
use crate::ui::dialog::{contents_height, form_of_width, form_with, guarded_form};
use crate::ui::tokens::RADIUS;
use crate::ui::{jobs, keys, palette, text, tr, widgets};
use adding::{Arrivals, Batch};
use draft::Draft;

const WIDTH: f32 = 780.0;
const INTRODUCTION_WIDTH: f32 = 600.0;
/// The least width at which the selected puzzle is shown beside the list rather than under it.
const LEAST_SIDE_BY_SIDE: f32 = 560.0;
/// The height that the controls over and under the list take.
const ROOM_FOR_TOOLS: f32 = 140.0;
/// The height that the selected puzzle takes when it is under the list.
const ROOM_FOR_DETAILS: f32 = 240.0;
const LEAST_LIST_HEIGHT: f32 = 3.0 * widgets::LIST_ITEM_HEIGHT;

pub(in crate::app) struct Builder {
    draft: Draft,
    batch: Batch,
    is_batch_open: bool,
    is_introduction_open: bool,
    adding: Option<Job<Arrivals>>,
    appraising: Option<Job<()>>,
    /// Warnings and errors from the last attempt to add puzzles.
    complaints: Vec<Message>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            draft: Draft::default(),
            batch: Batch::new(Kind::ALL[0]),
            is_batch_open: false,
            is_introduction_open: false,
            adding: None,
            appraising: None,
            complaints: Vec::new(),
        }
    }
}

impl Builder {
    /// Takes in what an earlier run or another running copy has stored.
    pub(in crate::app) fn catch_up(&mut self, storage: &mut Storage) {
        self.keep_changes(storage);
        let (news, complaint) = storage.collection_news();
        news.into_iter().for_each(|stored| self.draft.catch_up(stored));
        self.complaints.extend(complaint);
    }

    /// Adds `document` to the draft, or says why it was refused.
    pub(in crate::app) fn add(&mut self, document: Document) -> Result<(), Message> {
        self.draft.add(&FrontMatter::default(), vec![document]).map_or(Ok(()), Err)
    }

    pub(in crate::app) fn documents(&self) -> Vec<Arc<Document>> {
        self.draft.contents().entries.iter().map(|entry| Arc::clone(&entry.document)).collect()
    }

    pub(in crate::app) fn add_files(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.adding = Some(adding::read_files(ctx, paths));
        }
    }

    pub(super) fn keep_changes(&mut self, storage: &mut Storage) {
        if std::mem::take(&mut self.draft.is_unkept) {
            storage.keep_collection_draft(self.draft.collection());
        }
    }

    pub(super) fn stop(&mut self) {
        (self.adding, self.appraising, self.is_batch_open) = (None, None, false);
        self.is_introduction_open = false;
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        tab: &Tab,
        generators: &mut [GeneratorForm],
    ) -> Option<DialogOutcome> {
        if let Some(Arrivals { front, documents, complaints }) = Job::finish(&mut self.adding) {
            self.is_batch_open &= documents.is_empty();
            self.complaints = complaints;
            self.complaints.splice(..0, self.draft.add(&front, documents));
        }
        self.appraise(ctx);
        if self.is_batch_open {
            self.show_batch(ctx, generators);
            return None;
        }
        if self.is_introduction_open {
            let (title, done) = (tr!("collection-introduce"), [tr!("close")]);
            let fields = |ui: &mut Ui| front_matter::show_introduction(ui, &mut self.draft);
            let answer = form_of_width(ctx, &title, INTRODUCTION_WIDTH, &done, fields);
            self.is_introduction_open = answer.is_none();
            return None;
        }
        let has_puzzles = !self.draft.contents().entries.is_empty();
        let uses = ["collection-print", "collection-save", "collection-present", "collection-open"];
        let mut buttons = Vec::from(uses.map(|id| (tr!(id), has_puzzles)));
        buttons.push((tr!("close"), true));
        let mut wants_files = false;
        let answer = form_with(ctx, &tr!("collection-title"), WIDTH, &buttons, |ui| {
            wants_files = self.show_tools(ui, tab);
            self.show_puzzles(ui, tab);
        });
        keys::take_undo_and_redo(ctx).into_iter().for_each(|forward| self.draft.step(forward));
        if wants_files {
            return Some(DialogOutcome::Pick(PathPurpose::Collect));
        }
        let by_key = keys::take(ctx, print_or_save).pop().filter(|_| has_puzzles);
        let (answer, collection) = (answer.or(by_key)?, self.draft.collection());
        Some(match answer {
            0 => DialogOutcome::Print(collection),
            1 => DialogOutcome::Pick(PathPurpose::Export(PendingExport::collection(collection))),
            2 => DialogOutcome::OpenCollection { collection, index: 0, presents: true },
            3 => {
                let index = self.draft.contents().selected;
                DialogOutcome::OpenCollection { collection, index, presents: false }
            }
            _ => DialogOutcome::Dismissed,
        })
    }

    /// Starts a job that grades and checks the new puzzles, unless one is running.
    fn appraise(&mut self, ctx: &Context) {
        Job::finish(&mut self.appraising);
        let new = self.draft.contents().entries.iter().filter(|it| it.appraisal.get().is_none());
        let new = Vec::from_iter(new.take_while(|_| self.appraising.is_none()).cloned());
        if new.is_empty() {
            return;
        }
        let window = ctx.clone();
        self.appraising = Some(jobs::spawn(ctx, move |control| {
            for entry in new {
                let Ok(appraisal) = entry.document.puzzle.appraise(control) else { return };
                entry.appraisal.get_or_init(|| appraisal);
                window.request_repaint_after_secs(0.1);
            }
        }));
    }

    fn show_batch(&mut self, ctx: &Context, generators: &mut [GeneratorForm]) {
        let kind = self.batch.kind as usize;
        let buttons = [tr!("collection-add-batch"), tr!("cancel")];
        let is_ready = generators[kind].form.can_make() && self.adding.is_none();
        let answer = guarded_form(ctx, &tr!("collection-batch"), &buttons, is_ready, |ui| {
            self.batch.show(ui, generators);
            jobs::progress(ui, &mut self.adding, &tr!("new-working"));
            text::warnings(ui, &self.complaints);
        });
        match answer {
            Some(0) => self.adding = Some(self.batch.make(ctx, &generators[kind])),
            Some(_) => {
                (self.adding, self.is_batch_open, self.complaints) = (None, false, Vec::new())
            }
            None => {}
        }
    }

    /// Draws the title field and the buttons that add puzzles. Returns whether the user asked to
    /// pick files.
    fn show_tools(&mut self, ui: &mut Ui, tab: &Tab) -> bool {
        self.is_introduction_open = front_matter::show_title(ui, &mut self.draft);
        let ways = ["collection-add-open", "collection-add-files", "collection-add-new"];
        let mut ways = Vec::from(ways.map(|id| tr!(id)));
        let open = tab.bookmark().map(|it| it.collection.len());
        ways.extend(open.map(|count| tr!("collection-add-all", count = count)));
        let button = |label| widgets::button(label).enabled(self.adding.is_none());
        let clicked = widgets::buttons(ui, ways.into_iter().map(button));
        match clicked {
            Some(0) => {
                self.complaints = Vec::from_iter(self.add(tab.document_for_collecting()).err())
            }
            Some(2) => {
                (self.is_batch_open, self.batch.kind, self.complaints) =
                    (true, tab.kind(), Vec::new())
            }
            Some(3) => {
                let work = tab.work();
                let refusal =
                    self.draft.add(&work.front_matter(), work.documents().cloned().collect());
                self.complaints = Vec::from_iter(refusal);
            }
            _ => {}
        }
        jobs::progress(ui, &mut self.adding, &tr!("work-opening"));
        text::warnings(ui, &self.complaints);
        clicked == Some(1)
    }

    fn show_puzzles(&mut self, ui: &mut Ui, tab: &Tab) {
        let entries = &self.draft.contents().entries;
        let objections = objections(entries.iter().map(|entry| entry.appraisal.get()));
        let height = (contents_height(ui.ctx()) - ROOM_FOR_TOOLS).clamp(LEAST_LIST_HEIGHT, 432.0);
        let draft = &mut self.draft;
        if objections.is_empty() {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            ui.painter().rect_filled(rect, RADIUS, palette().canvas);
            let words = RichText::new(tr!("collection-is-empty")).color(palette().muted);
            let middle = rect.shrink2(vec2(rect.width() / 6.0, 0.0));
            ui.place(middle, Label::new(words).wrap());
        } else if ui.available_width() >= LEAST_SIDE_BY_SIDE {
            ui.columns(2, |columns| {
                list::show(&mut columns[0], draft, &objections, height);
                details::show(&mut columns[1], draft, tab, &objections, height);
            });
        } else {
            list::show(ui, draft, &objections, (height - ROOM_FOR_DETAILS).max(LEAST_LIST_HEIGHT));
            details::show(ui, draft, tab, &objections, 0.0);
        }
        self.show_status(ui, &objections);
    }

    /// The line under the list: undo, sorting, and whether all is well.
    fn show_status(&mut self, ui: &mut Ui, objections: &[Option<Message>]) {
        ui.horizontal_wrapped(|ui| {
            for (forward, id, icon) in
                [(false, "command-undo", Icon::Undo), (true, "command-redo", Icon::Redo)]
            {
                let button = widgets::quiet(tr!(id)).icon_alone(icon);
                if ui.add(button.enabled(self.draft.can_step(forward))).clicked() {
                    self.draft.step(forward);
                }
            }
            let is_blank =
                objections.is_empty() && self.draft.contents().front == FrontMatter::default();
            if ui.add(widgets::quiet(tr!("collection-clear")).enabled(!is_blank)).clicked() {
                self.draft.clear();
            }
            if ui
                .add(widgets::quiet(tr!("collection-sort")).enabled(self.draft.can_sort()))
                .clicked()
            {
                self.draft.sort_by_grade();
            }
            let doubted =
                (1_usize..).zip(objections).filter(|(_, it)| it.is_some()).map(|(it, _)| it);
            let doubted = Vec::from_iter(doubted.map(|number| number.to_string()));
            match (doubted.len(), objections.len()) {
                (_, 0) => {}
                _ if self.appraising.as_ref().is_some_and(Job::is_slow) => {
                    jobs::waiting(ui, &tr!("collection-checking"))
                }
                (0, _) if self.appraising.is_some() => {
                    _ = text::note(ui, tr!("collection-checking"))
                }
                (0, count) => {
                    _ = text::verdict(ui, Tone::Good, &msg!("collection-sound", count = count))
                }
                (count, _) => {
                    let numbers =
                        doubted[..count.min(8)].join(", ") + if count > 8 { "…" } else { "" };
                    text::verdict(
                        ui,
                        Tone::Doubtful,
                        &msg!("collection-doubted", numbers = numbers),
                    );
                }
            }
        });
    }
}

/// The index of the dialog's button, Print or Save, for which the key press is a shortcut.
fn print_or_save(press: keys::Press) -> Option<usize> {
    [Key::P, Key::S].into_iter().position(|key| press.is(Modifiers::COMMAND, key))
}
