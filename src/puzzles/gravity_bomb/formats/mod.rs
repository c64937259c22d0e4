//! A board as text.

mod fields;
mod rows;
mod symbol;
pub(crate) mod topcoder;

use super::GravityBomb;
use crate::engine::Problem;
use crate::text::clean;

/// The board with these rows as people type them, or the problem and the row that has it.
fn board_of(rows: &[impl AsRef<str>]) -> Result<GravityBomb, (usize, Problem)> {
    let plain = |row: &str| clean(row).trim().replace('x', "X").replace('…', "...");
    let mut rows: Vec<String> = rows.iter().map(|row| plain(row.as_ref())).collect();
    let block = symbol::only_other(rows.iter().flat_map(|row| row.chars()));
    if let Some(block) = block.filter(|&it| it != 'X' && rows.iter().any(|row| row.contains('.'))) {
        rows.iter_mut().for_each(|row| *row = symbol::with_crosses(row, block));
    }
    GravityBomb::from_rows(&rows).map_err(|problem| {
        let is_bad = |row: &String| {
            row.len() != rows[0].len() || row.bytes().any(|cell| !matches!(cell, b'X' | b'.'))
        };
        (rows.iter().position(is_bad).unwrap_or(0), problem)
    })
}
