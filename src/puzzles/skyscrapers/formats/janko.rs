//! The text of janko.at, and the short dump that data sets make of it.

use super::features::{ABSENT_CLUES, GIVENS, LARGE_CLUES, PARKS, variant};
use super::{WordReader, further_fields};
use crate::contract::{Codec, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Cell, Clue, PARK, Side, Skyscrapers, Variant};
use crate::text::{clean, excerpt, is_numeric, offset_of, spanning};

/// The keywords that can open a text which lacks `begin`.
const OPENING: [&str; 7] = ["begin", "puzzle", "author", "size", "depth", "clabels", "rlabels"];

pub(crate) struct Janko;

impl Codec for Janko {
    type Puzzle = Skyscrapers;

    const NAME: &str = "janko";
    const TITLE: &str = "format-janko";
    const HOLDS: &[Feature] = &[
        PARKS,
        variant(Variant::Diagonals),
        variant(Variant::Sums),
        LARGE_CLUES,
        GIVENS,
        ABSENT_CLUES,
    ];
    const SIGN: Sign = Sign::Sections;
    const ABSENT: &str = "janko-no-header";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        Parse::of_each(text, find, read)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(write(export.puzzle, export.author))
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| words(line).next().is_some())
}

fn has_keyword(line: &str, keyword: &str) -> bool {
    words(line)
        .next()
        .is_some_and(|word| word.trim_matches(['[', ']']).eq_ignore_ascii_case(keyword))
}

fn find(text: &str) -> Vec<&str> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(first) = lines(rest).next() {
        let from_first = &rest[offset_of(rest, first)..];
        let last = last_of_dump(from_first).or_else(|| last_of_site_text(from_first));
        found.extend(last.map(|last| spanning(text, first, last)));
        let done = last.unwrap_or(first);
        rest = &text[offset_of(text, done) + done.len()..];
    }
    found
}

/// The last line of the site's text, if one starts here.
fn last_of_site_text(text: &str) -> Option<&str> {
    /// How many of the first lines are searched for the keywords of the site's text.
    const HEAD_LINES: usize = 40;
    let first = lines(text).next()?;
    OPENING.iter().find(|keyword| has_keyword(first, keyword))?;
    let mut names = 0;
    let mut is_own = move |line: &&str| {
        names += usize::from(has_keyword(line, "puzzle"));
        names < 2 && (!has_keyword(line, "begin") || offset_of(text, line) == 0)
    };
    let has = |keyword| {
        lines(text).take(HEAD_LINES).take_while(is_own).any(|it| has_keyword(it, keyword))
    };
    if !(has("clabels") || has("rlabels") || has("begin") && has("puzzle")) {
        return None;
    }
    let mut last = first;
    for line in lines(text).take_while(|line| is_own(line)) {
        last = line;
        if has_keyword(line, "end") {
            break;
        }
    }
    Some(last)
}

/// A dump's first line: rows, columns and heights, and whether it has diagonals.
fn dump_header(line: &str) -> Option<([&str; 3], bool)> {
    let mut words = words(line);
    let numbers = [words.next()?, words.next()?, words.next()?];
    match (words.next(), words.next()) {
        (mark @ (None | Some("D" | "d")), None) => Some((numbers, mark.is_some())),
        _ => None,
    }
}

/// The last line of the dump, if one starts here.
fn last_of_dump(text: &str) -> Option<&str> {
    let (header, body) = (lines(text).next()?, lines(text).skip(1));
    let ([rows, columns, heights], _) = dump_header(header)?;
    let size: usize = rows.parse::<u8>().ok().filter(|_| rows == columns)?.into();
    let lead = |line: &str| words(line).next().map(|word| offset_of(line, word));
    let is_row = |line: &&str| words(line).count() == size && lead(line) == lead(header);
    // Three numbers above short lines may be the top clues of a grid, so a small dump must be whole.
    let (shown, needed) = if size > 3 { (4, 3) } else { (4 + size, 4 + size) };
    let is_signed = || {
        body.clone()
            .take(4)
            .flat_map(words)
            .any(|word| word.parse::<i32>().is_ok_and(i32::is_negative))
    };
    if heights.parse::<u8>().is_err()
        || body.clone().take(shown).filter(is_row).count() < needed
        || is_signed()
    {
        return None;
    }
    body.take(4 + size).take_while(|line| is_numeric(line)).last()
}

