//! Pictures and paper: of the open puzzle, or a booklet of new ones.

use egui::{Context, Ui};

use super::form;
use crate::app::App;
use crate::app::files::{MakeBytes, PathPurpose};
use crate::document::{Document, Output, Paper, Rendering, render};
use crate::export::PER_PAGE;
use crate::ui::{palette, tr, widgets};

const MOST_IN_BOOKLET: usize = 200;

pub(crate) struct ExportDialog {
    rendering: Rendering,
    /// How many new puzzles the booklet has, if it is one.
    booklet: Option<usize>,
}

impl ExportDialog {
    pub(crate) fn of_open_puzzle() -> Self {
        Self {
            rendering: Rendering { dark: palette().dark, ..Rendering::default() },
            booklet: None,
        }
    }

    pub(crate) fn of_booklet() -> Self {
        Self {
            rendering: Rendering { per_page: 4, solutions: true, ..Rendering::default() },
            booklet: Some(12),
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        let rendering = &mut self.rendering;
        if let Some(count) = &mut self.booklet {
            widgets::stepper(ui, &tr!("export-count"), count, 1..=MOST_IN_BOOKLET);
        } else {
            for (output, id) in [
                (Output::Pdf, "export-pdf"),
                (Output::WorkedPdf, "export-worked-pdf"),
                (Output::Png, "export-png"),
                (Output::Svg, "export-svg"),
                (Output::Gif, "export-gif"),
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
        if rendering.output == Output::Pdf {
            let counts = PER_PAGE.map(|count| (count, count.to_string()));
            widgets::field(ui, &tr!("export-on-a-page"), |ui| {
                widgets::segmented(ui, 160.0, &mut rendering.per_page, &counts)
            });
        }
        let (is_paper, is_still) =
            (rendering.output.is_paper(), matches!(rendering.output, Output::Png | Output::Svg));
        for (applies, flag, id) in [
            (is_paper, &mut rendering.rules, "export-with-rules"),
            (rendering.output == Output::Pdf, &mut rendering.solutions, "export-with-solutions"),
            (is_still, &mut rendering.solved, "export-solved"),
            (!is_paper, &mut rendering.dark, "export-dark"),
        ] {
            if applies {
                ui.checkbox(flag, tr!(id));
            }
        }
    }
}

impl App {
    /// Gives the dialog back while it stays open.
    pub(super) fn show_export(
        &mut self,
        mut dialog: ExportDialog,
        ctx: &Context,
    ) -> Option<ExportDialog> {
        let generator = &mut self.generators[self.settings.tab as usize];
        let title =
            if dialog.booklet.is_some() { tr!("export-booklet") } else { tr!("export-title") };
        let answer = form(ctx, &title, &[tr!("export-go"), tr!("cancel")], |ui| {
            if dialog.booklet.is_some() {
                generator.show(ui);
                ui.separator();
            }
            dialog.options(ui);
        });
        if answer != Some(0) {
            return answer.is_none().then_some(dialog);
        }
        let (new_puzzles, seed) = (generator.form.maker(), generator.seed());
        let rendering =
            Rendering { language: self.language(), method: self.tab().method, ..dialog.rendering };
        let open = self.shared_document();
        let make: MakeBytes = Box::new(move |control| {
            let documents = match dialog.booklet {
                Some(count) => {
                    new_puzzles(seed, count, control)?.into_iter().map(Document::new).collect()
                }
                None => vec![open],
            };
            render(&documents, &rendering, control)
        });
        self.pick(PathPurpose::Export { extension: rendering.output.extension(), make }, ctx);
        None
    }
}
