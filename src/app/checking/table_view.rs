//! A class's table: a row for each file, which unfolds into its verdict.

use egui::{Align, Rect, Response, Sense, Ui, vec2};

use super::finding_card;
use crate::app::dialogs::DialogOutcome;
use crate::app::files::{PathPurpose, PendingExport, file_name};
use crate::document::feedback_pages;
use crate::judge::{ClassTable, Finding, Row};
use crate::puzzles::Kind;
use crate::puzzles::coding_tasks::Judge;
use crate::scene::{Color, Weight};
use crate::ui::tokens::{BODY, CONTROL_HEIGHT, GAP, SMALL};
use crate::ui::{language, palette, say, text, tr, widgets};

/// The shares of the width that the file, the verdict, the failing input and the slip have.
const COLUMNS: [f32; 4] = [0.28, 0.22, 0.17, 0.33];
/// A width, and the shares of a table that is narrower. It leaves the input to the unfolded row.
const NARROW: (f32, [f32; 4]) = (760.0, [0.31, 0.31, 0.0, 0.38]);

#[derive(Default)]
pub(super) struct TableView {
    /// The name of the row that is unfolded.
    open: Option<String>,
    /// How many verdicts the table had when it was copied.
    copied: Option<usize>,
    /// Whether the unfolded row is to get the keyboard.
    pub(super) wants_focus: bool,
    /// The name of a row that the user wants checked again.
    pub(super) again: Option<String>,
}

impl TableView {
    pub(super) fn has_open_row(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn fold(&mut self) {
        self.open = None;
    }

    /// Draws the table. `current` is the row that is being checked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        table: &ClassTable,
        current: Option<usize>,
        (kind, judge): (Kind, Judge),
    ) -> Option<DialogOutcome> {
        text::announced(ui, text::bold(say(&table.score())));
        let mut outcome = ui
            .horizontal_wrapped(|ui| self.export_buttons(ui, table, kind))
            .inner
            .map(|export| DialogOutcome::Pick(PathPurpose::Export(export)));
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
        show_heading(ui);
        for (index, row) in table.rows.iter().enumerate() {
            let is_open = self.open.as_ref() == Some(&row.name);
            let response = show_row(ui, row, is_open, current == Some(index));
            if is_open && !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            if response.clicked() {
                self.open = (!is_open).then(|| row.name.clone());
            }
            let Some(finding) = row.finding.as_ref().filter(|_| is_open != response.clicked())
            else {
                continue;
            };
            let card = ui.push_id(index, |ui| {
                ui.spacing_mut().item_spacing.y = spacing;
                ui.add_space(GAP / 2.0);
                let path = table.path_of(row);
                finding_card::show(ui, (&row.name, Some(path)), finding, judge, |ui| {
                    if ui.add(widgets::button(tr!("checker-again")).small()).clicked() {
                        (self.again, self.wants_focus) = (Some(row.name.clone()), true);
                    }
                })
            });
            ui.add_space(GAP / 2.0);
            if response.clicked() {
                ui.scroll_to_rect(response.rect.union(card.response.rect), None);
            }
            outcome = outcome.or(card.inner);
        }
        ui.spacing_mut().item_spacing.y = spacing;
        ui.add_space(GAP);
        table.about_other_files().iter().for_each(|note| drop(text::note(ui, say(note))));
        outcome
    }

    fn export_buttons(
        &mut self,
        ui: &mut Ui,
        table: &ClassTable,
        kind: Kind,
    ) -> Option<PendingExport> {
        let (language, done) = (language(), Some(table.findings().count()));
        let saves = ui.add(widgets::button(tr!("checker-save-table")).small()).clicked();
        // A pupil whose row still waits would get no page.
        let prints = ui.add_enabled(
            table.next().is_none(),
            widgets::button(tr!("checker-save-feedback")).small(),
        );
        let prints = prints.on_disabled_hover_text(tr!("checker-feedback-waits")).clicked();
        let label = if self.copied == done { tr!("checker-copied") } else { tr!("checker-copy") };
        if ui.add(widgets::button(label).small()).clicked() {
            ui.ctx().copy_text(table.delimited(language, b'\t'));
            self.copied = done;
        }
        let stem = file_name(table.folder.as_ref());
        if saves {
            return Some(PendingExport::named_text(Some(stem), "csv", table.to_csv(language)));
        }
        let table = prints.then(|| table.clone())?;
        Some(PendingExport::drawn(stem, "pdf", 0, move |control| {
            feedback_pages(table.findings(), kind, language, control)
        }))
    }
}

fn show_heading(ui: &mut Ui) {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), Sense::hover());
    paint_cells(
        ui,
        rect,
        &ClassTable::headings(language()),
        (SMALL, Weight::Bold),
        [palette().muted; 4],
    );
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, palette().border));
}

fn show_row(ui: &mut Ui, row: &Row, is_open: bool, is_current: bool) -> Response {
    let mut cells = row.cells(language());
    if is_current {
        cells[1] = tr!("table-current");
    }
    let name = Vec::from_iter(cells[..4].iter().map(String::as_str).filter(|it| !it.is_empty()))
        .join(", ");
    let response = widgets::row(ui, CONTROL_HEIGHT, is_open, &name);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let (sign, color) =
        row.finding.as_ref().map(Finding::tone).map_or((' ', palette().muted), text::sign_of);
    cells[1] = format!("{sign} {}", cells[1]).trim().into();
    let colors = [palette().text, color, palette().text, palette().text];
    match paint_cells(ui, response.rect, &cells, (BODY - 1.0, Weight::Regular), colors) {
        true => response.on_hover_text(name),
        false => response,
    }
}

/// Paints a row's cells, and returns whether any was cut short.
fn paint_cells(
    ui: &Ui,
    rect: Rect,
    cells: &[String],
    style: (f32, Weight),
    colors: [Color; 4],
) -> bool {
    let shares = if rect.width() < NARROW.0 { NARROW.1 } else { COLUMNS };
    let (rect, mut is_cut) = (rect.shrink2(vec2(GAP, 0.0)), false);
    let mut left = rect.left();
    for ((cell, share), color) in cells.iter().zip(shares).zip(colors).filter(|it| it.0.1 > 0.0) {
        let line = widgets::line_of(ui, cell, style, color, share * rect.width() - GAP);
        is_cut |= line.elided;
        widgets::put_line(ui, line, rect, left, Align::Min);
        left += share * rect.width();
    }
    is_cut
}
