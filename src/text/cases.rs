//! Which lists of a text make one puzzle, as judges and test banks lay them out.

use super::leftovers::speaks_of_rule;
use super::lists::{Form, List};
use super::place::{problem_at, spanning};
use crate::engine::{Problem, problem};

/// The lists of one puzzle.
#[derive(Clone)]
pub(crate) struct Case<'a> {
    /// The part of the text that the lists stand in, with the count before them.
    pub(crate) source: &'a str,
    pub(crate) lists: Vec<List<'a>>,
    /// The line before the lists that gives a count or a size, and whether they bear it out.
    count: Option<(List<'a>, bool)>,
}

impl<'a> Case<'a> {
    /// Makes one case of all of `lists`. There must be at least one.
    pub(crate) fn joining(text: &'a str, lists: &[List<'a>]) -> Self {
        let source = spanning(text, lists[0].source(text), lists[lists.len() - 1].source(text));
        Self { source, lists: lists.to_vec(), count: None }
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.lists.iter().flat_map(List::words)
    }

    /// The slices of `text` with the case's count and lists, without whatever stands between them.
    pub(crate) fn parts(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let count = self.count.iter().map(|(count, _)| count);
        count.chain(&self.lists).map(move |list| list.source(text))
    }

    /// Whether a number before the case gives its length correctly.
    pub(crate) fn is_counted(&self) -> bool {
        self.count.is_some_and(|(_, is_right)| is_right)
    }

    /// Refuses a list that was cut short, or that is not as long as it was said to be.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        if self.lists.iter().any(|list| list.form == Form::Unclosed) {
            return Err(problem!(Syntax, "text-ends-early").at_offset(self.source, usize::MAX));
        }
        match self.count {
            Some((count, false)) => {
                let count = count.words().next().unwrap_or(count.body);
                let found: usize = self.lists.iter().map(List::count).sum();
                let cause = problem!(Syntax, "list-wrong-count", count = count, found = found);
                Err(problem_at(self.source, count, cause))
            }
            _ => Ok(()),
        }
    }
}

/// A puzzle for each list, or for as many lines as a number before them announces. A number `n`
/// announces `n` words, or `n * words_a_unit`. The very first may count the puzzles instead, and
/// is then returned too.
pub(crate) fn cases<'a>(
    text: &'a str,
    lists: &[List<'a>],
    words_a_unit: usize,
) -> (Vec<Case<'a>>, Option<&'a str>) {
    let uncounted = in_turn(text, lists, words_a_unit);
    if let [first, rest @ ..] = lists
        && !matches!(&uncounted[..], [only] if only.is_counted())
        && let Some(count) = first.lone_number().filter(|_| may_count(text, first))
    {
        let cases = in_turn(text, rest, words_a_unit);
        let is_sound = |case: &Case| case.count.is_none_or(|(_, is_right)| is_right);
        if cases.len() == count && cases.iter().all(is_sound) {
            return (cases, Some(first.source(text)));
        }
    }
    (uncounted, None)
}

fn in_turn<'a>(text: &'a str, mut lists: &[List<'a>], words_a_unit: usize) -> Vec<Case<'a>> {
    let mut cases = Vec::new();
    while let [first, rest @ ..] = lists {
        let Some(count) = first.lone_number().filter(|_| !rest.is_empty()) else {
            cases.push(Case::joining(text, &lists[..1]));
            lists = rest;
            continue;
        };
        let wanted = [count.saturating_mul(words_a_unit), count];
        let rows = wanted
            .into_iter()
            .find_map(|words| rows_with(words, rest))
            .filter(|_| may_count(text, first));
        if rows.is_none() && first.form == Form::Run {
            // The number is some other value of a program or a record, and no count.
            lists = rest;
            continue;
        }
        let own;
        (own, lists) = rest.split_at(rows.unwrap_or(1));
        let source = spanning(text, first.source(text), own.last().unwrap_or(first).source(text));
        cases.push(Case { source, lists: own.to_vec(), count: Some((*first, rows.is_some())) });
    }
    cases
}

/// Whether `number` may be a count. The 4 of `r2c2 = 4` or `grid[1][1] = 4` is a given, and that of
/// `parks = 4` a rule, so neither is.
fn may_count(text: &str, number: &List) -> bool {
    let name = number.source(text).strip_suffix(number.body).unwrap_or_default();
    !name.contains(char::is_numeric) && (name.is_empty() || !speaks_of_rule(name))
}

/// How many of the first `lists` have exactly `words` words between them.
fn rows_with(words: usize, lists: &[List]) -> Option<usize> {
    let (mut found, mut rows) = (0, 0);
    while found < words {
        let list = lists.get(rows)?;
        let count = list.count();
        // A lone number is the next count, unless it is all that is missing.
        let is_row = list.label.is_empty() && (count > 1 || found + 1 == words);
        if rows > 0 && !is_row {
            return None;
        }
        (found, rows) = (found + count, rows + 1);
    }
    (found == words).then_some(rows)
}

/// Whether the lines can be one list that was wrapped: all but the last end with a comma, or are
/// of one length.
pub(crate) fn is_wrapped(lists: &[List]) -> bool {
    let [full @ .., last] = lists else { return false };
    let count = full.first().map_or(0, |first| first.words().count());
    let is_line = |list: &List| list.form == Form::Line && list.label.is_empty();
    let is_even =
        || full.iter().all(|it| it.words().count() == count) && last.words().count() <= count;
    let is_filled = || full.iter().all(|it| (60..=132).contains(&it.body.len()));
    let is_bare = full.first().is_some_and(|it| matches!(it.form, Form::Line | Form::Run));
    is_bare
        && lists[1..].iter().all(is_line)
        && (full.iter().all(|it| it.body.ends_with(',')) || is_even() || is_filled())
}
