//! Finding a list among the words of a problem's statement or a line of code.

use super::problem_at;
use crate::engine::{Problem, problem};

/// The text up to where a statement gives the answer.
pub(crate) fn before_answer(text: &str) -> &str {
    let ends = ["Output", "Returns", "Explanation", "Вывод", "Ответ"];
    &text[..ends.into_iter().filter_map(|word| text.find(word)).min().unwrap_or(text.len())]
}

/// The words of a list, between commas, semicolons, spaces, quotes and brackets.
pub(crate) fn list_words(list: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;[](){}\"'".contains(symbol);
    list.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether the line is mostly numbers, and so is no title.
pub(crate) fn is_numeric(line: &str) -> bool {
    let words = list_words(line).take(64);
    let wordy =
        words.clone().filter(|word| word.contains(|it: char| it.is_alphabetic() || it == '#'));
    2 * wordy.count() < words.count()
}

/// The part of the text that lists numbers: what stands in brackets, or else the lines of numbers.
pub(crate) fn number_list(text: &str) -> Result<&str, Problem> {
    let question = before_answer(text);
    match bracketed(text, question)? {
        Some(list) => Ok(list),
        None => bare_lines(question).ok_or_else(|| problem!(UnknownFormat, "text-unknown")),
    }
}

fn bracketed<'a>(text: &str, question: &'a str) -> Result<Option<&'a str>, Problem> {
    let (mut open, mut best) = (None, None::<(usize, &str)>);
    for (at, bracket) in question.match_indices(['[', '(', '{', ']', ')', '}']) {
        if "[({".contains(bracket) {
            open = Some(at + 1);
        } else if let Some(inside) = open.take().map(|start| &question[start..at]) {
            // `int[] clues` and `clues[16]` give way to the list that follows them.
            let count = list_words(inside).take(2).count();
            if count > 0 && !is_numeric(inside) {
                continue;
            }
            match best {
                Some((2, _)) if count == 2 => {
                    return Err(problem_at(text, inside, problem!(Syntax, "list-several")));
                }
                Some((most, _)) if most > count => {}
                _ => best = Some((count, inside)),
            }
        }
    }
    if open.is_some_and(|start| best.is_none() || is_numeric(&question[start..])) {
        return Err(problem!(Syntax, "text-ends-early").at_offset(text, question.trim_end().len()));
    }
    let outweighed = |count| {
        count < 2
            && question.lines().any(|line| {
                !line.contains(['[', '(', '{'])
                    && is_numeric(line)
                    && list_words(line).nth(1).is_some()
            })
    };
    Ok(best.filter(|&(count, _)| !outweighed(count)).map(|(_, list)| list))
}

fn bare_lines(question: &str) -> Option<&str> {
    let mut lists = question.trim().lines().filter_map(|line| {
        let command = line.find("rush").and_then(|at| line[at..].split_once(' '));
        let named = command.or_else(|| line.rsplit_once('=')).map(|(_, list)| list);
        let labelled = line.rsplit_once(':').map(|(_, list)| list);
        let labelled = labelled.filter(|list| list_words(list).nth(1).is_some());
        Some(named.or(labelled).unwrap_or(line)).filter(|list| is_numeric(list))
    });
    let first = lists.next()?;
    let last = lists.next_back().unwrap_or(first);
    let [start, end] = [first, last].map(|list| super::offset_of(question, list));
    Some(&question[start..end + last.len()])
}
