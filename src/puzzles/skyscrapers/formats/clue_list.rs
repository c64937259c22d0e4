//! All the clues in one list: clockwise as on Codewars, or side by side as in rush01.

use super::clue_sources::{FEWEST_CLUES, clue_lists, doubtful_side, givens_beside_sides};
use super::features::ABSENT_CLUES;
use super::{WordReader, digits, is_empty_place, stray_numbers};
use crate::contract::{Codec, Confidence, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Clue, Side, Skyscrapers};
use crate::text::{
    Case, Form, List, between, cases, is_integer, is_wrapped, numbers_left_out, values, whole,
};

const MOST_CLUES: usize = 4 * Skyscrapers::MAX_SIZE as usize;

pub(crate) struct Codewars;

impl Codec for Codewars {
    type Puzzle = Skyscrapers;

    const NAME: &str = "codewars";
    const TITLE: &str = "format-codewars";
    const HOLDS: &[Feature] = &[ABSENT_CLUES];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "list-none";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        parses(text, ClueOrder::Clockwise)
    }

    fn missed(text: &str, left_out: &str) -> Option<Problem> {
        stray_numbers::refusal(text, left_out)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(format!("[{}]", words(export.puzzle, ClueOrder::Clockwise).join(", ")))
    }
}

pub(crate) struct Rush01;

impl Codec for Rush01 {
    type Puzzle = Skyscrapers;

    const NAME: &str = "rush01";
    const TITLE: &str = "format-rush01";
    const HOLDS: &[Feature] = &[];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "list-none";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        parses(text, ClueOrder::TopBottomLeftRight)
    }

    fn missed(text: &str, left_out: &str) -> Option<Problem> {
        stray_numbers::refusal(text, left_out)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(words(export.puzzle, ClueOrder::TopBottomLeftRight).join(" "))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ClueOrder {
    Clockwise,
    TopBottomLeftRight,
}

impl ClueOrder {
    fn clues(self, size: u8) -> Vec<Clue> {
        let round =
            [(Side::Top, false), (Side::Right, false), (Side::Bottom, true), (Side::Left, true)];
        let along = |(side, backwards)| {
            (0..size).map(move |at| Clue::new(side, if backwards { size - 1 - at } else { at }))
        };
        match self {
            Self::Clockwise => round.into_iter().flat_map(along).collect(),
            Self::TopBottomLeftRight => Clue::all(size).collect(),
        }
    }
}

/// The ways to read the text as clues in this order. A puzzle may be one list, four lists of a side
/// each, or a list that was wrapped over several lines.
fn parses<'a>(text: InputText<'a>, order: ClueOrder) -> Vec<Parse<'a, Skyscrapers>> {
    let is_signed = || text.input_lists().any(|list| list.is_signed());
    if !text.is_named && (is_signed() || text.mentions(&["asteroid", "астероид"])) {
        return Vec::new();
    }
    let mut lists = clue_lists(text);
    let refusal = |confidence, numbers| {
        Parse::failed(confidence, text.cleaned, numbers_left_out(text.cleaned, numbers))
    };
    if let Some(square) = givens_beside_sides(&lists).filter(|_| !text.is_named) {
        return vec![refusal(Confidence::Evident, square[0].body)];
    }
    let parse = |cases: Vec<Case<'a>>| {
        let confidence = confidence(text, &cases, order)?;
        if let Some(odd) = odd_one(&cases).filter(|_| !text.is_named) {
            return Some(refusal(
                confidence,
                odd.lists.first().map_or(odd.source, |list| list.body),
            ));
        }
        let warning = (confidence == Confidence::IfSound).then(|| msg!("list-order"));
        let taken = cases.iter().flat_map(|case| case.parts(text.cleaned)).collect();
        let items = cases.into_iter().map(|case| (case.source, case)).collect();
        let parse = Parse::new(confidence, items, move |_, case| read(&case, order));
        Some(Parse { taken, warning, ..parse })
    };
    let (each, count) = cases(text.cleaned, &lists, 4);
    let most_fit_each = most_fit(&sample(&each));
    let is_counted = each.iter().all(Case::is_counted);
    let mut parses = Vec::from_iter(parse(each).map(|parse| parse.taking(count)));
    lists.retain(|list| list.form != Form::Run || list.lone_number().is_none());
    let is_side = |list: &List, first: &List| {
        list.lone_number().is_none() && list.words().count() == first.words().count()
    };
    let is_puzzle = |four: &[List]| four.len() == 4 && four.iter().all(|it| is_side(it, &four[0]));
    if is_counted {
        return parses;
    } else if lists.chunks(4).all(is_puzzle) {
        if let Some(side) =
            doubtful_side(text.cleaned, &lists).filter(|_| !text.is_named && !most_fit_each)
        {
            parses.push(refusal(Confidence::Possible, side));
            return parses;
        }
        let fours = lists.chunks(4).map(|four| Case::joining(text.cleaned, four)).collect();
        parses.extend(parse(fours).map(|parse| parse.in_manner(msg!("manner-sides"))));
    } else if lists.len() <= MOST_CLUES && is_wrapped(&lists) && is_one_block(text.cleaned, &lists)
    {
        let joined = vec![Case::joining(text.cleaned, &lists)];
        parses.extend(parse(joined).map(|parse| parse.in_manner(msg!("manner-one-list"))));
    }
    parses
}

