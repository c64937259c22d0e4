//! Every list of numbers in a text, be it a statement, a program, JSON or a table.
//!
//! No language is parsed. A list is what stands in an innermost pair of brackets, a line of
//! numbers, or a run of numbers after a name. Each keeps the name that stands before it, and the
//! readers make of the names what they can.

use super::answers::{ARROWS, Unanswered, is_answer_line};
use super::cells::values;
use super::label::{COMMENTS, Label};
use super::place::{between, offset_of, spanning};
use super::words::{
    is_blank, is_gap, is_integer, is_item, is_numeric, is_one_number, is_thousands_group,
    list_words, whole, without_item_number,
};
use crate::engine::{Problem, problem};

/// The most lists in a text: enough for the longest row of asteroids as a column, and for the most
/// puzzles with their answers.
const MOST_LISTS: usize = 2_000_000;
/// What spreadsheets and programs write for a number that they lack, besides errors like `#REF!`.
const FAILED_CELLS: [&str; 7] = ["NaN", "inf", "-inf", "NA", "N/A", "#N/A", "#Н/Д"];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Bracketed,
    /// A list whose opening bracket is never closed.
    Unclosed,
    /// A list that fills a line by itself.
    Line,
    /// A list that is only part of a line.
    Run,
    /// A list under a name with an item on each line, after a dash, as in YAML.
    Bulleted,
}

#[derive(Clone, Copy)]
pub(crate) struct List<'a> {
    pub(crate) label: Label<'a>,
    /// The items, with no brackets.
    pub(crate) body: &'a str,
    pub(crate) form: Form,
    /// Whether this list is a further row of the table that the list before it is in.
    pub(crate) continues: bool,
    /// Whether this list is given as the answer to a puzzle.
    pub(crate) is_answer: bool,
}

impl<'a> List<'a> {
    pub(crate) fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let dash = usize::from(self.form == Form::Bulleted);
        list_words(self.body).skip(dash).step_by(1 + dash)
    }

    /// How many numbers the list has, where a cell such as "1,200" is one.
    pub(crate) fn count(&self) -> usize {
        let count = self.words().count();
        if count < 2 || self.form == Form::Bulleted || !self.words().any(is_thousands_group) {
            return count;
        }
        values(self.body).map(|it| if is_one_number(it) { 1 } else { list_words(it).count() }).sum()
    }

    /// Whether the list has a negative number, be it written "-3" or as a cell "- 3".
    pub(crate) fn is_signed(&self) -> bool {
        let is_spaced = |cell: &str| cell.trim().strip_prefix("- ").is_some_and(is_integer);
        self.words().any(|word| word.starts_with('-') && is_integer(word))
            || self.body.split([',', ';', '\t']).skip(1).any(is_spaced)
    }

    /// The list's value, if it is one number outside brackets, as a size or a count is.
    pub(crate) fn lone_number(&self) -> Option<usize> {
        let mut words = self.words();
        let is_bare = matches!(self.form, Form::Line | Form::Run);
        whole(words.next()?).parse().ok().filter(|_| is_bare && words.next().is_none())
    }

    /// The part of `text` that the list takes up, from its label to its closing bracket.
    pub(crate) fn source(&self, text: &'a str) -> &'a str {
        let bracket = usize::from(self.form == Form::Bracketed);
        let start = offset_of(text, self.body);
        let own = &text[start - bracket..start + self.body.len() + bracket];
        let is_beside = || !between(text, self.label.0, own).contains('\n');
        match !self.label.is_empty() && (self.is_answer || is_beside()) {
            true if offset_of(text, self.label.0) > start => spanning(text, own, self.label.0),
            true => spanning(text, self.label.0, own),
            false => own,
        }
    }
}

