//! The text of janko.at, and the short dump that data sets make of it.

use super::WordReader;
use super::features::{ABSENT_CLUES, GIVENS, LARGE_CLUES, PARKS, variant};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, Problem, problem};
use crate::skyscrapers::model::{Cell, Clue, PARK, Side, Skyscrapers, Variant};
use crate::text::{excerpt, is_numeric};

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
    const RECOGNISER: Recogniser =
        Recogniser::BySign(Sign::Sections, |text| recognises(text.head()));

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![read(text.cleaned, text.raw)?])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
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

fn is_site_text(text: &str) -> bool {
    let has = |keyword| lines(text).take(200).any(|line| has_keyword(line, keyword));
    has("clabels") || has("rlabels") || has("begin") && has("puzzle")
}

/// The lines of a dump, from its header on.
fn dump(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).skip_while(|line| !is_numeric(line))
}

fn recognises(text: &str) -> bool {
    let mut lines = dump(text);
    let header: Vec<&str> = lines.next().into_iter().flat_map(words).take(5).collect();
    let (&[rows, columns, _] | &[rows, columns, _, "D" | "d"]) = header.as_slice() else {
        return is_site_text(text);
    };
    let has_clue_lines =
        |size: usize| lines.take(4).filter(|line| words(line).count() == size).count() > 2;
    rows == columns && rows.parse().is_ok_and(has_clue_lines) || is_site_text(text)
}

/// `raw` is the text before it was cleaned, which has the author's name as it was typed.
fn read(text: &str, raw: &str) -> Result<Import<Skyscrapers>, Problem> {
    let reader = WordReader(text);
    if !is_site_text(text) {
        return read_dump(reader).map(Import::new);
    }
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
    puzzle.set_sums(has_rule("sums"));
    puzzle.set_diagonals(has_rule("diagonals"));
    for (keyword, sides) in ["clabels", "rlabels"].into_iter().zip(Side::ALL.chunks(2)) {
        let mut lines = section(keyword);
        lines.next().ok_or(problem!(Syntax, "fields-missing", field = keyword))?;
        read_clues(reader, &mut puzzle, sides, &mut lines)?;
    }
    let mut problem = section("problem");
    if problem.next().is_some() {
        read_givens(reader, &mut puzzle, &mut problem)?;
    } else if section("end").next().is_none() && section("solution").next().is_none() {
        return Err(reader.ends_early());
    }
    let credit = raw.lines().find(|line| has_keyword(line, "author"));
    let author = credit.and_then(|line| line.trim().split_once(char::is_whitespace));
    Ok(Import { author: author.map_or("", |(_, name)| name.trim()).into(), ..Import::new(puzzle) })
}

fn read_dump(reader: WordReader) -> Result<Skyscrapers, Problem> {
    let mut lines = dump(reader.0);
    let header: Vec<&str> = lines.next().into_iter().flat_map(words).take(5).collect();
    let (&[rows, columns, heights] | &[rows, columns, heights, "D" | "d"]) = header.as_slice()
    else {
        return Err(problem!(Syntax, "janko-no-header"));
    };
    reader.square(rows, columns)?;
    let mut puzzle = with_heights(reader, rows, heights)?;
    puzzle.set_diagonals(header.len() == 4);
    read_clues(reader, &mut puzzle, &Side::ALL, &mut lines)?;
    read_givens(reader, &mut puzzle, &mut lines)?;
    match lines.find(|line| is_numeric(line)) {
        Some(more) => Err(reader.place(more, problem!(Syntax, "fields-trailing"))),
        None => Ok(puzzle),
    }
}

fn with_heights(reader: WordReader, size: &str, heights: &str) -> Result<Skyscrapers, Problem> {
    let size = reader.puzzle(size)?.size();
    Skyscrapers::new(size.into(), reader.height(heights, size)?.into())
}

/// The words of the next line that are not blanks, each with its place.
fn filled<'a>(
    reader: WordReader,
    lines: &mut impl Iterator<Item = &'a str>,
    size: u8,
) -> Result<impl Iterator<Item = (u8, &'a str)>, Problem> {
    let line = lines.next().ok_or_else(|| reader.ends_early())?;
    let found = words(line).count();
    if found != usize::from(size) {
        return Err(
            reader.place(line, problem!(Syntax, "text-line-length", found = found, wanted = size))
        );
    }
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
