//! Grids framed by their clues, as people type them, copy them from a spreadsheet or write them in code.

use std::collections::HashSet;

use super::features::{ABSENT_CLUES, GIVENS, LARGE_CLUES, PARKS, variant};
use super::frame::{self, Framed};
use super::table::{self, Table, is_ruling, is_title};
use super::{
    WordReader, digits, has_one_solution, is_finished, side_clues, stray_numbers, towers_copy,
};
use crate::contract::{
    Codec, Confidence, Feature, Import, InputText, MAX_PUZZLES, Parse, Sign, WriterInput,
};
use crate::engine::{Message, Order, Problem, msg, problem};
use crate::skyscrapers::model::{PARK, Side, Site, Skyscrapers, Variant, symbol_of};
use crate::text::{Case, Form, Label, List, is_integer, spanning};

/// The most lines tried as one grid. It is more than the largest grid takes, even double-spaced.
const MOST_LINES: usize = 80;
/// How many blocks of lines may fail to be a grid before a text with none is given up.
const FIRST_BLOCKS: usize = 3;
/// How many grids are tried in looking for one with a single solution.
const SEARCHED: usize = 8;

/// The puzzles that some lines can stand for.
type Fits = Result<Framed, Problem>;

pub(crate) struct FramedGrid;

impl Codec for FramedGrid {
    type Puzzle = Skyscrapers;

    const NAME: &str = "grid";
    const TITLE: &str = "format-grid";
    const HOLDS: &[Feature] = &[PARKS, variant(Variant::Sums), LARGE_CLUES, GIVENS, ABSENT_CLUES];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "grid-not-square";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        let (mut grids, mut answers) = (in_brackets(text), Vec::new());
        if grids.iter().all(|(_, fits)| fits.is_err()) {
            let typed = in_lines(text.cleaned, &mut answers);
            if grids.is_empty() || typed.iter().any(|(_, fits)| fits.is_ok()) {
                grids = typed;
            }
        }
        if grids.iter().all(|(_, fits)| fits.is_err()) {
            return Vec::from_iter(refusal(text, grids));
        }
        // Beside a real puzzle, a block may be another with a slip. Beside a mere square of
        // numbers, it is more likely the clues, and the square their givens.
        let has_faulty = grids.iter().any(|(_, fits)| fits.is_err());
        let imports = grids.iter().flat_map(|(_, fits)| fits).flat_map(|it| &it.imports);
        let are_puzzles = has_faulty && imports.take(SEARCHED).any(has_one_solution);
        grids.retain(|(source, fits)| fits.is_ok() || are_puzzles && may_be_faulty_grid(source));
        answers.extend(take_solutions(&mut grids));
        parses(grids).into_iter().map(|parse| parse.taking(answers.clone())).collect()
    }

    fn missed(text: &str, left_out: &str) -> Option<Problem> {
        stray_numbers::refusal(text, left_out)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }

    /// Names what the layout cannot state, since it says nothing of heights or sums.
    fn left_unsaid(puzzle: &Skyscrapers) -> Option<Message> {
        Some(if puzzle.parks() > 0 { msg!("out-parks") } else { msg!("out-this-puzzle") })
    }
}

/// Whether a block that could not be read may still be meant as a grid. A finished square beside a
/// grid is its solution, and four lines are too few for a frame.
fn may_be_faulty_grid(source: &str) -> bool {
    !is_finished(source) && source.lines().filter(|line| has_content(line)).nth(4).is_some()
}

/// Takes out the grids that are an earlier one filled in, and returns their sources.
fn take_solutions<'a>(grids: &mut Vec<(&'a str, Fits)>) -> Vec<&'a str> {
    let mut unsolved = HashSet::new();
    let solutions = grids.extract_if(.., |(_, fits)| {
        let Ok([Import { puzzle, .. }]) = fits.as_ref().map(|it| &it.imports[..]) else {
            return false;
        };
        let clues = Side::ALL.map(|side| side_clues(puzzle, side));
        if puzzle.size() > 2 && puzzle.givens().count() == usize::from(puzzle.size()).pow(2) {
            return unsolved.contains(&clues);
        }
        unsolved.insert(clues);
        false
    });
    solutions.map(|(source, _)| source).collect()
}

