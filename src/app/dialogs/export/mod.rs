//! Pictures and paper, of the open puzzle or of a collection, seen before they are saved.

mod preview;

use std::sync::Arc;

use egui::{Align, Context, Layout, Ui, vec2};

use super::DialogOutcome;
use crate::app::files::{PathPurpose, PendingExport};
use crate::app::tab::Tab;
use crate::document::{Collection, ExportContents, ExportFormat, MOST_PRINTED, MOST_VARIANTS};
use crate::document::{Document, Format, PER_PAGE, Paper, Rendering};
use crate::engine::Random;
use crate::library;
use crate::ui::contents::{self, ContentsRow};
use crate::ui::dialog::{contents_height, form_with};
use crate::ui::tokens::GAP;
use crate::ui::{Room, language, palette, say, text, tr, widgets};
use preview::PreviewPane;

const WIDTH: f32 = 860.0;
const OPTIONS_WIDTH: f32 = 330.0;
/// The least width at which the preview is shown beside the options rather than under them.
const LEAST_SIDE_BY_SIDE: f32 = 600.0;

/// Each format, with the catalogue entry of its name.
const FORMATS: [(ExportFormat, &str); 7] = [
    (ExportFormat::Pdf, "export-pdf"),
    (ExportFormat::Booklet, "export-booklet"),
    (ExportFormat::Worksheet, "export-worksheet"),
    (ExportFormat::WorkedPdf, "export-worked-pdf"),
    (ExportFormat::Png, "export-png"),
    (ExportFormat::Svg, "export-svg"),
    (ExportFormat::Gif, "export-gif"),
];

/// A puzzle or a collection that the dialog can export.
struct Subject {
    contents: Arc<ExportContents>,
    /// The name that the exported file is named after; may be empty.
    name: String,
    /// How many of the collection's puzzles could not be read.
    missing: usize,
}

pub(super) struct ExportDialog {
    rendering: Rendering,
    /// The tab's puzzle; `None` when exporting the collection that is being built.
    open_puzzle: Option<Subject>,
    collection: Option<Subject>,
    /// Whether a PDF has every puzzle of the tab's collection.
    prints_all: bool,
    preview: PreviewPane,
}

/// The document under the title that the window shows for it.
fn with_shown_title(document: &Document) -> Document {
    Document { title: library::title_of(document, language()), ..document.clone() }
}

impl ExportDialog {
    pub(super) fn of_tab(tab: &Tab) -> Self {
        let (document, work) = (tab.document_for_sharing(), tab.work());
        let printable = tab.bookmark().filter(|it| it.collection.len() <= MOST_PRINTED);
        let collection = printable.map(|bookmark| {
            let documents = work.documents().map(with_shown_title).collect();
            let contents = ExportContents { front: work.front_matter(), documents };
            let missing = bookmark.collection.len() - work.documents().count();
            Subject { contents: contents.into(), name: tab.file_stem(), missing }
        });
        let name = match (tab.bookmark(), document.title.trim()) {
            (None, _) => tab.file_stem(),
            (Some(bookmark), "") => format!("{} {}", tab.file_stem(), bookmark.index + 1),
            (Some(_), title) => title.to_owned(),
        };
        let open_puzzle = Subject { contents: Arc::new(document.into()), name, missing: 0 };
        let rendering = Rendering { method: tab.method(), ..Self::usual(ExportFormat::Pdf) };
        Self {
            rendering,
            open_puzzle: Some(open_puzzle),
            collection,
            prints_all: false,
            preview: PreviewPane::default(),
        }
    }

    pub(super) fn of_collection(collection: Collection) -> Self {
        let name = collection.title.clone();
        let contents = ExportContents {
            front: collection.front_matter(),
            documents: collection.documents().map(with_shown_title).collect(),
        };
        Self {
            rendering: Self::usual(ExportFormat::Booklet),
            open_puzzle: None,
            collection: Some(Subject { contents: contents.into(), name, missing: 0 }),
            prints_all: true,
            preview: PreviewPane::default(),
        }
    }

    fn usual(output: ExportFormat) -> Rendering {
        Rendering {
            output,
            language: language(),
            dark: palette().dark,
            per_page: output.usual_per_page(),
            seed: Random::fresh_seed(),
            ..Rendering::default()
        }
    }

    /// Restores the options of the `last` export, if this dialog offers its format. The language,
    /// method, theme and seed stay as they are.
    pub(super) fn like(mut self, last: Option<Rendering>) -> Box<Self> {
        let Rendering { language, method, dark, seed, .. } = self.rendering;
        if let Some(last) = last.filter(|last| self.offers(last.output)) {
            self.rendering = Rendering { language, method, dark, seed, ..last };
            self.prints_all |= last.output == ExportFormat::Booklet;
        }
        self.into()
    }

    pub(super) fn choices(&self) -> Rendering {
        self.rendering
    }

    fn offers(&self, output: ExportFormat) -> bool {
        match output {
            ExportFormat::Booklet => self.collection.is_some(),
            _ => output.is_paper() || self.open_puzzle.is_some(),
        }
    }

    /// Whether the dialog was opened from the collection that is being built.
    pub(super) fn is_of_draft(&self) -> bool {
        self.open_puzzle.is_none()
    }

