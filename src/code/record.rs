//! A learner's program as it ran: its lines, with the variables after each.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Array, CodeLanguage, Datum, Snapshot, Variable};
use crate::engine::Order;

/// The most characters of one item that a cell of the code pane shows.
const WIDEST_ITEM: usize = 24;

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) source: String,
    pub(crate) steps: Vec<RecordedStep>,
    /// All that the program printed while it was recorded.
    pub(crate) printed: String,
    /// Whether the program ran on past the last step.
    pub(crate) is_cut: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct RecordedStep {
    /// The line that has run, from 1.
    pub(crate) line: usize,
    /// A value that has not changed is shared with the step before.
    #[serde(serialize_with = "as_object")]
    pub(crate) variables: Vec<(Arc<str>, Arc<Datum>)>,
    /// How many bytes have been printed so far.
    #[serde(skip)]
    pub(crate) printed: usize,
}

impl RecordedStep {
    pub(crate) fn get(&self, name: &str) -> Option<&Datum> {
        self.variables.iter().find(|it| *it.0 == *name).map(|it| &*it.1)
    }

    pub(crate) fn number(&self, name: &str) -> Option<i64> {
        self.get(name)?.number()
    }

    /// The variables that are new, or hold something else than in `earlier`.
    pub(crate) fn changes_since<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> impl Iterator<Item = (&'a str, &'a Datum)> {
        let is_kept = |name, now: &Datum| {
            earlier.get(name).is_some_and(|it| std::ptr::eq(it, now) || it == now)
        };
        let all = self.variables.iter().map(|(name, now)| (&**name, &**now));
        all.filter(move |&(name, now)| !is_kept(name, now))
    }
}

fn as_object<S: Serializer>(
    variables: &[(Arc<str>, Arc<Datum>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(variables.iter().map(|(name, value)| (&**name, &**value)))
}

impl Record {
    /// The record of a program that no tracer has followed.
    pub(crate) fn unrecorded(source: &str) -> Self {
        Self { source: source.into(), steps: Vec::new(), printed: String::new(), is_cut: false }
    }

    /// The text of the line that a step runs.
    pub(crate) fn code_of(&self, step: usize) -> &str {
        self.source.lines().nth(self.steps[step].line - 1).unwrap_or_default()
    }

    /// The names of the variables that at some step hold what `is_wanted`, in the order in which
    /// they come.
    pub(crate) fn names(&self, is_wanted: impl Fn(&Datum) -> bool) -> Vec<Arc<str>> {
        let mut names = Vec::<Arc<str>>::new();
        for (name, value) in self.steps.iter().flat_map(|it| &it.variables) {
            if !names.contains(name) && is_wanted(value) {
                names.push(name.clone());
            }
        }
        names
    }

    /// Each step at which a variable gets a new value, with that value.
    pub(crate) fn history(&self, name: &str) -> Vec<(usize, &Datum)> {
        let values = self.steps.iter().enumerate().filter_map(|(at, it)| Some((at, it.get(name)?)));
        let mut history = Vec::from_iter(values);
        history.dedup_by(|now, earlier| std::ptr::eq(now.1, earlier.1) || now.1 == earlier.1);
        history
    }

    /// Whether the variable ever holds something else than at first.
    pub(crate) fn changes(&self, name: &str) -> bool {
        self.history(name).len() > 1
    }

    /// Whether the variable is given its values by the heading of a `for` loop.
    pub(crate) fn is_loop_variable(&self, name: &str) -> bool {
        self.history(name).iter().any(|it| self.counts_with(it.0, name))
    }

    /// Whether this step's line is the heading of a `for` loop with this variable.
    pub(crate) fn counts_with(&self, step: usize, name: &str) -> bool {
        let head = self.code_of(step).split([':', ';', '=']).flat_map(|it| it.split(" in ")).next();
        self.loop_word(step) == Some("for") && head.is_some_and(|it| mentions(it, name))
    }

    /// The word that begins the loop which this step's line is the heading of, after any label.
    pub(crate) fn loop_word(&self, step: usize) -> Option<&str> {
        let code = self.code_of(step);
        let has_label = code.split_whitespace().next().is_some_and(|it| it.ends_with(':'));
        words(code).nth(has_label.into()).filter(|it| matches!(*it, "for" | "while"))
    }

    /// The last step that runs the same line as this one.
    pub(crate) fn last_run_of(&self, step: usize) -> usize {
        self.steps.iter().rposition(|it| it.line == self.steps[step].line).unwrap_or(step)
    }

    /// The step to blame for what the first loop after step `after` leaves undone: the first of its
    /// most deeply indented, which is as a rule the test that let it pass.
    pub(crate) fn deepest_in_next_loop(&self, after: usize) -> Option<usize> {
        let indent = |step: usize| self.code_of(step).len() - self.code_of(step).trim_start().len();
        let start = (after + 1..self.steps.len()).find(|&it| self.loop_word(it).is_some())?;
        let is_inside = |&step: &usize| {
            indent(step) > indent(start) || self.steps[step].line == self.steps[start].line
        };
        (start..self.steps.len())
            .take_while(is_inside)
            .min_by_key(|&step| std::cmp::Reverse(indent(step)))
    }

    /// The state of the program after so many steps, as the code pane shows it.
    pub(crate) fn snapshot(&self, steps: usize, language: Option<CodeLanguage>) -> Snapshot<'_> {
        let step = |back| steps.checked_sub(back).and_then(|it| self.steps.get(it));
        let mut variables = Vec::from_iter(step(1).into_iter().flat_map(|it| &it.variables));
        // What never changes, such as the input, comes last.
        variables.order_by_key(|(name, _)| {
            let [first, last] = [0, self.steps.len() - 1].map(|it| self.steps[it].get(name));
            first.zip(last).is_some_and(|(first, last)| std::ptr::eq(first, last))
        });
        let variables = variables.into_iter().map(|(name, value)| {
            let Some(list) = value.list() else {
                return Variable::single(name, shortened(value.written(language), 2 * WIDEST_ITEM));
            };
            let item = move |at| match at < list.items.len() {
                true => shortened(list.item_written(at, language), WIDEST_ITEM),
                false => "…".into(),
            };
            let len = list.items.len() + usize::from(list.is_cut);
            let widest = (0..len).map(|at| item(at).chars().count()).max().unwrap_or(1);
            let earlier = step(2).and_then(|it| it.get(name)?.list());
            let changed = earlier.and_then(|earlier| {
                (0..list.items.len()).find(|&at| earlier.items.get(at) != Some(&list.items[at]))
            });
            Variable::array(name, Array::of(len, widest, item).at(changed))
        });
        Snapshot {
            line: step(1).map(|it| it.line - 1),
            variables: variables.collect(),
            printed: &self.printed[..step(1).map_or(0, |it| it.printed)],
            ..Default::default()
        }
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

/// Whether a line of code has this variable, or for a field its last name.
pub(crate) fn mentions(code: &str, variable: &str) -> bool {
    let name = words(variable).last();
    words(code).any(|it| Some(it) == name)
}

fn shortened(text: String, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text,
    }
}
