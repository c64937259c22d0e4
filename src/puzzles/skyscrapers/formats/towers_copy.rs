//! The grid that Towers copies as text: digits in fixed columns, with the clues set apart.
//!
//! ```text
//!    2   1          the top clues, then a blank line
//!
//! 3    1      2     a clue, the cells from the fourth column on, and a clue
//! ```

use super::table::Table;

const FIRST_CELL: usize = 3;
const SIZES: std::ops::RangeInclusive<usize> = 3..=9;

/// The table of the lines, if they are such a grid and leave no doubt of its size and its rows.
pub(super) fn table<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let is_plain = |line: &&str| line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    let indent = filled().map(|line| line.len() - line.trim_start().len()).min()?;
    if !lines.iter().all(is_plain) {
        return None;
    }
    // The whole may have been indented, as code is in a post.
    [0, indent, 4].into_iter().filter(|&margin| margin <= indent).find_map(|margin| {
        let lines: Vec<&str> = lines.iter().map(|line| &line[margin.min(line.len())..]).collect();
        by_widths(&lines).or_else(|| by_blank_lines(&lines))
    })
}

/// The table, if the lines are exactly as they were copied, so that every row is as wide as the
/// grid. The lines of clues are a clue shorter.
fn by_widths<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let lines: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let [top, rows @ .., bottom] = &lines[..] else { return None };
    let is_whole = rows.iter().all(|row| row.len() == right_column(rows.len()) + 1);
    framed(top, rows, bottom).filter(|_| is_whole)
}

/// The table, for lines that have lost the spaces at their ends. A side with no clues is then one
/// more blank line, and may be missing. The other side must place the rows, and a right clue must
/// give the size.
fn by_blank_lines<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let first = lines.iter().position(|line| !is_blank(line))?;
    let lines = &lines[first..=lines.iter().rposition(|line| !is_blank(line))?];
    let nothing = &lines[0][..0];
    let with_both = match lines {
        [top, above, rows @ .., below, bottom] if is_blank(above) && is_blank(below) => {
            framed(top, rows, bottom)
        }
        _ => None,
    };
    with_both.or_else(|| {
        let width = lines.iter().map(|line| line.trim_end().len()).max()?;
        let size = SIZES.into_iter().find(|&size| right_column(size) + 1 == width)?;
        let padding = |rows: &[&str]| Some(vec![nothing; size.checked_sub(rows.len())?]);
        let with_top = match lines {
            [top, gap, rows @ ..] if is_blank(gap) => {
                padding(rows).and_then(|it| framed(top, &[rows, &it].concat(), nothing))
            }
            _ => None,
        };
        let with_bottom = || match lines {
            [rows @ .., gap, bottom] if is_blank(gap) => {
                framed(nothing, &[&padding(rows)?, rows].concat(), bottom)
            }
            _ => None,
        };
        let with_neither = || framed(nothing, lines, nothing).filter(|_| lines.len() == size);
        let mut fits = [with_top, with_bottom(), with_neither()].into_iter().flatten();
        fits.next().filter(|_| fits.next().is_none())
    })
}

fn right_column(size: usize) -> usize {
    FIRST_CELL + 2 * size + 1
}

/// The table, if every digit stands in one of the columns.
fn framed<'a>(top: &'a str, rows: &[&'a str], bottom: &'a str) -> Option<Table<'a>> {
    let size = Some(rows.len()).filter(|size| SIZES.contains(size))?;
    let cells = (0..size).map(|index| FIRST_CELL + 2 * index);
    let columns: Vec<usize> = [0].into_iter().chain(cells).chain([right_column(size)]).collect();
    let row = |line: &'a str, allowed: &[usize]| {
        let word = |&at: &usize| line.get(at..=at).unwrap_or(&line[..0]).trim();
        let mut digits = line.match_indices(|symbol| symbol != ' ');
        digits.all(|(at, _)| allowed.contains(&at)).then(|| columns.iter().map(word).collect())
    };
    let clues = |line| row(line, &columns[1..=size]);
    let inner = rows.iter().map(|line| row(line, &columns));
    [clues(top)].into_iter().chain(inner).chain([clues(bottom)]).collect()
}
