//! A verdict or an analysis as `gridfall-cli solve` prints it.

use serde_json::{Value, json};

use crate::contract::Report;
use crate::engine::{Argument, Control, Language, Stopped, msg};
use crate::skyscrapers::model::{Constraint, Grid, Skyscrapers, symbol_or_dot};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::Analysis;

pub(super) fn of(puzzle: &Skyscrapers, with_analysis: bool, control: &Control) -> Box<dyn Report> {
    let report = match with_analysis {
        true => puzzle.analyse(control).map(|analysis| Box::new(analysis) as Box<dyn Report>),
        false => puzzle.solve(control).map(|verdict| Box::new(verdict) as Box<dyn Report>),
    };
    report.unwrap_or_else(|_: Stopped| Box::new(TimedOut))
}

struct TimedOut;

impl Report for TimedOut {
    fn add_json(&self, object: &mut Value) {
        object["verdict"] = "timeout".into();
        object["solution"] = Value::Null;
    }

    fn text(&self, language: Language) -> String {
        language.say(&msg!("cli-timeout"))
    }
}

impl Report for Verdict {
    fn add_json(&self, object: &mut Value) {
        let (name, solution) = match self {
            Self::None => ("none", None),
            Self::Unique(solution) => ("unique", Some(solution)),
            Self::Multiple(solution, _) => ("multiple", Some(solution)),
        };
        object["verdict"] = name.into();
        object["solution"] = json!(solution.map(|grid| grid.rows().collect::<Vec<_>>()));
    }

    fn text(&self, language: Language) -> String {
        let titled = |title, grid| format!("{}\n{}", language.say(&title), grid_text(grid));
        match self {
            Self::None => language.say(&msg!("cli-none")),
            Self::Unique(solution) => titled(msg!("cli-unique"), solution),
            Self::Multiple(first, second) => {
                [titled(msg!("cli-multiple"), first), titled(msg!("cli-another"), second)]
                    .join("\n")
            }
        }
    }
}

impl Report for Analysis {
    fn add_json(&self, object: &mut Value) {
        self.verdict().add_json(object);
        match self {
            Self::Unique { spare, .. } => object["spare"] = names(spare).collect(),
            Self::None { conflict } => object["conflict"] = names(conflict).collect(),
            Self::Multiple { forced, .. } => {
                object["forced"] = json!(forced.rows().collect::<Vec<_>>());
            }
        }
    }

    fn text(&self, language: Language) -> String {
        let list = |constraints| Argument::all_of(names(constraints));
        let finding = match self {
            Self::Unique { spare, .. } if spare.is_empty() => msg!("cli-nothing-spare"),
            Self::Unique { spare, .. } => msg!("cli-spare", pieces = list(spare)),
            Self::None { conflict } if conflict.is_empty() => msg!("cli-rules-conflict"),
            Self::None { conflict } => {
                msg!("cli-conflict", count = conflict.len(), pieces = list(conflict))
            }
            Self::Multiple { .. } => msg!("cli-forced"),
        };
        let mut parts = vec![self.verdict().text(language), language.say(&finding)];
        if let Self::Multiple { forced, .. } = self {
            parts.push(grid_text(forced));
        }
        parts.join("\n")
    }
}

fn names(constraints: &[Constraint]) -> impl Iterator<Item = String> {
    constraints.iter().map(Constraint::to_string)
}

fn grid_text<T: Copy + Into<Option<u8>>>(grid: &Grid<T>) -> String {
    let width = if grid.size() > 9 { 2 } else { 1 };
    let word = |&value: &T| format!("{:>width$}", symbol_or_dot(value.into()));
    let line = |row: &[T]| row.iter().map(word).collect::<Vec<_>>().join(" ");
    grid.rows().map(line).collect::<Vec<_>>().join("\n")
}
