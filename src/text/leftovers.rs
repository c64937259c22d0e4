//! What a reading leaves out of its text.

use super::answers::is_answer_line;
use super::label::Label;
use super::place::{excerpt, offset_of, problem_at};
use super::words::{is_integer, is_numeric, without_item_number};
use crate::engine::{Message, Order, Problem, msg, problem};

/// The most characters in a word of a title. A longer word is a link or a code.
const LONGEST_WORD: usize = 30;
/// Words that suggest a rule. A line with one of them may state a rule, so it does not pass as a
/// title.
const RULE_WORDS: &str = "park parks gaps blanks sum sums diagonal diagonals heights given givens \
    clockwise парк парки парком парками суммы суммами диагонали диагоналями высоты часовой";

/// What stands before each of the `taken` slices of the text, and then what follows the last.
pub(crate) fn gaps<'a>(text: &'a str, mut taken: Vec<&'a str>) -> Vec<&'a str> {
    taken.order_by_key(|piece| piece.as_ptr());
    let (mut gaps, mut end) = (Vec::new(), 0);
    for piece in taken {
        let start = offset_of(text, piece);
        gaps.extend(text.get(end..start));
        end = end.max(start + piece.len());
    }
    gaps.push(&text[end..]);
    gaps
}

/// A warning that quotes what stands in the text's [`gaps`], other than titles and punctuation.
pub(crate) fn leftovers(text: &str, gaps: &[&str]) -> Option<Message> {
    let (mut first, mut count) = (None, 0_usize);
    for (index, &gap) in gaps.iter().enumerate() {
        let gap = if index + 1 < gaps.len() { without_titles(gap, index == 0) } else { gap };
        for line in gap.split('\n').filter(|line| says_something(line)) {
            // Numbers are the greater loss.
            let has_number = |line: &str| line.contains(char::is_numeric);
            first = first.filter(|&it| has_number(it) || !has_number(line)).or(Some(line));
            count += 1;
        }
    }
    let found = first?.trim_start_matches([' ', '\t', ',', ';', ']', ')', '}']);
    let found = found.trim_end_matches([' ', '\t', ',', ':', '[', '{']);
    let found = found.strip_suffix(" \"").map_or(found, |it| it.trim_end_matches([' ', ',']));
    let line = text[..offset_of(text, found)].matches('\n').count() + 1;
    Some(msg!("reading-left-out", line = line, found = excerpt(found), more = count - 1))
}

/// The problem that refuses `text` because `numbers`, a slice of it, could be clues or givens and
/// would be left out.
pub(crate) fn numbers_left_out(text: &str, numbers: &str) -> Problem {
    problem_at(
        text,
        numbers,
        problem!(NumbersLeftOut, "reading-numbers-left-out", found = excerpt(numbers)),
    )
}

/// The gap before a puzzle, less the words that lead up to it on its own line and its title above.
/// At the top of a text, a second line of title is allowed.
fn without_titles(gap: &str, is_at_top: bool) -> &str {
    let mut titles = if is_at_top { 2 } else { 1 };
    let mut kept = gap;
    for (index, line) in gap.rsplit('\n').enumerate() {
        let start = offset_of(gap, line);
        let follows_puzzle = start == 0 && !is_at_top && index > 0;
        if says_something(line) {
            if follows_puzzle || titles == 0 || !is_title(line) {
                break;
            }
            titles -= usize::from(index > 0);
        }
        kept = &gap[..start];
    }
    kept
}

fn says_something(line: &str) -> bool {
    let line = without_item_number(line).trim();
    // An empty row of asteroids, or a board with no blocks.
    let is_drawn = ["[]", "..", ". .", "\".\""].iter().any(|drawing| line.contains(drawing));
    (line.contains(char::is_alphanumeric) || is_drawn) && !is_answer_line(line)
}

fn is_title(line: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !"XxPp".contains(symbol);
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic());
    let is_short = |word: &str| word.chars().count() <= LONGEST_WORD;
    let is_heading = line.trim_start().starts_with(['#', '№']);
    (is_heading || runs.any(|run| run.chars().count() > 1 && run.contains(is_letter)))
        && line.split([' ', '(']).all(is_short)
        && !(is_numeric(line) && line.split_whitespace().count() > 4)
        && !line.split_once([',', ';', '\t']).is_some_and(|(cell, _)| is_integer(cell))
        && !line.split_whitespace().any(is_board_row)
        && !sets_a_value(line)
        && !speaks_of_rule(line)
}

fn is_board_row(word: &str) -> bool {
    word.len() > 2 && word.contains('X') && word.chars().all(|symbol| "X.".contains(symbol))
}

pub(super) fn speaks_of_rule(words: &str) -> bool {
    Label(words).has_any(&Vec::from_iter(RULE_WORDS.split(' ')))
}

/// Whether the line sets a value, as `diagonals = True` or `"sums": 1` does, which may change the
/// rules.
fn sets_a_value(line: &str) -> bool {
    let has_value = |sign| {
        let mut values =
            line.split(sign).skip(1).map(|it| it.trim_start_matches([' ', '"', '\'', '{']));
        let is_value = |symbol: char| symbol.is_alphanumeric() || "[-".contains(symbol);
        values.any(|value| value.starts_with(is_value) && !value.contains('('))
    };
    ["=", "\":", "':"].into_iter().any(has_value) || line.to_lowercase().contains(": true")
}
