//! A board as TopCoder writes it, or as bare rows.

use super::{GravityBomb, board_of};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, Problem, problem};
use crate::text::{before_answer, offset_of, problem_at};

const GAPS: [char; 4] = [' ', '\t', ',', ';'];

pub(crate) struct Topcoder;

impl Codec for Topcoder {
    type Puzzle = GravityBomb;

    const NAME: &str = "topcoder";
    const TITLE: &str = "format-topcoder";
    const HOLDS: &[Feature] = &[];
    const RECOGNISER: Recogniser =
        Recogniser::BySign(Sign::Symbols, |text| recognises(text.head()));

    fn read(text: InputText) -> Result<Vec<Import<GravityBomb>>, Problem> {
        Ok(vec![Import::new(read(text.cleaned)?)])
    }

    fn write(export: Export<GravityBomb>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }
}

/// Whether it is mostly blocks and dots. A slip of the finger is then reported, not skipped.
fn is_row(words: &str) -> bool {
    let symbols = words.chars().filter(|symbol| !GAPS.contains(symbol)).take(64);
    let cells = symbols.clone().filter(|symbol| matches!(symbol, 'X' | 'x' | '.' | '…'));
    2 * cells.count() > symbols.count()
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let question = before_answer(text);
    let quote = ['"', '\''].into_iter().find_map(|quote| {
        let first = question.split(quote).skip(1).find(|row| is_row(row) && !row.contains('\n'))?;
        // A spreadsheet quotes each cell by itself.
        let is_cell = first.chars().count() == 1 && !question.contains(['{', '[', '(']);
        (!is_cell).then_some((quote, offset_of(question, first)))
    });
    let rows: Box<dyn Iterator<Item = &str>> = match quote {
        Some((quote, start)) => {
            let literal = question[start..].split(['}', ']', ')']).next().unwrap_or_default();
            Box::new(literal.split(quote).step_by(2))
        }
        None => {
            let is_bare_row = |line: &&str| is_row(&line.replace('"', ""));
            let last = question.lines().rfind(is_bare_row).unwrap_or(&question[..0]);
            let lines = question[..offset_of(question, last) + last.len()].lines();
            let rows = lines.skip_while(move |line| !is_bare_row(line));
            Box::new(rows.filter(|line| !line.trim_matches(GAPS).is_empty()))
        }
    };
    rows
}

/// A row of dots may also belong to a grid, which has digits beside it.
fn recognises(text: &str) -> bool {
    let has_digit = |line: &str| line.contains(|symbol: char| symbol.is_ascii_digit());
    let is_clues =
        |line: &str| has_digit(line) && !line.contains(|it: char| it.is_alphabetic() || it == ')');
    let mut first_rows = rows(text).take(20).peekable();
    first_rows.peek().is_some()
        && (first_rows.any(|row| row.contains(['X', 'x'])) || !text.lines().take(100).any(is_clues))
}

fn read(text: &str) -> Result<GravityBomb, Problem> {
    let rows: Vec<&str> = rows(text).take(GravityBomb::MAX_SIDE + 1).collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(problem!(Syntax, "topcoder-no-rows"));
    };
    if rows.len() > GravityBomb::MAX_SIDE {
        return Err(problem_at(
            text,
            last,
            problem!(TooLarge, "fields-too-long", most = GravityBomb::MAX_SIDE),
        ));
    }
    let (before, after) =
        (&text[..offset_of(text, first)], &text[offset_of(text, last) + last.len()..]);
    let is_opened = before.trim_end_matches(['"', '\'', ' ', '\n', '\t']).ends_with(['{', '[']);
    if is_opened && !after.contains(['}', ']']) {
        return Err(problem!(Syntax, "text-ends-early").at_offset(text, text.trim_end().len()));
    }
    let cells = |row: &&str| row.replace(|symbol| GAPS.contains(&symbol) || symbol == '"', "");
    let plain: Vec<String> = rows.iter().map(cells).collect();
    board_of(&plain).map_err(|(row, cause)| problem_at(text, rows[row], cause))
}

pub(crate) fn write(board: &GravityBomb) -> String {
    format!("{{\"{}\"}}", board.to_rows().join("\", \""))
}
