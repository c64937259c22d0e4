//! Numbers outside a puzzle's layout that could be its clues, its givens or its rules.
//!
//! No syntax is known here. A date, a page number or "Round 2" is no danger; a run of small numbers,
//! a line with nothing but numbers, and a cell with its value are.

use super::side_names::SideNames;
use super::{is_empty_place, is_finished};
use crate::engine::{Order, Problem, problem};
use crate::text::{
    Label, excerpt, is_answer_line, is_blank, is_spelt, list_words, numbers_left_out, offset_of,
    problem_at, spanning, whole, without_item_number,
};

/// The largest possible clue: the sum of a line of the largest grid.
const LARGEST_CLUE: u8 = 136;
/// The fewest numbers in a run that could matter. A side of the smallest usual grid has this many,
/// and so has a given with its row and column.
const SHORTEST_RUN: usize = 3;
/// The length from which a word of digits and dots could hold a whole grid.
const PACKED_GRID: usize = 16;
const ROW_NAMES: [&str; 6] = ["r", "row", "y", "строка", "строке", "ряд"];
const COLUMN_NAMES: [&str; 6] = ["c", "col", "column", "x", "столбец", "столбце"];
/// Names of settings that change the puzzle unless they are false or 0.
const RULE_SWITCHES: [&str; 8] =
    ["diagonal", "diagonals", "sums", "parks", "gaps", "диагонали", "суммы", "парки"];

/// The problem to report if `left_out`, a slice of `text` that was not read, could hold clues,
/// givens or a rule.
pub(super) fn refusal(text: &str, left_out: &str) -> Option<Problem> {
    let of_rule = || {
        let rule = left_out.lines().find_map(|line| set_rule(text, line))?;
        let cause = problem!(NumbersLeftOut, "reading-rule-left-out", found = excerpt(rule));
        Some(problem_at(text, rule, cause))
    };
    find(text, left_out).map(|numbers| numbers_left_out(text, numbers)).or_else(of_rule)
}

/// A setting in the line that changes the rules, such as `diagonals = True`, or `heights: 3` where
/// no side has three places.
fn set_rule<'a>(text: &str, line: &'a str) -> Option<&'a str> {
    settings(line).find_map(|(name, value)| {
        let number = value.parse::<u8>().ok().filter(|&it| it > 0).map(usize::from);
        let is_size = |size: usize| {
            let places = |line| words(line).filter(|word| is_place(word)).count();
            text.lines().any(|line| [size, 4 * size].contains(&places(line)))
        };
        let is_on = number.is_some() || is_one_of(&["true", "yes", "да"], value);
        let is_set = is_one_of(&RULE_SWITCHES, name) && is_on
            || is_one_of(&["heights"], name) && number.is_some_and(|it| !is_size(it));
        is_set.then(|| spanning(line, name, value))
    })
}

/// Each name before `=` or `:`, with the first word after that.
fn settings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.match_indices(['=', ':']).filter_map(|(at, _)| {
        let before = line[..at].trim_end_matches([' ', '"', '\'']);
        let name = before.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()?;
        Some((name, list_words(&line[at + 1..]).next()?))
    })
}

/// The first numbers in `left_out` that could be clues or givens.
fn find<'a>(text: &'a str, left_out: &'a str) -> Option<&'a str> {
    let lines: Vec<&str> = left_out.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_numbered = |line: &str| line.contains(char::is_numeric) && !is_answer_line(line);
    let blocks = lines.chunk_by(|line, next| is_numbered(line) && is_numbered(next));
    let blocks = blocks.filter(|block| is_numbered(block[0]));
    let mut blocks = blocks.map(|block| spanning(text, block[0], block[block.len() - 1]));
    let precedes_puzzle = offset_of(text, left_out) + left_out.len() < text.len();
    blocks.find_map(|block| {
        // A finished square is the solution.
        if is_finished(block) {
            return None;
        }
        let mut lines = block.lines().filter(|line| !is_finished(line)).map(without_item_number);
        let in_line = |line| {
            in_run(line)
                .or_else(|| alone(text, line, precedes_puzzle))
                .or_else(|| assigned(line))
                .or_else(|| with_pair(line))
        };
        lines.find_map(in_line).or_else(|| by_row_and_column(block)).or_else(|| like_a_year(block))
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = list_words(line).flat_map(|word| word.split(['|', '=', '>', '<', '│']));
    words.map(|word| word.trim_matches(':')).filter(|word| !word.is_empty())
}

fn is_one_of(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| is_spelt(name, &word.to_lowercase()))
}

fn is_small(word: &str) -> bool {
    whole(word).parse().is_ok_and(|value: u8| value <= LARGEST_CLUE)
}

/// Whether it is a row with a symbol for each place, such as `..1.` or `0200`, and no year or date.
fn is_packed(word: &str) -> bool {
    let is_year = word.len() == 4 && word.parse().is_ok_and(|it: u16| (1950..2100).contains(&it));
    let groups = || word.split(['.', '-', '/', 'x', 'X']);
    let is_date = (2..=3).contains(&groups().count()) && groups().all(|group| !group.is_empty());
    let is_symbol = |it: char| it.is_ascii_digit() || "._-*?/xX".contains(it);
    word.len() >= SHORTEST_RUN && word.chars().all(is_symbol) && !is_year && !is_date
}

fn is_place(word: &str) -> bool {
    is_small(word) || is_blank(word) || ["-1", "x", "X"].contains(&word) || is_packed(word)
}

pub(super) fn has_value(word: &str) -> bool {
    is_place(word) && word != "-1" && word.contains(|it| ('1'..='9').contains(&it))
}

/// The first run in the line of words that could be clues or cells, with only punctuation between
/// them. "Task 2 - 10 points" has too few numbers.
pub(super) fn in_run(line: &str) -> Option<&str> {
    let mut words = words(line).peekable();
    while let Some(first) = words.find(|word| is_place(word)) {
        let rest = std::iter::from_fn(|| words.next_if(|word| is_place(word)));
        let run: Vec<&str> = [first].into_iter().chain(rest).take(1000).collect();
        let is_long = run.len() > SHORTEST_RUN
            || run.len() == SHORTEST_RUN && !run.iter().any(|word| ["-", "x"].contains(word))
            || run.iter().any(|word| word.len() >= PACKED_GRID);
        if is_long && run.iter().any(|word| has_value(word)) {
            return Some(spanning(line, first, run[run.len() - 1]));
        }
    }
    None
}

/// The line, if it holds nothing but words that could be clues or cells. Above a puzzle, "5" or "5
/// 5" does not count, since it is the puzzle's size or number.
fn alone<'a>(text: &str, line: &'a str, precedes_puzzle: bool) -> Option<&'a str> {
    let (start, first) = (offset_of(text, line), words(line).next()?);
    let is_whole_line = (start == 0 || text[..start].ends_with('\n'))
        && text[start + line.len()..].chars().next().is_none_or(|it| it == '\n');
    let is_size = line.starts_with(first) && is_small(first) && words(line).all(|it| it == first);
    let is_numbers = words(line).all(is_place) && words(line).any(has_value);
    (is_whole_line && is_numbers && !(is_size && precedes_puzzle)).then(|| line.trim())
}