pub(crate) fn lists(text: &str) -> Result<Vec<List<'_>>, Problem> {
    let mut finder = Finder { text, lists: Vec::new(), end: 0, answer_goes_on: false };
    let mut brackets = text.match_indices(BRACKETS).map(|(at, _)| at).peekable();
    let mut scanned = 0;
    while let Some(at) = brackets.next() {
        let close = brackets.peek().copied().unwrap_or(text.len());
        let close = cut_at(text, at, close).unwrap_or(close);
        if let Some(form) = bracketed(text, at, close) {
            finder.add_bare(&text[scanned..at])?;
            let body = &text[at + 1..close];
            let body = if form == Form::Unclosed { body.trim_end() } else { body };
            finder.add(body, form)?;
            scanned = close + usize::from(form == Form::Bracketed);
        }
    }
    finder.add_bare(&text[scanned..])?;
    mark_answers_under_headings(text, &mut finder.lists);
    let is_puzzle = |list: &List| !list.is_answer && list.lone_number().is_none();
    if !finder.lists.iter().any(is_puzzle) {
        // What looked like the name of an answer was only a title.
        finder.lists.iter_mut().for_each(|list| list.is_answer = false);
    }
    Ok(finder.lists)
}

/// Marks as answers all the lists under a heading such as "Sample output", which may stand over the
/// answers to several puzzles.
fn mark_answers_under_headings(text: &str, lists: &mut [List]) {
    let mut unanswered = Unanswered::default();
    for section in lists.chunk_by_mut(|_, next| next.label.is_empty()) {
        let first = section[0];
        let is_heading = || between(text, first.label.0, first.body).contains('\n');
        let count = || section.iter().filter(|list| list.lone_number().is_none()).count();
        if first.is_answer && unanswered.settle(count()) && is_heading() {
            section.iter_mut().for_each(|list| list.is_answer = true);
        }
        let is_puzzle = |list: &&List| !list.is_answer && list.lone_number().is_none();
        unanswered.add(section.iter().filter(is_puzzle).count());
    }
}

/// Where the numbers after the bracket `at` end, if words follow them on a later line and the
/// bracket is never closed.
fn cut_at(text: &str, at: usize, close: usize) -> Option<usize> {
    if !text[at..].starts_with('[') || text[close..].starts_with(CLOSING) {
        return None;
    }
    let lines = text[at + 1..close].split_inclusive('\n');
    let last = lines.take_while(|line| is_numeric(line)).last().filter(|it| it.ends_with('\n'))?;
    Some(offset_of(text, last) + last.len())
}

/// The form of the list that begins at the bracket `at` and goes on to `close`, if there is one.
fn bracketed(text: &str, at: usize, close: usize) -> Option<Form> {
    let (before, inside) = (&text[..at], &text[at + 1..close]);
    let is_round = text[at..].starts_with('(');
    if !text[at..].starts_with(OPENING) {
        return None;
    }
    if !text[close..].starts_with(CLOSING) {
        let is_cut =
            close == text.len() || !is_round && inside.trim_end_matches(' ').ends_with('\n');
        return (is_cut && is_numeric(inside)).then_some(Form::Unclosed);
    }
    let count = list_words(inside).take(2).count();
    // `int[]`, `clues[16]` and "Round 2 (2026)" are no lists.
    let last = before.trim_end_matches(' ').chars().next_back();
    let is_remark = last.is_some_and(|it| it.is_alphanumeric() || it == ']');
    let is_list = match count {
        0 => {
            let is_type = text[close + 1..].starts_with(char::is_alphabetic);
            text[at..].starts_with('[') && !is_remark && !is_type
        }
        1 => !is_remark && is_numeric(inside) && (!is_round || last.is_none()),
        // The date in "Round 2 (5 March 2026)" is a remark.
        _ if is_round && is_remark && !inside.contains(',') && !list_words(inside).all(is_item) => {
            false
        }
        _ => is_numeric(inside),
    };
    is_list.then_some(Form::Bracketed)
}

struct Finder<'a> {
    text: &'a str,
    lists: Vec<List<'a>>,
    /// Where the last list ends.
    end: usize,
    /// Whether the rest of this line is about an answer.
    answer_goes_on: bool,
}

