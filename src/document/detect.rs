//! Telling formats apart by their content.
//!
//! Gridfall's own formats show themselves at the start. Others have a sign, such as a header or an
//! address, and may be mixed in one text. With no sign, formats go by the layout, and are rivals.

use super::format_row::Reader;
use super::reading::Readings;
use super::rivals::{self, Rival};
use super::{Format, Reading, json, ron};
use crate::contract::{Confidence, InputText, Parse, Sign};
use crate::engine::{Order, Problem, ProblemKind, msg};
use crate::puzzles::AnyPuzzle;
use crate::text::{code_start, lists, offset_of};

pub(super) fn read_as(format: Format, text: InputText) -> Readings {
    let text = InputText { is_named: true, ..text };
    match format.row().reader {
        Reader::Own(read) => Ok(vec![Reading::new(format, read(text.raw)?)]),
        Reader::Picture => Err(Problem::new(ProblemKind::Syntax, msg!("picture-absent"))),
        Reader::Foreign { sign, absent, .. } => {
            let readings = match sign {
                Sign::Shape => by_shape(text, &[format]),
                _ => by_signs(text, &[format]),
            };
            readings.unwrap_or_else(|| Err(Problem::new(ProblemKind::Syntax, msg!(absent))))
        }
    }
}

pub(super) fn read_any(text: InputText) -> Readings {
    let guess = || by_shape(text, Format::ALL);
    if ron::recognises(text) {
        return read_as(Format::Ron, text);
    } else if json::recognises(text) {
        return match read_as(Format::Json, text) {
            Err(problem) if json::may_be_foreign(text) => {
                own_or_foreign(text, problem, by_signs(text, Format::ALL).or_else(guess))
            }
            own => own,
        };
    }
    // A huge text with no sign at its start is not searched for one.
    let head = InputText { cleaned: text.head(), ..text };
    let in_head = signed(head, Format::ALL);
    let surest = in_head.first().map(|&(sign, ..)| sign);
    let is_whole = head.cleaned.len() == text.cleaned.len();
    let read = || if is_whole { join_signed(text, in_head) } else { by_signs(text, Format::ALL) };
    let readings = match surest {
        None => guess(),
        Some(sign) => match read() {
            // A link that cannot be read may only say where the puzzle below it came from.
            Some(Err(problem))
                if sign >= Sign::Link && problem.kind() == ProblemKind::UnknownFormat =>
            {
                let is_sure = |it: &Vec<Reading>| it[0].confidence.is_decisive();
                Some(guess().and_then(Result::ok).filter(is_sure).ok_or(problem))
            }
            readings => readings,
        },
    };
    readings.unwrap_or_else(|| Err(unknown(text)))
}

/// For JSON that is not ours, what other formats make of it. If they fail too, our own problem
/// stands where the fields look like ours.
fn own_or_foreign(text: InputText, own: Problem, foreign: Option<Readings>) -> Readings {
    match foreign {
        Some(Err(problem)) if problem.kind() == ProblemKind::NumbersLeftOut => Err(problem),
        Some(readings) if readings.is_ok() || !json::names_a_kind(text) => readings,
        _ => Err(own),
    }
}

/// What a text that no format takes seems to be.
fn unknown(text: InputText) -> Problem {
    let start = code_start(text.cleaned);
    let cause = if start.is_empty() {
        msg!("text-empty")
    } else if start.starts_with('<') {
        msg!("text-markup")
    } else if start.split_whitespace().take(8).any(|word| word.contains("://")) {
        msg!("text-other-link")
    } else {
        msg!("text-unknown")
    };
    Problem::new(ProblemKind::UnknownFormat, cause)
}

type Signed<'a> = (Sign, Format, Parse<'a, AnyPuzzle>);

/// The parses of the formats whose sign `is_wanted`, the surest sign first.
fn parses<'a>(
    text: InputText<'a>,
    formats: &[Format],
    is_wanted: fn(Sign) -> bool,
) -> Vec<Signed<'a>> {
    let mut found = Vec::new();
    for &format in formats {
        if let Reader::Foreign { sign, parse, .. } = format.row().reader
            && is_wanted(sign)
        {
            found.extend(parse(text).into_iter().map(|parse| (sign, format, parse)));
        }
    }
    found.order_by_key(|&(sign, ..)| sign);
    found
}

fn signed<'a>(text: InputText<'a>, formats: &[Format]) -> Vec<Signed<'a>> {
    parses(text, formats, |sign| sign != Sign::Shape)
}

fn by_signs(text: InputText, formats: &[Format]) -> Option<Readings> {
    join_signed(text, signed(text, formats))
}

/// One reading with the puzzles of all the formats that have a sign. It goes by the first's name.
fn join_signed<'a>(text: InputText<'a>, mut found: Vec<Signed<'a>>) -> Option<Readings> {
    // A lone link whose rules can be taken in several ways has a parse for each.
    if found.len() > 1
        && found.iter().all(|(.., parse)| !parse.confidence.is_decisive())
        && found.iter().all(|it| it.1 == found[0].1)
    {
        let rivals = found.into_iter().map(|(_, format, parse)| Rival::new(format, parse));
        return Some(rivals::settle(text, rivals.collect()));
    }
    let mut sources = Vec::new();
    for (which, (.., parse)) in found.iter().enumerate() {
        sources.extend(parse.taken.iter().map(|&source| (source, which)));
    }
    sources.order_by_key(|&(source, which)| (source.as_ptr(), which));
    let format = found[sources.first()?.1].1;
    // What stands inside another puzzle, as a link in a file's credits may, is part of that.
    let (mut kept, mut skipped, mut end) = (Vec::new(), vec![0; found.len()], 0);
    for (source, which) in sources {
        let start = offset_of(text.cleaned, source);
        if start < end {
            skipped[which] += 1;
        } else {
            end = start + source.len();
            kept.push((source, (which, std::mem::take(&mut skipped[which]))));
        }
    }
    let merged = Parse::new(Confidence::Named, kept, move |_, (which, skipped): (usize, usize)| {
        found[which].2.entries.nth(skipped).expect("there is an entry for each source").import
    });
    Some(rivals::settle(text, vec![Rival::new(format, merged)]))
}

fn by_shape(text: InputText, formats: &[Format]) -> Option<Readings> {
    let lists = match lists(text.cleaned) {
        Ok(lists) => lists,
        Err(problem) => return Some(Err(problem)),
    };
    let text = InputText { lists: &lists, ..text };
    let found = parses(text, formats, |sign| sign == Sign::Shape).into_iter();
    let rivals: Vec<Rival> = found.map(|(_, format, parse)| Rival::new(format, parse)).collect();
    (!rivals.is_empty()).then(|| rivals::settle(text, rivals))
}
