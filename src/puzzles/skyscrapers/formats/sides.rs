//! The four sides by name, as programs, JSON and notes give them.

use super::features::{ABSENT_CLUES, GIVENS};
use super::side_names::{GIVENS_NAMES, SQUARE_NAMES, SideNames};
use super::{
    WordReader, digits, has_one_solution, is_empty_place, side_clues, side_columns, stray_numbers,
};
use crate::contract::{Codec, Confidence, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Argument, Message, Problem, msg, problem};
use crate::skyscrapers::model::{Cell, Clue, Side, Site, Skyscrapers};
use crate::text::{
    Case, Form, Label, List, between, cells_with_gaps, clean, numbers_left_out, offset_of,
    spanning, values,
};

const LINE_WORDS: &str = "row rows column columns horizontal vertical clues side sides view from \
    строки столбцы подсказки горизонтали вертикали";

pub(crate) struct NamedSides;

impl Codec for NamedSides {
    type Puzzle = Skyscrapers;

    const NAME: &str = "sides";
    const TITLE: &str = "format-sides";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "sides-none";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        if let Some(table) = side_columns::parse(text) {
            return vec![table];
        }
        let records = records(text);
        if records.is_empty() {
            return Vec::new();
        }
        let parse = |confidence, is_clockwise| {
            let items = records.iter().map(|it| (it.source(text.cleaned), it.clone())).collect();
            let parse =
                Parse::new(confidence, items, move |source, it| it.read(source, is_clockwise));
            // What stands between a record's lists is not accounted for.
            Parse { taken: records.iter().flat_map(|it| it.taken(text.cleaned)).collect(), ..parse }
        };
        let clockwise = parse(Confidence::IfSound, true).in_manner(msg!("manner-clockwise"));
        vec![parse(Confidence::Named, false), clockwise.warning(Some(msg!("sides-clockwise")))]
    }

    fn missed(text: &str, left_out: &str) -> Option<Problem> {
        stray_numbers::refusal(text, left_out)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        let puzzle = export.puzzle;
        let line =
            |values: Vec<u16>| values.iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
        let side = |side: Side| format!("{}: {}", side.name(), line(side_clues(puzzle, side)));
        let mut lines = Side::ALL.map(side).to_vec();
        if puzzle.givens().next().is_some() {
            let given = |cell| puzzle.given(cell).unwrap_or(0).into();
            let row = |row| line((0..puzzle.size()).map(|at| given(Cell::new(row, at))).collect());
            lines.push("givens:".into());
            lines.extend((0..puzzle.size()).map(row));
        }
        Ok(lines.join("\n"))
    }
}

/// The lists of one puzzle.
#[derive(Clone, Default)]
struct Record<'a> {
    sides: [Option<List<'a>>; 4],
    givens: &'a [List<'a>],
    /// The lone numbers beside the lists, of which some may give the size.
    numbers: Vec<List<'a>>,
}