/// The parses of the grids. A lone grid has one for each way to frame it. Among several grids, each
/// must have only one way.
fn parses(mut grids: Vec<(&str, Fits)>) -> Vec<Parse<'_, Skyscrapers>> {
    let is_sure =
        |fits: &Framed| !fits.is_guessed && fits.imports.iter().any(|it| it.puzzle.size() > 2);
    // With no number, it may as well be a board.
    let numbered = grids.iter().filter(|(source, _)| source.contains(char::is_numeric));
    let is_evident = numbered.flat_map(|(_, fits)| fits).any(is_sure);
    let confidence = if is_evident { Confidence::Evident } else { Confidence::Usual };
    if let [(source, Ok(fits))] = &mut grids[..] {
        let parse = |import| Parse::new(confidence, vec![(*source, import)], |_, it| Ok(it));
        return fits.imports.drain(..).map(parse).collect();
    }
    vec![Parse::new(confidence, grids, |_, fits| match <[_; 1]>::try_from(fits?.imports) {
        Ok([only]) => Ok(only),
        Err(_) => Err(problem!(Ambiguous, "grid-unaligned")),
    })]
}

/// What is wrong with the first block of lines, unless that is no grid at all.
fn refusal<'a>(text: InputText, grids: Vec<(&'a str, Fits)>) -> Option<Parse<'a, Skyscrapers>> {
    let (source, problem) =
        grids.into_iter().find_map(|(source, fits)| Some((source, fits.err()?)))?;
    if is_finished(source) {
        // After a list of clues, it is their solution.
        let is_first = text
            .input_lists()
            .next()
            .is_none_or(|it| it.body.as_ptr() >= source.as_ptr() || it.words().nth(11).is_none());
        let cause = problem!(InvalidPuzzle, "grid-finished");
        return is_first.then(|| Parse::failed(Confidence::Evident, source, cause));
    }
    let rows = || source.lines().map(|line| table::words(line).count()).filter(|&it| it > 0);
    let is_column =
        rows().all(|count| count == 1) && source.lines().flat_map(table::words).all(is_integer);
    let is_code = text.input_lists().any(|it| it.form != Form::Line) && !source.contains('|');
    let is_square = rows().count() > 4 && rows().all(|count| count == rows().count());
    let problem = if is_square && problem.place().is_none() {
        problem!(Syntax, "grid-no-frame")
    } else {
        problem
    };
    // Once the words are in a table, only one that is read within a frame has a place.
    let is_table = || table::read(WordReader(source), &Vec::from_iter(source.lines())).is_ok();
    let is_framed = problem.place().is_some() && (source.contains(['[', '"', '\'']) || is_table());
    let is_grid = text.is_named || is_square || !is_column && (is_framed || !is_code);
    is_grid.then(|| Parse::failed(Confidence::Usual, source, problem))
}

/// The square matrices of a program or of JSON.
fn in_brackets(text: InputText<'_>) -> Vec<(&str, Fits)> {
    let is_square = |rows: &&[List]| {
        let is_row = |it: &List| it.form == Form::Bracketed && it.words().count() == rows.len();
        rows.len() > 4 && !rows[0].is_answer && rows.iter().all(is_row)
    };
    let matrices = text.lists.chunk_by(|_, next| next.continues).filter(is_square);
    let grids = matrices.take(MAX_PUZZLES + 1).map(|rows| {
        let source = Case::joining(text.cleaned, rows).source;
        let table: Table = rows.iter().map(|row| row.words().collect()).collect();
        (source, frame::puzzles(WordReader(source), &table, false))
    });
    let mut grids: Vec<_> = grids.collect();
    grids.extend(text.cleaned.lines().filter_map(in_strings).take(MAX_PUZZLES + 1));
    grids.order_by_key(|(source, _)| source.as_ptr());
    grids
}

/// A line of a program that lists a grid's rows as strings, with a symbol for each place.
fn in_strings(line: &str) -> Option<(&str, Fits)> {
    let strings = || line.split(['"', '\'']).skip(1).step_by(2);
    let side = strings().next()?.len();
    let rows: Vec<&str> = strings().take(MOST_LINES).collect();
    let is_row = |row: &&str| row.len() == side && !row.contains(char::is_alphabetic);
    let has_digits = line.contains(char::is_numeric);
    (side > 4 && rows.len() == side && has_digits && rows.iter().all(is_row)).then(|| {
        let source = spanning(line, rows[0], rows[side - 1]);
        let table = rows.iter().map(|row| digits(row).collect()).collect();
        (source, frame::puzzles(WordReader(source), &table, false))
    })
}