/// A place with its value, as in `B3 = 4`, or a name with a packed row, as in `left: .32.`.
fn assigned(line: &str) -> Option<&str> {
    settings(line).find_map(|(name, value)| {
        let is_place = name.starts_with(char::is_alphabetic) && name.ends_with(char::is_numeric);
        let has_gap =
            value.trim_end_matches('.').contains(['.', '_', '*', '?']) || value.ends_with("..");
        let is_side =
            value.len() >= SHORTEST_RUN && SideNames::WORDS.side_of(Label(name)).is_some();
        let is_stated = is_place && is_small(value) || is_packed(value) && has_gap;
        (is_stated && has_value(value) || is_side && value.contains(char::is_numeric))
            .then(|| spanning(line, name, value))
    })
}

/// Finds what could be a given: two numbers together and a third, as in "a 3 at (2, 4)".
fn with_pair(line: &str) -> Option<&str> {
    let words = || words(line).map(|word| word.trim_end_matches('.'));
    let mut pairs = words().zip(words().skip(1));
    pairs.find(|(first, second)| is_small(first) && is_small(second))?;
    let numbers = || words().filter(|word| is_small(word));
    let is_given = numbers().nth(2).is_some() && numbers().any(has_value);
    is_given.then(|| numbers().next().zip(numbers().last()))?.map(|(a, b)| spanning(line, a, b))
}

/// Finds a row of four digits that could pass for a year. Beside a row "0000", "2000" is no year.
fn like_a_year(block: &str) -> Option<&str> {
    let rows = || words(block).filter(|word| word.len() == 4 && word.parse::<u16>().is_ok());
    rows().find(|&row| row != "0000").filter(|_| rows().any(|row| row == "0000"))
}

/// A cell by its row and column, as in "r2c3", "row 2, column 3" or `{"x": 2, "y": 3}`.
fn by_row_and_column(block: &str) -> Option<&str> {
    let runs = block.split(|it: char| !it.is_alphanumeric()).flat_map(|mut word| {
        std::iter::from_fn(move || {
            let is_number = word.chars().next()?.is_numeric();
            let run;
            (run, word) = word
                .split_at(word.find(|it: char| it.is_numeric() != is_number).unwrap_or(word.len()));
            Some(run)
        })
    });
    let mut recent = [&block[..0]; 4];
    runs.into_iter().find_map(|run| {
        recent = [recent[1], recent[2], recent[3], run];
        let [first, first_number, second, second_number] = recent;
        let is_cell = |row, column| is_one_of(&ROW_NAMES, row) && is_one_of(&COLUMN_NAMES, column);
        let are_numbers = is_small(first_number) && is_small(second_number);
        (are_numbers && (is_cell(first, second) || is_cell(second, first)))
            .then(|| spanning(block, first, second_number))
    })
}

/// Whether the words could be a grid's givens: a square with gaps, and no height twice in a line.
pub(super) fn could_be_givens(words: &[&str]) -> bool {
    let size = words.len().isqrt();
    let is_line = |first: usize, step: usize| {
        let line = (0..size).map(|at| words[first + at * step]).filter(|it| !is_empty_place(it));
        let mut heights: Vec<usize> = line.map(|word| whole(word).parse().unwrap_or(0)).collect();
        heights.order_by(Ord::cmp);
        heights.is_sorted_by(|a, b| a < b) && heights.iter().all(|it| (1..=size).contains(it))
    };
    size * size == words.len()
        && words.iter().any(|word| is_empty_place(word))
        && (0..size).all(|line| is_line(line * size, 1) && is_line(line, size))
}
