//! Finding the rows of boards in a text: in quotes, as code has them, or one a line.

use super::symbol::{capital, is_dot};
use crate::text::{
    ARROWS, Label, Unanswered, between, is_integer, list_words, offset_of, spanning,
    without_item_number,
};

pub(super) const GAPS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// The rows of one board.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    pub(super) rows: Vec<&'a str>,
    /// The part of the text that the rows stand in, with their brackets or their size.
    pub(super) source: &'a str,
    /// The line above the rows that gives their number, and perhaps their length.
    pub(super) size: Option<&'a str>,
    pub(super) is_cut_short: bool,
}

impl<'a> Rows<'a> {
    /// Collects `rows`, which are slices of `text`. There must be at least one.
    pub(super) fn new(text: &'a str, rows: Vec<&'a str>) -> Self {
        let source = spanning(text, rows[0], rows[rows.len() - 1]);
        Self { rows, source, size: None, is_cut_short: false }
    }

    pub(super) fn has_dots(&self) -> bool {
        self.rows.iter().any(|row| row.contains(is_dot))
    }
}

fn is_cell(symbol: char, block: char) -> bool {
    is_dot(symbol) || [block, 'X'].contains(&capital(symbol))
}

/// Whether `words` is mostly blocks and dots. A row with a typo thus counts, and is reported rather
/// than skipped.
fn is_row(words: &str, block: char) -> bool {
    let symbols = words.chars().filter(|symbol| !GAPS.contains(symbol)).take(64);
    let cells = symbols.clone().filter(|&it| is_cell(it, block));
    2 * cells.count() > symbols.count()
}

/// The boards written as quoted strings: each run of strings with only commas between them, of
/// which some are rows.
pub(super) fn quoted(text: &str, block: char) -> Vec<Rows<'_>> {
    let in_quotes = |quote| {
        let strings = text.lines().flat_map(move |line| line.split(quote).skip(1).step_by(2));
        let strings: Vec<&str> = strings.collect();
        let is_next = |last: &&str, next: &&str| {
            let gap = between(text, last, next);
            gap.chars().all(|it| it == quote || " \t\n,".contains(it))
                && (gap.contains(',') || gap.matches('\n').count() < 2)
        };
        let runs =
            strings.chunk_by(is_next).filter(|run| run.iter().any(|string| is_row(string, block)));
        runs.map(|run| in_brackets(text, run)).collect::<Vec<_>>()
    };
    let boards = ['"', '\''].into_iter().map(in_quotes).find(|boards| !boards.is_empty());
    let boards = boards.unwrap_or_default();
    let is_cells = |board: &Rows| board.rows.iter().all(|row| row.chars().nth(1).is_none());
    // A spreadsheet quotes each cell by itself, and so does a matrix of characters.
    let is_inner = |last: &Rows, next: &Rows| {
        let gap = between(text, last.source, next.source);
        is_cells(last) && is_cells(next) && gap.trim() == ","
    };
    let is_bare = |board: &Rows| is_cells(board) && board.source.starts_with(['"', '\'']);
    let joined =
        boards.chunk_by(is_inner).filter(|group| !is_bare(&group[0])).map(|group| match group {
            [only] => only.clone(),
            _ => Rows::new(text, group.iter().map(|row| row.source).collect()),
        });
    joined.collect()
}