/// One of several cases that shows them to be sides, rows or givens rather than whole puzzles.
fn odd_one<'c, 'a>(cases: &'c [Case<'a>]) -> Option<&'c Case<'a>> {
    let sample = sample(cases.get(1).and(Some(cases))?);
    let short = || cases.iter().zip(&sample).filter(|(_, words)| words.len() < FEWEST_CLUES);
    match short().next() {
        Some((case, _)) if 2 * short().count() >= sample.len() => Some(case),
        _ => cases.first().filter(|_| !most_fit(&sample)),
    }
}

/// Whether the lines are evenly spaced. A break sets apart something that is no part of the list.
fn is_one_block(text: &str, lists: &[List]) -> bool {
    let breaks = |pair: &[List]| between(text, pair[0].body, pair[1].body).matches('\n').count();
    lists.windows(2).all(|pair| breaks(pair) == breaks(lists))
}

/// The clues of a case, as words. One long word is a string of digits.
fn clue_words<'a>(case: &Case<'a>) -> Vec<&'a str> {
    match case.words().take(MOST_CLUES + 4).collect::<Vec<_>>()[..] {
        [only] if only.len() >= 12 => digits(only).take(MOST_CLUES + 4).collect(),
        ref words => words.to_vec(),
    }
}

/// The clues of a text's first puzzles, which show what it is.
fn sample<'a>(cases: &[Case<'a>]) -> Vec<Vec<&'a str>> {
    cases.iter().take(16).map(clue_words).collect()
}

/// Whether most of the sample has the count and the values of a puzzle's clues.
fn most_fit(sample: &[Vec<&str>]) -> bool {
    let has_gaps = sample.iter().flatten().copied().any(is_empty_place);
    let fits = |words: &&Vec<&str>| {
        let (size, least) = (words.len() / 4, if has_gaps && sample.len() == 1 { 1 } else { 3 });
        let is_clue = |word: &&str| whole(word).parse().map_or(true, |value: usize| value <= size);
        words.len().is_multiple_of(4) && size >= least && (has_gaps || words.iter().all(is_clue))
    };
    2 * sample.iter().filter(fits).count() >= sample.len()
}

fn confidence(text: InputText, cases: &[Case], order: ClueOrder) -> Option<Confidence> {
    let sample = sample(cases);
    let words = || sample.iter().flatten().copied();
    let (has_gaps, most_fit) = (words().any(is_empty_place), most_fit(&sample));
    let is_flat = cases.first()?.lists.len() == 1;
    // As Codewars writes it, and no row of a matrix.
    let is_array =
        |case: &Case| matches!(case.lists[..], [it] if it.form == Form::Bracketed && !it.continues);
    let is_clockwise = order == ClueOrder::Clockwise;
    let is_rush = text.mentions(&["rush0", "rush-0"]);
    // Zeros and dashes alone do not make clues of "20, 0, 7, 3".
    let is_too_large = |words: &Vec<&str>| {
        let size = words.len() / 4;
        let is_over = |word: &&&str| whole(word).parse().is_ok_and(|value: usize| value > size);
        words.len().is_multiple_of(4) && words.iter().filter(is_over).count() > size
    };
    let confidence = match () {
        _ if text.is_named => {
            if most_fit {
                Confidence::Usual
            } else {
                Confidence::LastResort
            }
        }
        _ if !words().any(is_integer) => return None,
        _ if is_rush && is_clockwise => return None,
        _ if !is_rush && sample.iter().all(is_too_large) => return None,
        _ if is_rush && most_fit => Confidence::Named,
        // These cannot be asteroids, so it is as clues that they are refused.
        _ if !most_fit
            && is_flat
            && (is_rush || is_clockwise && (has_gaps || text.mentions(&["clues"]))) =>
        {
            Confidence::Possible
        }
        _ if !most_fit => return None,
        _ if has_gaps && is_clockwise && cases.iter().all(is_array) => Confidence::Evident,
        _ if has_gaps && is_flat && is_clockwise => Confidence::Likely,
        _ if has_gaps && is_flat => Confidence::IfSound,
        _ if is_clockwise == (is_flat && cases[0].source.contains(',')) => Confidence::Usual,
        _ => Confidence::Possible,
    };
    Some(confidence)
}

fn read(case: &Case, order: ClueOrder) -> Result<Import<Skyscrapers>, Problem> {
    case.check()?;
    let (reader, words) = (WordReader(case.source), clue_words(case));
    if let Some(cell) =
        case.lists.iter().find_map(|it| values(it.body).find(|cell| cell.is_empty()))
    {
        return Err(reader.place(cell, problem!(Syntax, "list-empty-clue")));
    }
    let count = if words.len() > MOST_CLUES { case.words().count() } else { words.len() };
    let at_list = |cause| reader.place(words.first().unwrap_or(&case.source), cause);
    if !count.is_multiple_of(4) || count == 0 {
        return Err(at_list(problem!(InvalidPuzzle, "list-clue-count", found = count)));
    }
    let mut puzzle = Skyscrapers::new(count / 4, count / 4).map_err(at_list)?;
    for (clue, word) in order.clues(puzzle.size()).into_iter().zip(words) {
        let value = match order {
            _ if is_empty_place(word) => 0,
            ClueOrder::Clockwise => reader.number(word)?,
            ClueOrder::TopBottomLeftRight => reader.height(word, puzzle.size())?.into(),
        };
        puzzle.set_clue(clue, value)?;
    }
    Ok(Import::new(puzzle))
}

/// The clues, with 0 where there is none.
fn words(puzzle: &Skyscrapers, order: ClueOrder) -> Vec<String> {
    let clues = order.clues(puzzle.size()).into_iter();
    clues.map(|clue| puzzle.clue(clue).unwrap_or(0).to_string()).collect()
}