fn records(text: InputText<'_>) -> Vec<Record<'_>> {
    let is_long = |list: &List| {
        list.words().flat_map(digits).nth(2).is_some() || list.words().nth(1).is_some()
    };
    let names = SideNames::among(text.input_lists().take(64).filter(is_long).map(|it| it.label));
    let (mut records, mut last) = (vec![Record::default()], &text.cleaned[..0]);
    let (mut rest, mut follows_stray) = (text.lists, false);
    while let [list, after @ ..] = rest {
        // A side may have been wrapped, but what follows it is more often another table.
        // `n = 4` is the size, and not the north.
        let names = if is_long(list) { names } else { SideNames::WORDS };
        let side = names.side_of(list.label).filter(|_| !list.is_answer);
        let further = after.iter().take_while(|next| side.is_none() && next.continues).count();
        let rows;
        (rows, rest) = rest.split_at(1 + further);
        let is_givens = side.is_none() && !list.is_answer && is_givens(rows);
        let Some(record) = records.last_mut() else { break };
        let gap = between(text.cleaned, last, list.body);
        let is_apart =
            gap.contains("\n\n") || gap.rsplit_once('{').is_some_and(|it| it.0.contains('}'));
        let is_next = match side {
            Some(side) => record.sides[side].is_some() || has_heading(gap),
            None => {
                record.sides.iter().all(Option::is_some)
                    && (is_apart && (!is_givens || gap.contains('{'))
                        || is_givens && !record.givens.is_empty())
            }
        };
        if is_next {
            records.push(Record::default());
        }
        let Some(record) = records.last_mut() else { break };
        match side {
            Some(side) => record.sides[side] = Some(*list),
            None if is_givens => record.givens = rows,
            // The 4 of `(1, 2): 4` is no size.
            None if follows_stray && !gap.contains('\n') => {}
            None => record.numbers.extend(list.lone_number().map(|_| *list)),
        }
        follows_stray =
            side.is_none() && !is_givens && !list.is_answer && list.lone_number().is_none();
        last = rows[rows.len() - 1].body;
    }
    // Two pointers of a program may be called left and right.
    let is_side = |list: &List| {
        list.words().nth(2).is_some() || spreadsheet_row(list, text.cleaned).is_some()
    };
    records.retain(|record| match record.sides.iter().flatten().count() {
        0 | 1 => false,
        4 => true,
        _ => record.sides.iter().flatten().all(is_side),
    });
    records
}

/// Whether the gap between two lists has a heading: a line such as "Puzzle 2", or words after a
/// blank line that do not speak of rows or columns.
fn has_heading(gap: &str) -> bool {
    let own_lines = gap.split_once('\n').and_then(|(_, rest)| Some(rest.rsplit_once('\n')?.0));
    own_lines.into_iter().flat_map(str::lines).any(|line| {
        let line = line.trim_end_matches([' ', ':', '.', '*']);
        let is_numbered = line.ends_with(char::is_numeric) && line.split(' ').count() <= 3;
        let is_title = gap.contains("\n\n") && line.starts_with(char::is_alphabetic);
        let is_side = SideNames::WORDS.side_of(Label(line)).is_some();
        (is_numbered || is_title && !is_side)
            && !Label(line).has_any(&Vec::from_iter(LINE_WORDS.split(' ')))
    })
}

/// Whether the text says that the list runs from the right or from the bottom. `None` if it states
/// no direction.
fn runs_backwards(list: &List, source: &str) -> Option<bool> {
    let remark = between(source, list.label.0, list.body).to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|it| remark.contains(&*clean(it)));
    let backwards = says(&["right to left", "bottom to top", "справа налево", "снизу вверх"]);
    let forwards = says(&["left to right", "top to bottom", "слева направо", "сверху вниз"]);
    (backwards != forwards).then_some(backwards)
}

/// Whether the rows are labelled as givens. A square with a name such as "grid" counts only if it
/// has gaps, since a full one is the solution.
fn is_givens(rows: &[List]) -> bool {
    let has_gaps = || rows.iter().flat_map(List::words).flat_map(digits).any(is_empty_place);
    let label = rows[0].label;
    label.has_any(&GIVENS_NAMES) || rows.len() > 1 && label.has_any(&SQUARE_NAMES) && has_gaps()
}

/// The places of a side or a row: its words, the digits of its one word, or a spreadsheet's fields.
fn places<'a>(list: &List<'a>, source: &'a str) -> Vec<&'a str> {
    const MOST: usize = 100;
    let words: Vec<&str> = list.words().take(MOST).collect();
    let row = spreadsheet_row(list, source).and_then(cells_with_gaps);
    let row =
        row.or_else(|| cells_with_gaps(list.body).filter(|_| values(list.body).any(str::is_empty)));
    match (row, &words[..]) {
        (Some(cells), _) => cells.into_iter().take(MOST).collect(),
        (_, [only]) if only.len() > 2 => digits(only).take(MOST).collect(),
        _ => words,
    }
}

/// What follows the label's cell, if the list stands in a row of a spreadsheet.
fn spreadsheet_row<'a>(list: &List<'a>, source: &'a str) -> Option<&'a str> {
    let label = Some(list.label.0).filter(|label| list.form == Form::Run && !label.is_empty())?;
    let label = Some(label).filter(|label| !between(source, label, list.body).contains('\n'))?;
    let after = source.get(offset_of(source, label) + label.len()..)?.lines().next()?;
    let row = after.trim_start_matches([':', '"']).strip_prefix(['\t', ';', ','])?;
    Some(row).filter(|row| !row.contains(char::is_alphabetic))
}