fn read(text: InputText) -> Result<Import<Skyscrapers>, Problem> {
    match last_of_dump(text.cleaned) {
        Some(_) => read_dump(WordReader(text.cleaned)).map(Import::new),
        None => read_site_text(text.cleaned, text.raw),
    }
}

/// Reads a puzzle in the site's own format. `raw` is the text before it was cleaned, which has the
/// author's name as it was typed.
fn read_site_text(text: &str, raw: &str) -> Result<Import<Skyscrapers>, Problem> {
    let reader = WordReader(text);
    let section =
        |keyword: &'static str| lines(text).skip_while(move |line| !has_keyword(line, keyword));
    let values = |keyword| section(keyword).next().into_iter().flat_map(|line| words(line).skip(1));
    let is_ours = |name: &&str| {
        ["skyscraper", "wolkenkratzer"].iter().any(|it| name.to_lowercase().starts_with(it))
    };
    let name =
        values("puzzle").next().ok_or(problem!(Syntax, "fields-missing", field = "puzzle"))?;
    if !is_ours(&name) {
        return Err(
            reader.place(name, problem!(UnknownFormat, "text-other-puzzle", found = excerpt(name)))
        );
    }
    let size = values("size").next().ok_or(problem!(Syntax, "fields-missing", field = "size"))?;
    let mut puzzle = with_heights(reader, size, values("depth").next().unwrap_or(size))?;
    let has_rule = |rule: &str| values("puzzle").any(|word| word.eq_ignore_ascii_case(rule));
    puzzle.set_variants(
        Variant::Sums.when(has_rule("sums")) | Variant::Diagonals.when(has_rule("diagonals")),
    );
    for (keyword, sides) in ["clabels", "rlabels"].into_iter().zip(Side::ALL.chunks(2)) {
        let mut lines = section(keyword);
        lines.next().ok_or(problem!(Syntax, "fields-missing", field = keyword))?;
        read_clues(reader, &mut puzzle, sides, &mut lines)?;
        no_more_rows(reader, lines)?;
    }
    let mut problem = section("problem");
    if problem.next().is_some() {
        read_givens(reader, &mut puzzle, &mut problem)?;
        no_more_rows(reader, problem)?;
    } else if section("end").next().is_none() && section("solution").next().is_none() {
        return Err(reader.ends_early());
    }
    let mut areas = section("areas");
    if areas.next().is_some() {
        read_areas(reader, &mut puzzle, &mut areas)?;
        no_more_rows(reader, areas)?;
    }
    let credit = raw.lines().find(|line| has_keyword(&clean(line), "author"));
    let author = credit.and_then(|line| line.trim().split_once(char::is_whitespace));
    let author = author.map_or("", |(_, name)| name.trim()).into();
    let is_read = |rule: &str| {
        let mut variants = puzzle.variants().iter();
        variants.any(|it| {
            rule.eq_ignore_ascii_case(if it == Variant::Regions { "sudoku" } else { it.name() })
        })
    };
    let unknown = values("puzzle").skip(1).find(|rule| !is_read(rule));
    let warnings = Vec::from_iter(unknown.map(|rule| msg!("janko-rule", found = excerpt(rule))));
    Ok(Import { author, warnings, ..Import::new(puzzle) })
}

fn no_more_rows<'a>(
    reader: WordReader,
    mut lines: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    match lines.next().filter(|line| is_numeric(line)) {
        Some(more) => {
            Err(reader.place(more, problem!(Syntax, "text-stray", found = excerpt(more))))
        }
        None => Ok(()),
    }
}

fn read_dump(reader: WordReader) -> Result<Skyscrapers, Problem> {
    let mut lines = lines(reader.0);
    let ([size, _, heights], diagonals) =
        lines.next().and_then(dump_header).ok_or_else(|| reader.ends_early())?;
    let mut puzzle = with_heights(reader, size, heights)?;
    puzzle.set_variants(Variant::Diagonals.when(diagonals));
    read_clues(reader, &mut puzzle, &Side::ALL, &mut lines)?;
    read_givens(reader, &mut puzzle, &mut lines)?;
    Ok(puzzle)
}

