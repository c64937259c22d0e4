//! The tables of a worksheet's key: the pupils' working, filled in.

use super::{GAP, INK, PrintJob, WORKSHEET_TYPE, block};
use crate::engine::{Problem, msg};
use crate::export::{Flow, ProseStyle, cancelled, stacked};
use crate::scene::{Align, Rect, Scene, Stroke, pos2};

pub(super) const PLAIN: ProseStyle = ProseStyle::regular(WORKSHEET_TYPE, INK.text).close_set();
/// The room between a cell's words and each of its sides.
const PADDING: f32 = 4.0;
const MOST_COLUMNS: usize = 3;

/// The working of one task in one variant. The first of its rows is its head.
pub(super) struct FilledTable {
    pub(super) variant: usize,
    pub(super) task: usize,
    pub(super) rows: Vec<[String; 2]>,
}

impl PrintJob<'_> {
    /// Adds the tables after the answers in `flow`, in as many columns as their width allows.
    pub(super) fn add_key_tables(
        &self,
        mut flow: Flow,
        title: &str,
        tables: &[FilledTable],
    ) -> Result<(), Problem> {
        let [first, second] = [0, 1].map(|column| {
            let cells = tables.iter().flat_map(|table| &table.rows).map(|row| &row[column]);
            cells.map(|cell| PLAIN.width(cell)).fold(0.0, f32::max) + 2.0 * PADDING + 1.0
        });
        let columns = (1..=MOST_COLUMNS).rfind(|&it| flow.width_of(it) >= first + second);
        let head = block(ProseStyle::bold(15.0, INK.text), title, flow.width_of(1), 1);
        flow.running_head = Some(head).filter(|_| !tables.is_empty());
        flow.divide(columns.unwrap_or(1), GAP);
        let (width, tallest_whole) = (flow.width(), flow.page_height() / 2.0);
        for FilledTable { variant, task, rows } in tables {
            self.control.check().map_err(cancelled)?;
            let variant = if self.rendering.variants > 1 { *variant } else { 0 };
            let name = self.say(msg!("print-key-table", variant = variant, task = *task));
            let name = block(ProseStyle::bold(WORKSHEET_TYPE, INK.text), &name, width, 1);
            let mut lines = Vec::from_iter(rows.iter().map(|row| table_row(row, first, width)));
            let is_short = lines.iter().map(|line| line.size.y).sum::<f32>() <= tallest_whole;
            let rest = lines.split_off(if is_short { lines.len() } else { 2 });
            flow.add(GAP / 2.0, stacked([name].into_iter().chain(lines), 0.0, Align::Min));
            rest.into_iter().for_each(|line| flow.add(0.0, line));
        }
        Ok(())
    }
}

/// Two ruled cells that meet at `divide`.
fn table_row(cells: &[String; 2], divide: f32, width: f32) -> Scene {
    let (mut row, spans) = (Scene::default(), [0.0..=divide, divide..=width]);
    for (words, span) in cells.iter().zip(&spans) {
        let room = span.end() - span.start() - 2.0 * PADDING;
        row.stamp(block(PLAIN, words, room, usize::MAX), pos2(span.start() + PADDING, 1.0));
    }
    row.size.y += 1.0;
    for span in spans {
        let cell = Rect::from_x_y_ranges(span, 0.0..=row.size.y);
        row.outline_rect(cell, 0.0, Stroke::new(0.4, INK.border));
    }
    row
}