/// The strings as a board, with their quotes and any brackets round them.
fn in_brackets<'a>(text: &'a str, strings: &[&'a str]) -> Rows<'a> {
    let board = Rows::new(text, strings.to_vec());
    let start = offset_of(text, board.source) - 1;
    let after = &text[start + 1 + board.source.len()..];
    let after = after.strip_prefix(['"', '\'']).unwrap_or(after);
    let opened = text[..start].trim_end().strip_suffix(['{', '[', '(']);
    let closed =
        opened.and(after.trim_start_matches([' ', '\t', '\n', ',']).strip_prefix(['}', ']', ')']));
    let source = &text[opened.map_or(start, str::len)..text.len() - closed.unwrap_or(after).len()];
    let is_call = source.starts_with('(');
    Rows { source, is_cut_short: opened.is_some() && closed.is_none() && !is_call, ..board }
}

/// The boards written as plain lines: each block of lines that are rows, with the mistyped rows
/// among them and the size above them.
pub(super) fn bare(text: &str, block: char) -> Vec<Rows<'_>> {
    let has_dots = text.lines().any(|line| is_row(line, block) && line.contains(is_dot));
    // With no dots, a spreadsheet's line of delimiters is a row of empty cells.
    let is_empty_row = |line: &str| !has_dots && line.contains(['\t', ',', ';']);
    let is_filled = |line: &&str| !line.trim_matches(GAPS).is_empty() || is_empty_row(line);
    let lines: Vec<&str> = text.lines().filter(is_filled).collect();
    let breaks = |last: &str, next: &str| between(text, last, next).matches('\n').count();
    // Some programs put a blank line after every line.
    let spacing = lines.windows(2).map(|it| breaks(it[0], it[1])).min().unwrap_or(1);
    let is_part =
        |line: &str| is_row(line, block) || is_slip(line) || line.trim_matches(GAPS).is_empty();
    let is_next =
        |last: &&str, next: &&str| breaks(last, next) == spacing && is_part(last) && is_part(next);
    let (mut boards, mut above) = (Vec::new(), None::<&str>);
    for run in lines.chunk_by(is_next) {
        if run.iter().any(|line| is_row(line, block)) {
            let size = above.filter(|line| is_size(line));
            let first = above.filter(|line| breaks(line, run[0]) == spacing);
            let first = first.and_then(|line| row_beside_words(line, run[0], block));
            let board = Rows::new(text, first.into_iter().chain(run.iter().copied()).collect());
            boards.push(Rows {
                size,
                source: spanning(text, size.unwrap_or(board.source), board.source),
                ..board
            });
        }
        above = run.last().copied();
    }
    boards
}

/// The cells in a line such as `Input: X.X`, if they are as many as those of the `next` row.
fn row_beside_words<'a>(line: &'a str, next: &str, block: char) -> Option<&'a str> {
    let width = |row: &str| row.chars().filter(|it| !GAPS.contains(it)).count();
    let mut words = list_words(line).filter(|word| word.chars().all(|it| is_cell(it, block)));
    let first = words.next()?;
    let row = spanning(line, first, words.last().unwrap_or(first));
    // A title may end in an ellipsis.
    let lead = line[..offset_of(line, row)].trim_end_matches(' ');
    let is_meant = !row.chars().all(is_dot) || lead.ends_with([':', '=', '\t', ',', ';']);
    (is_meant && width(row) > 1 && width(row) == width(next)).then_some(row)
}

/// Whether a line that is no row is more like a mistyped one than like a title.
fn is_slip(line: &str) -> bool {
    let word = line.trim();
    let is_lettering =
        |symbol: char| symbol.is_whitespace() || symbol.is_lowercase() && !"xo".contains(symbol);
    let is_drawn = word.contains(['X', 'x', '.']) || word.chars().all(|it| "Oo#*_".contains(it));
    is_drawn && !word.contains(is_lettering) && !without_item_number(word).is_empty()
}

fn is_size(line: &str) -> bool {
    list_words(line).all(is_integer) && (1..=2).contains(&list_words(line).take(3).count())
}

/// Leaves the boards that are puzzles, and returns the parts of the text that give answers.
pub(super) fn take_answers<'a>(text: &'a str, boards: &mut Vec<Rows<'a>>) -> Vec<&'a str> {
    let leads = boards.windows(2).map(|pair| between(text, pair[0].source, pair[1].source));
    let leads: Vec<(&str, Label)> =
        [&text[..0]].into_iter().chain(leads).map(|it| (it, Label::before(it))).collect();
    let (mut answers, mut unanswered) = (Vec::new(), Unanswered::default());
    let mut all = std::mem::take(boards).into_iter();
    for section in leads.chunk_by(|_, (_, label)| label.is_empty()) {
        let (lead, name) = section[0];
        let is_named = name.is_answer();
        let is_heading = is_named
            && unanswered.settle(section.len())
            && lead.trim_end_matches(' ').ends_with('\n');
        for (index, (&(lead, label), board)) in section.iter().zip(&mut all).enumerate() {
            let follows_arrow = ARROWS.contains(&lead.trim_matches([' ', '\n', ')']));
            if is_heading || is_named && index == 0 || follows_arrow {
                answers.push(spanning(text, label.0, board.source));
            } else {
                unanswered.add(1);
                boards.push(board);
            }
        }
    }
    answers
}
