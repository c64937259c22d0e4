//! All the clues in one list: clockwise as on Codewars, or side by side as in rush01.

use super::features::ABSENT_CLUES;
use super::{WordReader, digits, is_empty_place, is_finished};
use crate::contract::{Codec, Confidence, Export, Feature, Import, InputText, Parse, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Clue, Side, Skyscrapers};
use crate::text::{Case, Form, List, cases, is_integer, is_wrapped, whole};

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

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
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

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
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

/// A puzzle may be one list, four lists of a side each, or a list that was wrapped.
fn parses<'a>(text: InputText<'a>, order: ClueOrder) -> Vec<Parse<'a, Skyscrapers>> {
    let is_signed = |list: List| list.words().any(|it| it.starts_with('-') && is_integer(it));
    if !text.is_named
        && (text.questions().any(is_signed) || text.mentions(&["asteroid", "астероид"]))
    {
        return Vec::new();
    }
    // A few numbers among words are a date or a score, and no mistyped puzzle.
    let is_aside = |it: &List| it.form == Form::Run && (2..4).contains(&it.words().take(4).count());
    let mut lists: Vec<List> = text.questions().filter(|list| !is_aside(list)).collect();
    // A finished square after the clues is their solution.
    let is_solution =
        |rows: &[List]| rows.len() > 2 && is_finished(Case::joining(text.cleaned, rows).source);
    let has_clues = lists.first().is_some_and(|first| first.words().nth(11).is_some());
    if has_clues {
        let tables = lists.chunk_by(|_, next| next.continues);
        lists = tables.filter(|rows| !is_solution(rows)).flatten().copied().collect();
    }
    let parse = |cases: Vec<Case<'a>>| {
        let confidence = confidence(text, &cases, order)?;
        let warning = (confidence == Confidence::IfSound).then(|| msg!("list-order"));
        let items = cases.into_iter().map(|case| (case.source, case)).collect();
        Some(Parse::new(confidence, items, move |_, case| read(&case, order)).warning(warning))
    };
    let (each, count) = cases(text.cleaned, &lists, 4);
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
        let fours = lists.chunks(4).map(|four| Case::joining(text.cleaned, four)).collect();
        parses.extend(parse(fours).map(|parse| parse.in_manner(msg!("manner-sides"))));
    } else if lists.len() <= MOST_CLUES && is_wrapped(&lists) {
        let joined = vec![Case::joining(text.cleaned, &lists)];
        parses.extend(parse(joined).map(|parse| parse.in_manner(msg!("manner-one-list"))));
    }
    parses
}

/// The clues of a case, as words. One long word is a string of digits.
fn clue_words<'a>(case: &Case<'a>) -> Vec<&'a str> {
    match case.words().take(MOST_CLUES + 4).collect::<Vec<_>>()[..] {
        [only] if only.len() >= 12 => digits(only).take(MOST_CLUES + 4).collect(),
        ref words => words.to_vec(),
    }
}

fn confidence(text: InputText, cases: &[Case], order: ClueOrder) -> Option<Confidence> {
    /// A text's first puzzles show what it is.
    const SAMPLE: usize = 16;
    let sample: Vec<Vec<&str>> = cases.iter().take(SAMPLE).map(clue_words).collect();
    let words = || sample.iter().flatten().copied();
    let has_gaps = words().any(is_empty_place);
    let fits = |words: &&Vec<&str>| {
        let (size, least) = (words.len() / 4, if has_gaps && sample.len() == 1 { 1 } else { 3 });
        let is_clue = |word: &&str| whole(word).parse().map_or(true, |value: usize| value <= size);
        words.len().is_multiple_of(4) && size >= least && (has_gaps || words.iter().all(is_clue))
    };
    let most_fit = 2 * sample.iter().filter(fits).count() >= sample.len();
    let is_flat = cases.first()?.lists.len() == 1;
    // As Codewars writes it, and no row of a matrix.
    let is_array =
        |case: &Case| matches!(case.lists[..], [it] if it.form == Form::Bracketed && !it.continues);
    let is_clockwise = order == ClueOrder::Clockwise;
    let is_rush = text.mentions(&["rush0", "rush-0"]);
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