impl<'a> Finder<'a> {
    /// Adds the lists of a stretch of the text that has no list in brackets.
    fn add_bare(&mut self, stretch: &'a str) -> Result<(), Problem> {
        let mut pieces = stretch.split('\n').peekable();
        while let Some(piece) = pieces.next() {
            if piece.trim_end().ends_with(':')
                && let Some(first) = pieces.next_if(is_bullet)
            {
                let last = std::iter::from_fn(|| pieces.next_if(is_bullet)).last();
                self.push(spanning(self.text, first, last.unwrap_or(first)), Form::Bulleted)?;
                continue;
            }
            if let Some(rows) = drawn_square(piece, pieces.clone()) {
                pieces.nth(rows.len() - 1);
                rows.into_iter().try_for_each(|row| self.push(row, Form::Line))?;
                continue;
            }
            let start = offset_of(self.text, piece);
            let is_line = (start == 0 || self.text[..start].ends_with('\n'))
                && self.text[start + piece.len()..].chars().next().is_none_or(|it| it == '\n');
            let line = without_ending(without_item_number(piece));
            if is_line && has_failed_cell(line) {
                self.add(line.trim_matches(' '), Form::Line)?;
            } else if list_words(line).next().is_some_and(is_item) && is_numeric(line) {
                if list_words(line).any(is_integer)
                    || is_line && list_words(line).all(is_one_number)
                {
                    self.add(line.trim_matches(' '), if is_line { Form::Line } else { Form::Run })?;
                }
            } else {
                runs(line).try_for_each(|run| self.add(run, Form::Run))?;
            }
        }
        Ok(())
    }

    /// Adds `body` as a list. If it holds lists in quotes beside other lists or a table's other
    /// cells, adds each quoted list separately instead.
    fn add(&mut self, body: &'a str, form: Form) -> Result<(), Problem> {
        let strings = body.split('"').skip(1).step_by(2);
        let is_list = |string: &str| list_words(string).nth(1).is_some() && !is_one_number(string);
        let has_neighbour = strings.clone().nth(1).is_some()
            || body.split('"').step_by(2).any(|outside| list_words(outside).next().is_some());
        if body.contains('"') && has_neighbour && strings.clone().all(is_list) {
            return strings.into_iter().try_for_each(|string| self.push(string, Form::Run));
        }
        self.push(body, form)
    }

    fn push(&mut self, body: &'a str, form: Form) -> Result<(), Problem> {
        if self.lists.len() == MOST_LISTS {
            return Err(problem!(TooLarge, "lists-too-many", most = MOST_LISTS));
        }
        let start = offset_of(self.text, body);
        let lead = &self.text[self.end.min(start)..start];
        let (label, previous) = (Label::before(lead), self.lists.last());
        let breaks = lead.matches('\n').count();
        let continues = previous.is_some_and(|previous| {
            let is_next_row = match form {
                Form::Line => breaks == 1,
                _ => lead.contains(',') && !lead.contains(CLOSING),
            };
            label.is_empty() && previous.form == form && is_next_row
        });
        if breaks > 0 || previous.is_none() {
            self.answer_goes_on = is_answer_line(lead.rsplit('\n').next().unwrap_or(lead));
        } else if !label.is_empty() && lead.contains(':') {
            self.answer_goes_on = false;
        }
        let is_answer = match previous {
            Some(previous) if continues => previous.is_answer,
            Some(_) if breaks == 0 && label.is_empty() => ARROWS.iter().any(|it| lead.contains(it)),
            Some(_) if label.is_empty() => ARROWS.contains(&lead.trim_end_matches(OPENING).trim()),
            Some(_) => label.is_answer(),
            None => Label::in_line(lead).is_answer(),
        };
        let is_answer = is_answer || self.answer_goes_on;
        self.end = start + body.len() + usize::from(form == Form::Bracketed);
        let is_argument = lead.ends_with("([") && self.text[self.end..].starts_with(',');
        let comment = Label::in_comment(&self.text[self.end..]);
        if let Some(Label(name)) = comment {
            // The comment must not pass for the name of the next list.
            self.end = offset_of(self.text, name) + name.len();
        }
        // The name before a call's first argument is the function's.
        let label =
            comment.filter(|_| is_argument || Label::in_line(lead).is_empty()).unwrap_or(label);
        self.lists.push(List { label, body, form, continues, is_answer });
        Ok(())
    }
}

