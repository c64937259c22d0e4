//! Which of a text's lists are rows of asteroids, and which are their answers or something else.

use super::Asteroids;
use crate::contract::InputText;
use crate::text::{Form, List, between, unnamed_answers};

/// The lists that may be asteroids or their counts: no answers, and no dates or scores among words.
pub(super) fn questions(text: InputText<'_>) -> Vec<List<'_>> {
    let is_plain =
        |list: &List| list.form != Form::Run || list.is_signed() && list.words().nth(1).is_some();
    let name = |list: &List| list.label.words().next();
    let model = text.input_lists().find(|list| is_plain(list) && list.lone_number().is_none());
    let has_lines = text.input_lists().any(|list| list.form == Form::Line);
    let is_wanted = |(list, next): (&List, Option<&List>)| match (list.words().nth(1), model) {
        _ if is_plain(list) => true,
        (None, _) => next.is_some_and(|it| {
            it.lone_number().is_none() && list.lone_number() == Some(it.words().count())
        }),
        (Some(_), Some(model)) => name(list) == name(&model) || list.label.has_any(&["asteroids"]),
        (Some(_), None) => !has_lines,
    };
    let all: Vec<List> = text.input_lists().collect();
    let mut lists: Vec<List> = Vec::new();
    for (index, list) in all.iter().enumerate().filter(|&(at, it)| is_wanted((it, all.get(at + 1))))
    {
        // A test gives the answer beside the question, before it or after it.
        let is_beside =
            |other: &&List| !between(text.cleaned, other.body, list.body).contains('\n');
        match lists.last().filter(|_| index > 0).filter(is_beside) {
            Some(other) if answers(list, other) => {}
            Some(other) if answers(other, list) && !list.label.is_empty() => {
                drop(lists.splice(lists.len() - 1.., [*list]))
            }
            _ => lists.push(*list),
        }
    }
    lists
}

fn row_in(list: &List) -> Option<Asteroids> {
    let values = list.words().take(Asteroids::MAX_COUNT + 1).map(|word| word.parse().ok());
    Asteroids::new(values.collect::<Option<_>>()?).ok()
}

fn survivors(row: &Asteroids) -> Option<Asteroids> {
    Asteroids::new(row.solve()).ok()
}

fn answers(answer: &List, question: &List) -> bool {
    let is_right = |row| row_in(question).and_then(|it| survivors(&it)) == Some(row);
    answer.form == Form::Bracketed && row_in(answer).is_some_and(is_right)
}

/// The puzzles and their answers, each with any counts, if answers stand among them with no name.
pub(super) fn split_off_answers<'a>(lists: &[List<'a>]) -> Option<[Vec<List<'a>>; 2]> {
    let is_bare = lists.get(1)?.form != Form::Bracketed;
    // With no brackets, a lone number is a count, and an empty answer leaves no trace.
    let solve = |row: &Asteroids| {
        survivors(row)
            .filter(|left| !is_bare || row.values().len() > 1 && !left.values().is_empty())
    };
    let is_answer = unnamed_answers(lists.iter().map(row_in), solve)?;
    let mut parts = [Vec::new(), Vec::new()];
    for (index, list) in lists.iter().enumerate() {
        let counts_answer = is_answer.get(index + 1) == Some(&true)
            && list.lone_number() == Some(lists[index + 1].count());
        parts[usize::from(is_answer[index] || counts_answer)].push(*list);
    }
    Some(parts)
}