    fn subject(&self) -> &Subject {
        let is_whole = self.prints_all && self.rendering.output.is_paper();
        let subject = self.collection.as_ref().filter(|_| is_whole).or(self.open_puzzle.as_ref());
        subject.expect("a dialog with no open puzzle offers only paper")
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<DialogOutcome> {
        let buttons = [(tr!("export-go"), !self.preview.is_refused()), (tr!("cancel"), true)];
        let height = (contents_height(ctx) - GAP).clamp(260.0, 680.0);
        let answer = form_with(ctx, &tr!("export-title"), WIDTH, &buttons, |ui| {
            let down = Layout::top_down(Align::Min);
            if ui.available_width() < LEAST_SIDE_BY_SIDE {
                self.options(ui);
                return self.preview.show(ui, height);
            }
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(vec2(OPTIONS_WIDTH, height), down, |ui| {
                    self.options(ui)
                });
                ui.add_space(GAP);
                ui.with_layout(down, |ui| self.preview.show(ui, height));
            });
        });
        let contents = Arc::clone(&self.subject().contents);
        self.preview.keep_up(ctx, &contents, self.rendering);
        Some(match answer? {
            0 => DialogOutcome::Pick(PathPurpose::Export(self.export())),
            _ => DialogOutcome::Dismissed,
        })
    }

    fn export(&self) -> PendingExport {
        let (Subject { contents, missing, .. }, rendering) = (self.subject(), self.rendering);
        let contents = Arc::clone(contents);
        PendingExport::drawn(
            self.file_stem(),
            rendering.output.extension(),
            *missing,
            move |control| Ok(contents.render(&rendering, control)?.bytes),
        )
    }

    /// The suggested file name without its extension, which says what is exported and in what form.
    fn file_stem(&self) -> String {
        let Subject { name, contents, .. } = self.subject();
        let Rendering { output, solved, variants, .. } = self.rendering;
        let name = match name.trim() {
            "" if output == ExportFormat::Worksheet => tr!("print-worksheet"),
            "" => say(&contents.documents[0].puzzle.kind().title()),
            name => name.to_owned(),
        };
        match output {
            ExportFormat::Booklet => tr!("file-booklet", name = name),
            ExportFormat::Worksheet => tr!("file-worksheet", name = name, count = variants),
            ExportFormat::WorkedPdf | ExportFormat::Gif => tr!("file-solution", name = name),
            ExportFormat::Png | ExportFormat::Svg if solved => tr!("file-answer", name = name),
            _ => name,
        }
    }

    /// Shows the formats as a list, or in a small window as a menu.
    fn choose_format(&mut self, ui: &mut Ui) {
        let offered = Vec::from_iter(FORMATS.into_iter().filter(|it| self.offers(it.0)));
        let row =
            |&(_, id): &(_, &'static str)| ContentsRow { title: tr!(id), ..Default::default() };
        let rows = Vec::from_iter(offered.iter().map(row));
        let open = offered.iter().position(|it| it.0 == self.rendering.output).unwrap_or(0);
        let chosen = match Room::of(ui.ctx()).is_low() {
            true => contents::menu(ui, &tr!("export-format"), ui.available_width(), &rows, open),
            false => widgets::card(ui, |ui| contents::list(ui, &rows, open)),
        };
        self.rendering.output = offered[chosen.unwrap_or(open)].0;
    }

    fn options(&mut self, ui: &mut Ui) {
        ui.set_width(ui.available_width());
        let (before, has_open_puzzle) = (self.rendering.output, self.open_puzzle.is_some());
        self.choose_format(ui);
        let output = self.rendering.output;
        if output != before {
            self.rendering.per_page = output.usual_per_page();
            self.prints_all |= output == ExportFormat::Booklet;
        }

        if let Some(whole) =
            self.collection.as_ref().filter(|_| has_open_puzzle && output.is_paper())
        {
            let count = whole.contents.documents.len() + whole.missing;
            widgets::switch(ui, &mut self.prints_all, &tr!("export-all", count = count));
        }
        self.settings(ui);
        self.preview.show_remarks(ui);
    }

    fn settings(&mut self, ui: &mut Ui) {
        let documents = &self.subject().contents.documents;
        let has_working = documents.iter().any(|it| it.puzzle.as_dyn().has_working());
        let has_links = documents.iter().any(|it| Format::any_plays(it.puzzle.kind()));
        let (output, rendering) = (self.rendering.output, &mut self.rendering);
        if output.is_paper() {
            let papers = [(Paper::A4, "A4".into()), (Paper::Letter, "Letter".into())];
            widgets::field(ui, &tr!("export-paper"), |ui| {
                widgets::segmented(ui, 150.0, &mut rendering.paper, &papers)
            });
        }
        if output.has_cards() {
            let counts = PER_PAGE.map(|count| (count, count.to_string()));
            widgets::field(ui, &tr!("export-on-a-page"), |ui| {
                widgets::segmented(ui, 150.0, &mut rendering.per_page, &counts)
            });
        }
        let is_worksheet = output == ExportFormat::Worksheet;
        if is_worksheet {
            widgets::stepper(
                ui,
                &tr!("export-variants"),
                &mut rendering.variants,
                1..=MOST_VARIANTS,
            );
            text::note(ui, tr!("export-variants-note"));
        }
        let is_still = matches!(output, ExportFormat::Png | ExportFormat::Svg);
        for (applies, flag, id) in [
            (output.is_paper(), &mut rendering.rules, "export-with-rules"),
            (output.has_cards(), &mut rendering.hints, "export-with-hints"),
            (output == ExportFormat::Pdf, &mut rendering.solutions, "export-with-solutions"),
            (output.has_cards() && has_links, &mut rendering.codes, "export-with-codes"),
            (is_worksheet && has_working, &mut rendering.working, "export-with-table"),
            (is_still, &mut rendering.solved, "export-solved"),
            (!output.is_paper(), &mut rendering.dark, "export-dark"),
        ] {
            if applies {
                widgets::switch(ui, flag, &tr!(id));
            }
        }
    }
}