/// The rows under a name such as "grid:", if they make a square in which dots stand for no number.
/// By themselves, most of them would not pass for lists.
fn drawn_square<'a>(name: &str, lines: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    const SIZES: std::ops::RangeInclusive<usize> = 3..=16;
    name.trim_end_matches([' ', '|', '-', '>', '"', '\'']).strip_suffix([':', '='])?;
    let is_symbol = |it: char| it.is_ascii_digit() || "._-*? ".contains(it);
    let places = |row: &str| if row.contains(' ') { list_words(row).count() } else { row.len() };
    let rows = lines.map(str::trim).take_while(|row| !row.is_empty() && row.chars().all(is_symbol));
    let rows: Vec<&str> = rows.take(SIZES.end() + 1).collect();
    let is_square = SIZES.contains(&rows.len()) && rows.iter().all(|row| places(row) == rows.len());
    let has = |symbols: fn(char) -> bool| rows.iter().any(|row| row.contains(symbols));
    (is_square && has(char::is_numeric) && has(|it| "._*?".contains(it))).then_some(rows)
}

/// Whether the line is a row of numbers in which a spreadsheet failed to fill some cells. Such a
/// cell must not pass for a title or for the row's name.
fn has_failed_cell(line: &str) -> bool {
    let is_failed = |word: &str| {
        FAILED_CELLS.iter().any(|mark| mark.eq_ignore_ascii_case(word))
            || word.starts_with('#') && word.ends_with(['!', '?'])
    };
    let words = || list_words(line).take(64);
    let mut others = words().filter(|word| !is_item(word)).peekable();
    others.peek().is_some() && others.all(is_failed)
}

fn is_bullet(line: &&str) -> bool {
    line.trim().strip_prefix("- ").is_some_and(|item| is_integer(item) || item == "null")
}

/// A line of numbers without its comment, or the full stop of its sentence.
fn without_ending(line: &str) -> &str {
    let comment = COMMENTS.iter().filter_map(|mark| line.find(mark)).min();
    let comment =
        comment.filter(|&at| line[..at].ends_with(' ') && Label::in_comment(&line[at..]).is_some());
    let line = comment.map_or(line, |at| &line[..at]);
    let is_number = |it: &&str| it.ends_with(char::is_numeric);
    line.trim_end().strip_suffix('.').filter(is_number).unwrap_or(line)
}

/// The runs of numbers among the words of a line: those that a name introduces, and long ones.
fn runs(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|symbol| is_gap(symbol) || symbol == ':' || symbol == '=');
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    std::iter::from_fn(move || {
        loop {
            let first = words.find(|word| is_item(word))?;
            let last = std::iter::from_fn(|| words.next_if(|word| is_item(word))).last();
            let run = without_name_number(line, spanning(line, first, last.unwrap_or(first)));
            let lead = line[..offset_of(line, run)].trim_end_matches([' ', '"', '\'']);
            let is_long = list_words(run).nth(2).is_some();
            let is_introduced = lead.ends_with([':', '=', ';', ',', '\t']);
            let has_number = list_words(run).any(is_integer);
            let is_empty_side = is_long && is_introduced && list_words(run).all(is_blank);
            if has_number && (is_introduced || is_long) || is_empty_side {
                return Some(with_outer_quotes(line, run));
            }
        }
    })
}

/// The run without a first number that belongs to its name, as the 1 does in "Task 1: 5, -3" or in
/// a cell "Task 1" before a tab.
fn without_name_number<'a>(line: &str, run: &'a str) -> &'a str {
    let lead = line[..offset_of(line, run)].strip_suffix(' ');
    let follows_word = lead.is_some_and(|lead| lead.ends_with(char::is_alphabetic));
    let after_number = run.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = [": ", ":\t", "\t"].into_iter().find_map(|end| after_number.strip_prefix(end));
    let rest = rest.map(|rest| rest.trim_start_matches([' ', '\t']));
    rest.filter(|rest| follows_word && list_words(rest).nth(1).is_some()).unwrap_or(run)
}

/// Widens a run of quoted cells to take in the opening quote of its first cell and the closing
/// quote of its last.
fn with_outer_quotes<'a>(line: &'a str, run: &'a str) -> &'a str {
    let (start, end) = (offset_of(line, run), offset_of(line, run) + run.len());
    let (opens, closes) = (line[..start].ends_with('"'), line[end..].starts_with('"'));
    if run.contains('"') {
        &line[start - usize::from(opens)..end + usize::from(closes)]
    } else {
        run
    }
}
