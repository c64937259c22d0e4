//! A list of asteroids as people type it.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::Range;

use super::Asteroids;
use super::column::{Column, ungrouped};
use crate::contract::{Codec, Confidence, Export, Feature, Import, InputText, Parse, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::text::{
    Case, Form, List, between, cases, clean, excerpt, is_integer, is_wrapped, list_words,
    problem_at, spanning, whole,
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
        let mut parses = Vec::new();
        let column = Column::of(&lists);
        if let Some(column) = &column {
            parses = as_column(text.cleaned, &lists, column);
        }
        if column.is_none_or(|column| column.is_numbered || column.has_thousands) {
            parses.extend(as_rows(text.cleaned, &lists));
        }
        let is_evident = text.is_named
            || text.mentions(&["asteroid", "астероид"])
            || lists.iter().any(|list| is_signed(list) || list.words().nth(64).is_some());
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

    fn write(export: Export<Asteroids>) -> Result<String, Message> {
        let values = export.puzzle.values();
        let name =
            if could_be_clues(values.iter().map(|&it| Ok(it))) { "asteroids = " } else { "" };
        Ok(format!("{name}{}", write(values)))
    }
}

fn could_be_clues(mut values: impl Iterator<Item = Result<i32, ParseIntError>> + Clone) -> bool {
    values.clone().nth(8).is_some() && values.all(|it| it.is_ok_and(|it| (1..=16).contains(&it)))
}

fn is_signed(list: &List) -> bool {
    list.words().any(|word| word.starts_with('-') && is_integer(word))
}

/// The lists that may be asteroids or their counts: no answers, and no dates or scores among words.
fn questions(text: InputText<'_>) -> Vec<List<'_>> {
    let is_plain =
        |list: &List| list.form != Form::Run || is_signed(list) && list.words().nth(1).is_some();
    let name = |list: &List| list.label.words().next();
    let model = text.questions().find(|list| is_plain(list) && list.lone_number().is_none());
    let has_lines = text.questions().any(|list| list.form == Form::Line);
    let is_wanted = |(list, next): (&List, Option<&List>)| match (list.words().nth(1), model) {
        _ if is_plain(list) => true,
        (None, _) => next.is_some_and(|it| {
            it.lone_number().is_none() && list.lone_number() == Some(it.words().count())
        }),
        (Some(_), Some(model)) => name(list) == name(&model) || list.label.has_any(&["asteroids"]),
        (Some(_), None) => !has_lines,
    };
    let all: Vec<List> = text.questions().collect();
    let mut lists: Vec<List> = Vec::new();
    for (index, list) in all.iter().enumerate().filter(|&(at, it)| is_wanted((it, all.get(at + 1))))
    {
        // A test gives the answer beside the question, before it or after it.
        let is_beside =
            |other: &&List| !between(text.cleaned, other.body, list.body).contains('\n');
        match lists.last().filter(|_| index > 0).filter(is_beside) {
            Some(other) if answers(list, other) => {}
            Some(other) if answers(other, list) && !list.label.is_empty() => {
                drop(lists.splice(lists.len() - 1.., [*list]))
            }
            _ => lists.push(*list),
        }
    }
    lists
}

fn answers(answer: &List, question: &List) -> bool {
    let row = |list: &List| list.words().map(|it| it.parse().ok()).collect::<Option<Vec<i32>>>();
    let survivors = || Some(Asteroids::new(row(question)?).ok()?.solve());
    answer.form == Form::Bracketed && row(answer).is_some_and(|row| survivors() == Some(row))
}

/// A list a line, or one list that was wrapped; the likelier first.
fn as_rows<'a>(text: &'a str, lists: &[List<'a>]) -> Vec<Parse<'a, Asteroids>> {
    let parse = |cases: Vec<Case<'a>>| {
        let items = cases.into_iter().map(|case| (case.source, case)).collect();
        Parse::new(Confidence::Possible, items, |source, case| {
            case.check()?;
            row_of(source, case.words()).map(Import::new)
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

/// One column, or one for each block of lines, or one with its count on top; the likelier first.
fn as_column<'a>(
    text: &'a str,
    lists: &[List<'a>],
    column: &Column<'a>,
) -> Vec<Parse<'a, Asteroids>> {
    let warning = match (column.is_numbered, column.has_thousands) {
        (true, _) => Some(msg!("asteroids-numbered")),
        (_, true) => Some(msg!("asteroids-thousands")),
        _ => None,
    };
    let parse = |ranges: Vec<Range<usize>>, manner| {
        let item = |it: Range<usize>| {
            (
                spanning(text, lists[it.start].body, lists[it.end - 1].body),
                column.cells[it].to_vec(),
            )
        };
        let read = |source, cells: Vec<&str>| row_of(source, cells.into_iter()).map(Import::new);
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
    if let Some(word) = lists[1..].iter().map(|list| list.label).find(|label| !label.is_empty())
        && lists.chunk_by(|_, next| next.continues).any(|block| block.len() == 1)
    {
        let cause = problem!(Syntax, "text-not-number", found = excerpt(word.0));
        return vec![Parse::failed(Confidence::Possible, text, problem_at(text, word.0, cause))];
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

/// Reads numbers between commas, semicolons or spaces, in any brackets or none.
pub(crate) fn parse_list(typed: &str) -> Result<Asteroids, Problem> {
    let text = clean(typed);
    row_of(&text, list_words(&text))
}

/// As LeetCode writes it.
pub(crate) fn write(values: &[i32]) -> String {
    format!("[{}]", values.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
}

/// The row with these values, which are slices of the text.
fn row_of<'a>(text: &str, words: impl Iterator<Item = &'a str>) -> Result<Asteroids, Problem> {
    let mut values = Vec::new();
    for word in words {
        let value = whole(word).parse::<i32>().or_else(|_| ungrouped(word).parse());
        let cause = match value.map_err(|error| *error.kind()) {
            _ if values.len() == Asteroids::MAX_COUNT => {
                problem!(TooLarge, "asteroids-too-many", most = Asteroids::MAX_COUNT)
            }
            Ok(0) => problem!(InvalidPuzzle, "asteroids-zero", number = values.len() + 1),
            Ok(value) => {
                values.push(value);
                continue;
            }
            Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => problem!(
                InvalidPuzzle,
                "list-too-large",
                found = excerpt(word),
                least = i32::MIN,
                most = i32::MAX
            ),
            Err(_) => problem!(Syntax, "text-not-number", found = excerpt(word)),
        };
        return Err(problem_at(text, word, cause));
    }
    Asteroids::new(values)
}