/// The grids between the titles of the text. A grid whose title names an answer goes to `answers`.
fn in_lines<'a>(text: &'a str, answers: &mut Vec<&'a str>) -> Vec<(&'a str, Fits)> {
    let mut lines = text.lines().filter(|line| !is_ruling(line)).peekable();
    let (mut grids, mut has_grid, mut last_length) = (Vec::new(), false, 0);
    let (mut window, mut title) = (Vec::new(), None);
    while grids.len() <= MAX_PUZZLES && (has_grid || grids.len() < FIRST_BLOCKS) {
        while let Some(line) = lines.next_if(|line| window.len() < MOST_LINES && !is_title(line)) {
            window.push(line);
        }
        if !window.iter().any(|line| has_content(line)) {
            window.clear();
            title = lines.next_if(|line| is_title(line)).or(title);
            if lines.peek().is_none() {
                break;
            }
            continue;
        }
        let (length, source, fits) = first_grid(text, &window, last_length);
        let is_block = window.drain(..length).filter(|line| has_content(line)).count() > 2;
        match title.take().filter(|title| has_grid && Label::before(title).is_answer()) {
            Some(title) => answers.push(spanning(text, title, source)),
            None if fits.is_ok() => {
                (has_grid, last_length) = (true, length);
                grids.push((source, fits));
            }
            None => grids.extend(is_block.then_some((source, fits))),
        }
    }
    grids
}

fn has_content(line: &str) -> bool {
    line.contains(|it: char| it.is_alphanumeric() || ".-_*?".contains(it))
}

/// How many of the lines make the first grid, their source, and what they can stand for.
///
/// A grid may have blank lines inside, and the next may follow with none between. So it is tried up
/// to each blank line, the furthest first, and only then up to other lines.
fn first_grid<'a>(text: &'a str, lines: &[&'a str], usual: usize) -> (usize, &'a str, Fits) {
    let attempt = |length: usize, may_guess| {
        let source = spanning(text, lines[0], lines[length - 1]);
        (length, source, read(WordReader(source), &lines[..length], may_guess))
    };
    let is_blank = |at: usize| lines.get(at).is_none_or(|line| line.is_empty());
    let start = lines.iter().position(|line| has_content(line)).unwrap_or(0);
    let ends: Vec<usize> =
        (start + 1..=lines.len()).filter(|&at| is_blank(at) && !is_blank(at - 1)).collect();
    let block = ends.first().copied().unwrap_or(lines.len());
    let is_whole = lines.len() < MOST_LINES;
    // In a long run of grids, the next is most likely as long as the last.
    let likeliest = Some(if is_whole { lines.len() } else { usual })
        .filter(|it| (1..=lines.len()).contains(it));
    let lengths =
        likeliest.into_iter().chain(ends.iter().rev().copied()).chain((start + 3..block).rev());
    let exact = lengths.map(|length| attempt(length, false)).find(|(.., fits)| fits.is_ok());
    exact.unwrap_or_else(|| match attempt(lines.len(), true) {
        whole if whole.2.is_ok() || lines[start..block].len() < 3 && is_whole && ends.len() > 2 => {
            whole
        }
        _ => attempt(block, true),
    })
}

fn read(reader: WordReader, lines: &[&str], may_guess: bool) -> Fits {
    if let Some(table) = towers_copy::table(lines) {
        return frame::puzzles(reader, &table, false);
    }
    let plain = |lines| frame::puzzles(reader, &table::read(reader, lines)?, may_guess);
    let start = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let after_size = || {
        let mut words = table::words(lines[start]).map(|word| word.parse::<u8>().ok());
        let size = words.next()?.filter(|&size| words.all(|other| other == Some(size)))?;
        let fits = plain(&lines[start + 1..]).ok()?;
        let is_size = lines[start].starts_with(char::is_numeric) && lines[start].len() < 6;
        Some(fits).filter(|fits| is_size && fits.imports.iter().all(|it| it.puzzle.size() == size))
    };
    plain(lines).or_else(|problem| after_size().ok_or(problem))
}

fn write(puzzle: &Skyscrapers) -> String {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size()) + 2);
    let word = |site: Site| match (site, puzzle.value_of(site)) {
        (_, None) => ".".to_owned(),
        (Site::Cell(_), Some(0)) => symbol_of(PARK),
        (_, Some(value)) => value.to_string(),
    };
    let width = Site::all(size).map(|site| word(site).len()).max().unwrap_or(1);
    let line = |row| {
        let words =
            (0..side).map(|column| Site::in_frame(row, column, size).map(word).unwrap_or_default());
        words
            .map(|word| format!("{word:>width$}"))
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end()
            .to_owned()
    };
    (0..side).map(line).collect::<Vec<_>>().join("\n")
}
