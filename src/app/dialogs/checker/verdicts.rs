//! One program's verdict in full, or a table of many.

use egui::Ui;

use super::super::DialogOutcome;
use super::batch::{Batch, Checked};
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::Document;
use crate::engine::Tone;
use crate::puzzles::view::Mode;
use crate::ui::{say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Verdicts {
    /// The row of the table that is unfolded.
    open: Option<usize>,
    /// How many rows the table had when it was copied.
    copied: usize,
}

impl Verdicts {
    pub(super) fn show(&mut self, ui: &mut Ui, batch: &Batch) -> Option<DialogOutcome> {
        let first = batch.checked.first()?;
        if batch.total == 1 {
            return details(ui, first);
        }
        let (rows, mut outcome) = (&batch.checked, None);
        let passed = rows.iter().filter(|it| it.has_passed()).count();
        let score =
            tr!("checker-score", passed = passed, checked = rows.len(), total = batch.total);
        widgets::field(ui, &score, |ui| {
            let label =
                if self.copied == rows.len() { tr!("checker-copied") } else { tr!("checker-copy") };
            if widgets::link(ui, &label).clicked() {
                ui.ctx().copy_text(rows.iter().map(Checked::spreadsheet_row).collect());
                self.copied = rows.len();
            }
        });
        for (index, checked) in rows.iter().enumerate() {
            let sign = if checked.has_passed() { '✓' } else { '✗' };
            let name = format!("{sign} {}", widgets::one_line(&checked.name));
            let summary = checked.summary().join(": ");
            let is_open = self.open == Some(index);
            let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
            let row = widgets::line_item(ui, 28.0, is_open, &name, &summary);
            ui.spacing_mut().item_spacing.y = spacing;
            if row.accessible_name(format!("{name}, {summary}")).clicked() {
                self.open = (!is_open).then_some(index);
            }
            outcome = outcome.or(is_open.then(|| details(ui, checked)).flatten());
        }
        outcome
    }
}

impl Checked {
    fn has_passed(&self) -> bool {
        self.finding.as_ref().is_ok_and(|it| it.has_passed)
    }

    /// The verdict, and the slip if there is one.
    fn summary(&self) -> Vec<String> {
        let Ok(finding) = &self.finding else { return vec![tr!("checker-not-run")] };
        let slip = finding.slip.map(|slip| tr!("judge-slip-name", slip = slip));
        [say(&finding.title)].into_iter().chain(slip).collect()
    }

    fn spreadsheet_row(&self) -> String {
        // A spreadsheet would take these for the start of a formula or of a quoted field.
        let name = self.name.replace(char::is_control, " ");
        let guard = if name.trim_start().starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
        format!("{guard}{name}\t{}\n", self.summary().join("\t"))
    }
}

fn details(ui: &mut Ui, checked: &Checked) -> Option<DialogOutcome> {
    widgets::card(ui, |ui| {
        let finding = match &checked.finding {
            Ok(finding) => finding,
            Err(problem) => {
                text::verdict(ui, Tone::Bad, &problem.message());
                return None;
            }
        };
        text::verdict(ui, if finding.has_passed { Tone::Good } else { Tone::Bad }, &finding.title);
        finding.remark.iter().for_each(|remark| drop(ui.label(say(remark))));
        let watches =
            finding.input.is_some() && ui.add(widgets::button(tr!("checker-watch"))).clicked();
        finding.message.iter().for_each(|message| drop(text::verbatim(ui, message)));
        let input = finding.input.as_ref()?;
        text::compared(ui, &finding.comparison);
        watches.then(|| {
            let title = tr!("checker-failing-input", name = widgets::one_line(&checked.name));
            let document = Document { title, ..Document::new(input.clone()) };
            let (mode, mismatch) = (Some(Mode::Watch), finding.mismatch.clone());
            let incoming =
                IncomingPuzzle { mode, mismatch, ..IncomingPuzzle::new(document, Origin::Fresh) };
            DialogOutcome::NewPuzzle(incoming.into())
        })
    })
}
