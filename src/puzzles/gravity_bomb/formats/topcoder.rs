//! A board as TopCoder writes it, as bare rows, or as the cells of a spreadsheet.

use super::rows::{self, GAPS, Rows};
use super::{GravityBomb, board_of};
use crate::contract::{Codec, Confidence, Export, Feature, Import, InputText, Parse, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::text::{between, excerpt, fields_with_gaps, list_words, problem_at};

pub(crate) struct Topcoder;

impl Codec for Topcoder {
    type Puzzle = GravityBomb;

    const NAME: &str = "topcoder";
    const TITLE: &str = "format-topcoder";
    const HOLDS: &[Feature] = &[];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "topcoder-no-rows";

    fn parse(text: InputText) -> Vec<Parse<GravityBomb>> {
        if !text.head().contains(['X', 'x', '.', '…']) {
            return Vec::new();
        }
        let mut boards = rows::quoted(text.cleaned);
        let is_bare = boards.is_empty();
        if is_bare {
            boards = rows::bare(text.cleaned);
        }
        let mut taken = rows::take_answers(text.cleaned, &mut boards);
        let count = text.lists.first().filter(|it| it.lone_number() == Some(boards.len()));
        taken.extend(count.map(|count| count.body));
        let Some(confidence) = confidence(text, &boards, is_bare) else { return Vec::new() };
        let joined = joined(text.cleaned, &boards).filter(|_| is_bare);
        let parse = |confidence, boards: Vec<_>| {
            let items = boards.into_iter().map(|board: Rows| (board.source, board)).collect();
            Parse::new(confidence, items, |_, board| read(&board).map(|it| import(it, &board)))
                .taking(taken.clone())
        };
        match joined {
            Some(joined) => vec![
                parse(Confidence::Likely, boards).in_manner(msg!("manner-blocks")),
                parse(Confidence::Possible, vec![joined]).in_manner(msg!("manner-one-board")),
            ],
            None => vec![parse(confidence, boards)],
        }
    }

    fn write(export: Export<GravityBomb>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }
}

/// Rows of dots may also belong to a grid, which has digits in or beside them.
fn confidence(text: InputText, boards: &[Rows], is_bare: bool) -> Option<Confidence> {
    let rows = || boards.iter().flat_map(|board| &board.rows).take(64);
    let has_blocks = rows().any(|row| row.contains(['X', 'x']));
    let digits = rows().flat_map(|row| row.matches(|it: char| it.is_ascii_digit())).take(2).count();
    let has_other_numbers =
        || text.lists.len() > boards.iter().filter(|it| it.size.is_some()).count() + 1;
    match rows().next()? {
        _ if text.is_named || has_blocks && digits < 2 => Some(Confidence::Evident),
        _ if digits > 0 || is_bare && has_other_numbers() => None,
        _ => Some(Confidence::Usual),
    }
}

/// The boards as one, if they are of one width and only blank lines part them.
fn joined<'a>(text: &'a str, boards: &[Rows<'a>]) -> Option<Rows<'a>> {
    let width = |board: &Rows| {
        let row = board.rows[0];
        fields_with_gaps(row).map_or_else(|| row.replace(GAPS, "").len(), Iterator::count)
    };
    let is_part = |pair: &[Rows]| {
        between(text, pair[0].source, pair[1].source).trim().is_empty()
            && pair.iter().all(|board| board.size.is_none() && width(board) == width(&pair[0]))
    };
    let rows = boards.iter().flat_map(|board| board.rows.iter().copied());
    (boards.len() > 1 && boards.windows(2).all(is_part)).then(|| Rows::new(text, rows.collect()))
}

/// A spreadsheet does not show whether the empty cells at its edge belong to the board.
fn import(puzzle: GravityBomb, board: &Rows) -> Import<GravityBomb> {
    let has_margin = || {
        let rows = puzzle.to_rows();
        let ends = [rows.first(), rows.last()];
        ends.iter().flatten().any(|row| !row.contains('X'))
            || rows.iter().all(|row| row.starts_with('.'))
            || rows.iter().all(|row| row.ends_with('.'))
    };
    let is_in_doubt = !board.has_dots() && board.size.is_none() && has_margin();
    let warnings = Vec::from_iter(is_in_doubt.then(|| msg!("topcoder-margin")));
    Import { warnings, ..Import::new(puzzle) }
}

fn read(board: &Rows) -> Result<GravityBomb, Problem> {
    let at = |piece, cause| problem_at(board.source, piece, cause);
    if let Some(row) = board.rows.get(GravityBomb::MAX_SIDE) {
        return Err(at(row, problem!(TooLarge, "fields-too-long", most = GravityBomb::MAX_SIDE)));
    } else if board.is_cut_short {
        return Err(problem!(Syntax, "text-ends-early").at_offset(board.source, usize::MAX));
    }
    let has_dots = board.has_dots();
    let mut plain = Vec::new();
    for row in &board.rows {
        let is_mark = |it: char| GAPS.contains(&it) || "'[]{}()".contains(it);
        plain.push(match fields_with_gaps(row).filter(|_| !has_dots) {
            Some(fields) => fields.map(|cell| if cell.is_empty() { "." } else { cell }).collect(),
            // Spaces may stand for empty cells, or only part the cells.
            None if !has_dots
                && row.contains(' ')
                && !row.contains([',', ';', '\t'])
                && row.trim_end() != board.rows[0].trim_end() =>
            {
                return Err(at(row, problem!(Syntax, "topcoder-spaces")));
            }
            None => row.replace(is_mark, ""),
        });
    }
    let puzzle = board_of(&plain).map_err(|(row, cause)| at(board.rows[row], cause))?;
    let (rows, columns) = (puzzle.rows(), puzzle.columns());
    let Some(size) = board.size else { return Ok(puzzle) };
    let stated: Vec<usize> = list_words(size).filter_map(|word| word.parse().ok()).collect();
    // One number may as well count the boards or number this one.
    if stated.len() == 2 && stated != [rows, columns] && stated != [columns, rows] {
        let cause =
            problem!(Syntax, "topcoder-size", size = excerpt(size), rows = rows, columns = columns);
        return Err(at(size, cause));
    }
    Ok(puzzle)
}

pub(crate) fn write(board: &GravityBomb) -> String {
    format!("{{\"{}\"}}", board.to_rows().join("\", \""))
}
