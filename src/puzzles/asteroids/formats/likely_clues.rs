//! Lists that can be read as asteroids, but are more like the clues or givens of a grid.

use crate::contract::InputText;
use crate::text::{Form, List, gaps, is_answer_line, is_blank};

const LARGEST_GRID: usize = 16;
const SIDES: usize = 4;

/// The first numbers in the text that suggest a Skyscrapers grid rather than asteroids.
pub(super) fn find<'a>(text: InputText<'a>, lists: &[List<'a>]) -> Option<&'a str> {
    let rows: Vec<&List> = lists.iter().filter(|list| list.words().nth(2).is_some()).collect();
    let first_row = rows.first().map(|row| row.body);
    if lists.iter().any(List::is_signed) {
        return first_row.filter(|_| are_sides(&rows));
    }
    let has_gaps = |row: &&List| row.words().any(|word| word == "0" || is_blank(word));
    let are_small =
        rows.len() >= SIDES && rows.iter().all(|row| has_clues_up_to(row, LARGEST_GRID));
    let are_gapped = rows.len() > 1 && rows.iter().any(has_gaps);
    first_row
        .filter(|_| are_small || are_gapped)
        .or_else(|| packed_side(lists))
        .or_else(|| outside(text, lists, rows.len()))
}

/// Whether every word of `row` is a clue of at most `size`, or the -1 with which programs mark a
/// missing clue.
fn has_clues_up_to(row: &List, size: usize) -> bool {
    row.words().all(|word| word == "-1" || word.parse().is_ok_and(|clue: usize| clue <= size))
}

fn are_sides(rows: &[&List]) -> bool {
    let size = rows.first().map_or(0, |row| row.words().take(LARGEST_GRID).count());
    let is_side = |row: &&List| row.words().count() == size && has_clues_up_to(row, size);
    rows.len() >= SIDES && rows.iter().all(is_side)
}

/// The first of several lines that are each one word with a digit for each clue, such as `2130`.
fn packed_side<'a>(lists: &[List<'a>]) -> Option<&'a str> {
    let lines =
        lists.iter().filter(|list| list.form == Form::Line && list.words().nth(1).is_none());
    let words: Vec<&str> = lines.flat_map(List::words).filter(|it| it.len() > 2).take(64).collect();
    let is_packed = |word: &&str| {
        let is_clue = |digit: char| digit.to_digit(10).is_some_and(|it| it as usize <= word.len());
        word.len() > 3 && word.chars().all(is_clue)
    };
    (words.len() >= SIDES && words.iter().all(is_packed)).then(|| words[0])
}

/// The first line with numbers outside the lists, if there are more such lines than titles explain.
fn outside<'a>(text: InputText<'a>, lists: &[List<'a>], rows: usize) -> Option<&'a str> {
    let taken = lists.iter().map(|list| list.source(text.cleaned)).chain(text.answers());
    let lines = gaps(text.cleaned, taken.collect()).into_iter().flat_map(str::lines);
    let mut numbered =
        lines.filter(|line| line.contains(char::is_numeric) && !is_answer_line(line));
    numbered.next().filter(|_| numbered.count() > rows)
}