impl<'a> Record<'a> {
    fn lists(&self) -> impl Iterator<Item = &List<'a>> + Clone {
        self.sides.iter().flatten().chain(self.givens)
    }

    /// The record's text, from the label of its first list to the end of its last list's line or
    /// brackets.
    fn source(&self, text: &'a str) -> &'a str {
        let starts = self.lists().flat_map(|it| {
            [it.source(text), if it.label.is_empty() { it.body } else { it.label.0 }]
        });
        let rows = self.lists().filter_map(|it| spreadsheet_row(it, text));
        let ends = starts.clone().chain(rows);
        let first = starts.min_by_key(|piece| piece.as_ptr()).unwrap_or(text);
        let last = ends.max_by_key(|piece| piece.as_bytes().as_ptr_range().end);
        spanning(text, first, last.unwrap_or(text))
    }

    fn taken(&self, text: &'a str) -> Vec<&'a str> {
        let size = self.sides.iter().flatten().next().map(|side| places(side, text).len());
        let sizes = self.numbers.iter().filter(|number| {
            // `r2c2 = 4` is a given.
            number.lone_number() == size && !number.label.0.contains(char::is_numeric)
        });
        let heading = self.givens.first().map(|row| row.label.0);
        self.lists().chain(sizes).map(|list| list.source(text)).chain(heading).collect()
    }

    /// Reads the record as a puzzle. Empty cells that end every row are a spreadsheet's padding,
    /// unless the puzzle has one solution only with them as places.
    fn read(&self, source: &'a str, is_clockwise: bool) -> Result<Import<Skyscrapers>, Problem> {
        let trimmed = self.read_rows(source, is_clockwise, true);
        let is_padded = self.sides.iter().flatten().all(|it| {
            spreadsheet_row(it, source).is_some() && places(it, source).last() == Some(&"")
        });
        if is_padded && !trimmed.as_ref().is_ok_and(has_one_solution) {
            return self
                .read_rows(source, is_clockwise, false)
                .ok()
                .filter(has_one_solution)
                .map_or(trimmed, Ok);
        }
        trimmed
    }

    fn read_rows(
        &self,
        source: &'a str,
        is_clockwise: bool,
        is_trimmed: bool,
    ) -> Result<Import<Skyscrapers>, Problem> {
        let reader = WordReader(source);
        self.lists().try_for_each(|list| {
            let case = Case::joining(source, &[*list]);
            case.check().map_err(|_| reader.ends_early())
        })?;
        let mut sides = self.sides.map(|list| list.map(|list| (list.body, places(&list, source))));
        let is_padded = |places: &[&str]| places.len() > 1 && places.last() == Some(&"");
        while is_trimmed && sides.iter().flatten().all(|(_, places)| is_padded(places)) {
            sides.iter_mut().flatten().for_each(|(_, places)| _ = places.pop());
        }
        let size = sides.iter().flatten().map(|(_, places)| places.len()).max().unwrap_or(0);
        let side_length = Skyscrapers::new(size, size)?.size();
        let of_size = |(body, places): (&str, Vec<&'a str>)| match places.len() {
            found if found == size => Ok(places),
            found => Err(reader
                .place(body, problem!(Syntax, "text-line-length", found = found, wanted = size))),
        };
        let mut words = Vec::new();
        for ((side, places), list) in Side::ALL.into_iter().zip(sides).zip(self.sides) {
            let mut places = places.map(of_size).transpose()?.unwrap_or_default();
            let stated = list.and_then(|list| runs_backwards(&list, source));
            if stated.unwrap_or(is_clockwise && matches!(side, Side::Bottom | Side::Left)) {
                places.reverse();
            }
            words.extend((0..).map(|index| Site::Clue(Clue::new(side, index))).zip(places));
        }
        if let Some(first) = self.givens.first().filter(|it| it.words().next().is_some()) {
            if self.givens.len() != size && places(first, source).len() != size {
                return Err(numbers_left_out(source, first.body));
            } else if self.givens.len() != size {
                let cause = problem!(
                    InvalidPuzzle,
                    "fields-list-length",
                    field = first.label.0,
                    found = self.givens.len(),
                    size = size
                );
                return Err(reader.place(first.body, cause));
            }
            let rows = self.givens.iter().map(|row| of_size((row.body, places(row, source))));
            let cells = rows.collect::<Result<Vec<_>, _>>()?.concat();
            words.extend(Cell::all(side_length).map(Site::Cell).zip(cells));
        }
        // Programs also mark an empty place with -1.
        let mut import =
            reader.inferred(size, words.into_iter().filter(|&(_, word)| word != "-1"))?;
        let missing = Side::ALL.into_iter().zip(self.sides).filter(|(_, list)| list.is_none());
        let missing: Vec<&str> = missing.map(|(side, _)| side.name()).collect();
        import.warnings.extend(
            (!missing.is_empty()).then(|| msg!("sides-missing", sides = Argument::all_of(missing))),
        );
        Ok(import)
    }
}
