//! Pictures and paper: of the open puzzle or its collection, or a booklet of new ones.

use egui::{Context, Ui};

use super::frame::form;
use super::{DialogOutcome, GeneratorForm};
use crate::app::files::Export;
use crate::app::tab::Tab;
use crate::document::{Document, ExportFormat, Paper, Rendering, render, render_titled};
use crate::export::PER_PAGE;
use crate::ui::{language, palette, tr, widgets};

const MOST_IN_BOOKLET: usize = 200;

pub(super) struct ExportDialog {
    rendering: Rendering,
    /// How many new puzzles the booklet has, if it is one.
    booklet: Option<usize>,
    /// Whether a PDF has every puzzle of the tab's collection.
    prints_all: bool,
}

impl ExportDialog {
    pub(super) fn of_open_puzzle() -> Self {
        Self {
            rendering: Rendering { dark: palette().dark, ..Rendering::default() },
            booklet: None,
            prints_all: false,
        }
    }

    pub(super) fn of_booklet() -> Self {
        Self {
            rendering: Rendering { per_page: 4, solutions: true, ..Rendering::default() },
            booklet: Some(12),
            prints_all: false,
        }
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        tab: &Tab,
        generator: &mut GeneratorForm,
    ) -> Option<DialogOutcome> {
        let title =
            if self.booklet.is_some() { tr!("export-booklet") } else { tr!("export-title") };
        let answer = form(ctx, &title, &[tr!("export-go"), tr!("cancel")], |ui| {
            if self.booklet.is_some() {
                generator.show(ui);
                ui.separator();
            }
            self.options(ui);
            if let Some(count) = self.printable_count(tab) {
                ui.checkbox(&mut self.prints_all, tr!("export-all", count = count));
            }
        });
        Some(match answer? {
            0 => DialogOutcome::Export(self.export(tab, generator)),
            _ => DialogOutcome::Dismissed,
        })
    }

    /// How many puzzles the tab's collection has, where all of them can be exported.
    fn printable_count(&self, tab: &Tab) -> Option<usize> {
        let applies = self.booklet.is_none() && self.rendering.output.is_paper();
        tab.bookmark().filter(|_| applies).map(|bookmark| bookmark.collection.len())
    }

    fn export(&self, tab: &Tab, generator: &GeneratorForm) -> Export {
        let rendering = Rendering { language: language(), method: tab.method(), ..self.rendering };
        let extension = rendering.output.extension();
        if let Some(count) = self.booklet {
            let (new_puzzles, seed) = (generator.form.maker(), generator.seed());
            return Export::drawn(extension, 0, move |control| {
                let puzzles = new_puzzles(seed, count, control)?;
                render(&Vec::from_iter(puzzles.into_iter().map(Document::new)), &rendering, control)
            });
        }
        if let Some(count) = self.printable_count(tab).filter(|_| self.prints_all) {
            let work = tab.work();
            return Export::drawn(extension, count - work.documents().count(), move |control| {
                let documents = Vec::from_iter(work.documents().cloned());
                render_titled(work.title(), &documents, &rendering, control)
            });
        }
        let open = tab.document_for_sharing();
        Export::drawn(extension, 0, move |control| render(&[open], &rendering, control))
    }

    fn options(&mut self, ui: &mut Ui) {
        let rendering = &mut self.rendering;
        if let Some(count) = &mut self.booklet {
            widgets::stepper(ui, &tr!("export-count"), count, 1..=MOST_IN_BOOKLET);
        } else {
            for (output, id) in [
                (ExportFormat::Pdf, "export-pdf"),
                (ExportFormat::WorkedPdf, "export-worked-pdf"),
                (ExportFormat::Png, "export-png"),
                (ExportFormat::Svg, "export-svg"),
                (ExportFormat::Gif, "export-gif"),
            ] {
                ui.radio_value(&mut rendering.output, output, tr!(id));
            }
            ui.separator();
        }
        if rendering.output.is_paper() {
            let papers = [(Paper::A4, "A4".into()), (Paper::Letter, "Letter".into())];
            widgets::field(ui, &tr!("export-paper"), |ui| {
                widgets::segmented(ui, 160.0, &mut rendering.paper, &papers)
            });
        }
        if rendering.output == ExportFormat::Pdf {
            let counts = PER_PAGE.map(|count| (count, count.to_string()));
            widgets::field(ui, &tr!("export-on-a-page"), |ui| {
                widgets::segmented(ui, 160.0, &mut rendering.per_page, &counts)
            });
        }
        let is_paper = rendering.output.is_paper();
        let is_still = matches!(rendering.output, ExportFormat::Png | ExportFormat::Svg);
        for (applies, flag, id) in [
            (is_paper, &mut rendering.rules, "export-with-rules"),
            (
                rendering.output == ExportFormat::Pdf,
                &mut rendering.solutions,
                "export-with-solutions",
            ),
            (is_still, &mut rendering.solved, "export-solved"),
            (!is_paper, &mut rendering.dark, "export-dark"),
        ] {
            if applies {
                ui.checkbox(flag, tr!(id));
            }
        }
    }
}