fn with_heights(reader: WordReader, size: &str, heights: &str) -> Result<Skyscrapers, Problem> {
    let size = reader.puzzle(size)?.size();
    Skyscrapers::new(size.into(), reader.height(heights, size)?.into())
}

/// The next line, which must have a word for each cell of a row.
fn whole_row<'a>(
    reader: WordReader,
    lines: &mut impl Iterator<Item = &'a str>,
    size: u8,
) -> Result<&'a str, Problem> {
    let line = lines.next().ok_or_else(|| reader.ends_early())?;
    let found = words(line).count();
    if found != usize::from(size) {
        return Err(
            reader.place(line, problem!(Syntax, "text-line-length", found = found, wanted = size))
        );
    }
    Ok(line)
}

/// The words of the next line that are not blanks, each with its place.
fn filled<'a>(
    reader: WordReader,
    lines: &mut impl Iterator<Item = &'a str>,
    size: u8,
) -> Result<impl Iterator<Item = (u8, &'a str)>, Problem> {
    let line = whole_row(reader, lines, size)?;
    Ok((0..size).zip(words(line)).filter(|(_, word)| !["-", "."].contains(word)))
}

fn read_clues<'a>(
    reader: WordReader,
    puzzle: &mut Skyscrapers,
    sides: &[Side],
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    for &side in sides {
        for (index, word) in filled(reader, lines, puzzle.size())? {
            puzzle.set_clue(Clue::new(side, index), reader.number(word)?)?;
        }
    }
    Ok(())
}

fn read_givens<'a>(
    reader: WordReader,
    puzzle: &mut Skyscrapers,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    for row in 0..puzzle.size() {
        for (column, word) in filled(reader, lines, puzzle.size())? {
            let is_park = ["0", "P", "p", "X", "x"].contains(&word);
            let value = if is_park { PARK } else { reader.height(word, puzzle.heights())? };
            reader.give(puzzle, Cell::new(row, column), word, value)?;
        }
    }
    Ok(())
}

/// Reads the `areas` section as regions. An area may have any name, and areas are numbered in the
/// order in which they appear.
fn read_areas<'a>(
    reader: WordReader,
    puzzle: &mut Skyscrapers,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    let (mut names, mut rows, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..puzzle.size() {
        let line = whole_row(reader, lines, puzzle.size())?;
        let number = |name| {
            let known = names.iter().position(|&known| known == name);
            names.extend(known.is_none().then_some(name));
            known.map_or(names.len(), |at| at + 1) as u16
        };
        numbers.push(words(line).map(number).collect());
        rows.push(line);
    }
    further_fields::set_regions(puzzle, &numbers)
        .map_err(|(row, cause)| reader.place(rows[row], cause))
}

fn write(puzzle: &Skyscrapers, author: &str) -> String {
    let (size, heights) = (puzzle.size(), puzzle.heights());
    let line = |value: &dyn Fn(u8) -> Option<u16>| {
        let word = |index| value(index).map_or("-".to_owned(), |value| value.to_string());
        (0..size).map(word).collect::<Vec<_>>().join(" ")
    };
    let rules = [(true, "skyscrapers"), (puzzle.sums(), "sums"), (puzzle.diagonals(), "diagonals")];
    let rules: Vec<&str> =
        rules.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
    let mut lines = vec!["begin".to_owned(), format!("puzzle {}", rules.join(", "))];
    let author = author.replace(|symbol: char| symbol.is_control() || symbol.is_whitespace(), " ");
    lines.extend((!author.trim().is_empty()).then(|| format!("author {author}")));
    lines.extend([format!("size {size}"), format!("depth {heights}")]);
    for (keyword, sides) in ["clabels", "rlabels"].into_iter().zip(Side::ALL.chunks(2)) {
        lines.push(keyword.into());
        lines.extend(sides.iter().map(|&side| line(&|index| puzzle.clue(Clue::new(side, index)))));
    }
    lines.push("problem".into());
    lines.extend((0..size).map(|row| line(&|at| puzzle.given(Cell::new(row, at)).map(u16::from))));
    lines.push("end".into());
    lines.join("\n")
}
