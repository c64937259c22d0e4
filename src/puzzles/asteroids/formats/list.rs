//! A list of asteroids as people type it.

use std::num::ParseIntError;
use std::ops::Range;

use super::column::Column;
use super::questions::{questions, split_off_answers};
use super::{Asteroids, likely_clues, named_numbers, row};
use crate::contract::{Codec, Confidence, Feature, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::text::{
    Case, Form, List, between, cases, clean, excerpt, is_blank, is_wrapped, list_words,
    numbers_left_out, problem_at, spanning, values,
};

/// LeetCode's array, from a statement or from code.
pub(crate) struct Leetcode;

impl Codec for Leetcode {
    type Puzzle = Asteroids;

    const NAME: &str = "leetcode";
    const TITLE: &str = "format-leetcode";
    const HOLDS: &[Feature] = &[];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "list-none";

    fn parse(text: InputText) -> Vec<Parse<Asteroids>> {
        let lists = questions(text);
        if lists.is_empty() {
            return Vec::new();
        }
        let is_said = text.is_named || text.mentions(&["asteroid", "астероид"]);
        if !is_said && let Some(clues) = likely_clues::find(text, &lists) {
            let problem = numbers_left_out(text.cleaned, clues);
            return vec![Parse::failed(Confidence::LastResort, text.cleaned, problem)];
        }
        let is_evident =
            is_said || lists.iter().any(|list| list.is_signed() || list.words().nth(64).is_some());
        // Rows with empty cells and nothing negative are more likely a grid with a slip in its
        // frame.
        let has_gaps = |list: &&List| values(list.body).any(str::is_empty);
        if let Some(row) = lists.iter().skip(1).filter(|_| !is_evident).find(has_gaps) {
            let problem = numbers_left_out(text.cleaned, row.body);
            return vec![Parse::failed(Confidence::LastResort, text.cleaned, problem)];
        }
        let above_column = named_numbers::above_column(text.cleaned, text.lists, &lists);
        let mut parses = match above_column.filter(|_| Column::of(text.cleaned, &lists).is_some()) {
            Some(number) => {
                let problem = named_numbers::refusal(text.cleaned, number);
                vec![Parse::failed(Confidence::Possible, text.cleaned, problem)]
            }
            None => layouts(text.cleaned, &lists),
        };
        let is_alone = parses.len() == 1;
        for (index, parse) in parses.iter_mut().enumerate() {
            parse.confidence = match (is_evident, index) {
                (true, 0) if is_alone => Confidence::Evident,
                (true, 0) => Confidence::Likely,
                (true, _) => Confidence::Possible,
                (false, _) => Confidence::LastResort,
            };
            let is_array = |it: &List| {
                it.form == Form::Bracketed && !could_be_clues(it.words().map(str::parse))
            };
            if !is_evident && !lists.iter().all(is_array) {
                parse.warning.get_or_insert(msg!("asteroids-unsigned"));
            }
        }
        parses.truncate(if is_evident { usize::MAX } else { 1 });
        parses
    }

    fn write(export: WriterInput<Asteroids>) -> Result<String, Message> {
        let values = export.puzzle.values();
        let name =
            if could_be_clues(values.iter().map(|&it| Ok(it))) { "asteroids = " } else { "" };
        Ok(format!("{name}{}", write(values)))
    }
}

fn could_be_clues(mut values: impl Iterator<Item = Result<i32, ParseIntError>> + Clone) -> bool {
    values.clone().nth(8).is_some() && values.all(|it| it.is_ok_and(|it| (1..=16).contains(&it)))
}

/// Each way to take the lists, the likeliest first.
fn layouts<'a>(text: &'a str, lists: &[List<'a>]) -> Vec<Parse<'a, Asteroids>> {
    // Under its count, "-5,3" is two asteroids and no fraction.
    let is_counted = || cases(text, lists, 1).0.iter().all(Case::is_counted);
    if let Some(column) = Column::of(text, lists).filter(|it| it.is_sound() || !is_counted()) {
        let mut parses = as_column(text, lists, &column);
        let has_rows = || lists.iter().any(|list| list.count() > 1);
        if !column.is_headed && column.is_sound() && has_rows() {
            parses.extend(as_rows(text, lists));
        }
        return parses;
    }
    let mut parses = as_rows(text, lists);
    if lists.iter().any(List::is_signed)
        && let Some([puzzles, answers]) = split_off_answers(lists)
        && let Some(parse) = as_rows(text, &puzzles).into_iter().next()
    {
        let answers = answers.iter().map(|list| list.source(text));
        parses.insert(0, parse.taking(answers).in_manner(msg!("manner-without-answers")));
    }
    parses
}

/// Parses the lists as a row each, or as one row that was wrapped; the likelier parse first.
fn as_rows<'a>(text: &'a str, lists: &[List<'a>]) -> Vec<Parse<'a, Asteroids>> {
    let are_numbered = named_numbers::count_the_rows(text, lists);
    let parse = |cases: Vec<Case<'a>>| {
        let items = cases.into_iter().map(|case| (case.source, case)).collect();
        Parse::new(Confidence::Possible, items, move |source, case| {
            case.check()?;
            match case.lists[..] {
                [list] if list.form == Form::Bulleted => row::read(source, list.words()),
                [list] if are_numbered => row::read(source, values(list.body).skip(1)),
                [list] if let Some(number) = named_numbers::in_first_cell(text, &list) => {
                    Err(named_numbers::refusal(source, number))
                }
                _ => row::read(source, case.lists.iter().flat_map(|list| values(list.body))),
            }
        })
    };
    let (each, count) = cases(text, lists, 1);
    let is_wrapped = !each.iter().all(Case::is_counted) && is_wrapped(lists);
    let mut parses = Vec::from_iter((!each.is_empty()).then(|| parse(each).taking(count)));
    if let ([full @ .., last], true) = (lists, is_wrapped) {
        let joined = parse(vec![Case::joining(text, lists)]).in_manner(msg!("manner-one-list"));
        let commas = |list: &List| list.body.matches(',').count();
        let goes_on = full.iter().all(|list| list.body.ends_with(','));
        // A spreadsheet pads its shorter rows with commas, to one length.
        if goes_on && full.iter().any(|list| commas(list) != commas(last)) {
            return vec![joined];
        }
        let is_likelier = goes_on || full[0].words().count() > last.words().count().max(7);
        parses.insert(usize::from(!is_likelier), joined);
    }
    parses
}

/// Parses a column as one row, as a row for each block of lines, or as one row with its count on
/// top; the likelier parse first.
fn as_column<'a>(
    text: &'a str,
    lists: &[List<'a>],
    column: &Column<'a>,
) -> Vec<Parse<'a, Asteroids>> {
    let warning = column.is_numbered.then(|| msg!("asteroids-numbered"));
    let parse = |ranges: Vec<Range<usize>>, manner| {
        let item = |it: Range<usize>| {
            (
                spanning(text, lists[it.start].body, lists[it.end - 1].body),
                column.cells[it].to_vec(),
            )
        };
        let read = |source, cells: Vec<&str>| row::read(source, cells.into_iter());
        let parse = Parse::new(Confidence::Possible, ranges.into_iter().map(item).collect(), read);
        parse.in_manner(manner).warning(warning.clone())
    };
    let whole_column = |first| {
        let mut parse = parse(
            Vec::from_iter(Some(first..lists.len())),
            msg!("manner-column", counted = first > 0),
        );
        // A word between two of its numbers is not accounted for.
        parse.taken = lists.iter().map(|list| list.body).collect();
        parse
    };
    if let Some(word) = stray_cell(text, lists) {
        let cause = problem!(Syntax, "text-not-number", found = excerpt(word));
        return vec![Parse::failed(Confidence::Possible, text, problem_at(text, word, cause))];
    }
    let mut parses = vec![whole_column(0)];
    let starts = (0..lists.len()).filter(|&at| at == 0 || !lists[at].continues);
    let blocks: Vec<Range<usize>> = starts
        .clone()
        .zip(starts.skip(1).chain([lists.len()]))
        .map(|(start, end)| start..end)
        .collect();
    if blocks.len() > 1 && blocks.iter().all(|block| block.len() > 1) {
        let has_titles = lists[1..].iter().any(|list| !list.label.is_empty());
        parses.insert(usize::from(!has_titles), parse(blocks, msg!("manner-blocks")));
    } else if lists[0].label.is_empty()
        && lists.len() > 2
        && lists[0].lone_number() == Some(lists.len() - 1)
    {
        parses.push(whole_column(1));
    }
    parses
}

/// A cell of the column with no number: a mark such as "?", or a word that is no block's title.
fn stray_cell<'a>(text: &'a str, lists: &[List<'a>]) -> Option<&'a str> {
    let mut gaps = lists.windows(2).map(|pair| between(text, pair[0].body, pair[1].body));
    let mark =
        gaps.find_map(|gap| list_words(gap).next().filter(|&it| is_blank(it) && it == gap.trim()));
    let has_lone_number = || lists.chunk_by(|_, next| next.continues).any(|block| block.len() == 1);
    let word = lists[1..].iter().map(|list| list.label.0).find(|label| !label.is_empty());
    mark.or(word.filter(|_| has_lone_number()))
}

/// Reads numbers between commas, semicolons or spaces, in any brackets or none.
pub(crate) fn parse_list(typed: &str) -> Result<Asteroids, Problem> {
    let text = clean(typed);
    Ok(row::read(&text, values(&text))?.puzzle)
}

/// The values as LeetCode writes an array, such as `[5,10,-5]`.
pub(crate) fn write(values: &[i32]) -> String {
    format!("[{}]", values.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
}
