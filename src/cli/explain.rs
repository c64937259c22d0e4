//! `explain`: each puzzle solved step by step.

use std::any::Any;
use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::{Console, Failure, Inputs};
use crate::engine::{Argument, Control, Problem, Trace, msg};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::skyscrapers::{Cell, Explanation, Grade, Step};
use crate::text::excerpt;

#[derive(Args)]
pub(super) struct Explain {
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// The way to solve it, where the kind of puzzle has several
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[command(flatten)]
    inputs: Inputs,
}

impl Explain {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.inputs.each(console, self.json, |console, name, document| {
            let (puzzle, language) = (&document.puzzle, console.language);
            let method = method_index(puzzle, self.method.as_deref())?;
            let trace = puzzle.shared().trace(method, &Control::default())?;
            if !self.json {
                console.heading(name, &document)?;
                return Ok(print_text(console, &*trace)?);
            }
            let explanation = (&*trace as &dyn Any).downcast_ref::<Explanation>();
            let step = |index| {
                let text = language.say(&trace.sentence(index));
                let mut step = json!({ "rule": trace.heading(index).rule, "text": text });
                if let Some(explanation) = explanation {
                    add_effect(&mut step, &explanation.steps()[index]);
                }
                step
            };
            let mut head = json!({ "file": name, "kind": puzzle.kind().name() });
            if let Some(explanation) = explanation {
                head["grade"] = explanation.grade().map(Grade::name).into();
            }
            Ok(print_json(console, &head, (0..trace.len()).map(step))?)
        })
    }
}

fn add_effect(object: &mut Value, step: &Step) {
    let triple = |&(cell, value): &(Cell, u8)| json!([cell.row + 1, cell.column + 1, value]);
    object["place"] = step.placed().iter().map(triple).collect();
    object["remove"] = step.removed().iter().map(triple).collect();
    object["uses"] = step.uses().into();
}

/// The place of the named method among the puzzle's; without a name, its default.
pub(super) fn method_index(puzzle: &AnyPuzzle, name: Option<&str>) -> Result<usize, Problem> {
    let Some(name) = name else { return Ok(0) };
    let names = puzzle.shared().methods().iter().map(|method| method.name);
    names.clone().position(|known| known == name).ok_or_else(|| {
        let (kind, valid) = (puzzle.kind().title(), Argument::one_of(names));
        msg!("cli-unknown-method", kind = kind, method = excerpt(name), valid = valid).into()
    })
}

fn print_text(console: &mut Console, trace: &dyn Trace) -> io::Result<()> {
    console.say(&trace.opening())?;
    let width = trace.len().to_string().len();
    for index in 0..trace.len() {
        write!(console.out, "{:>width$}. ", index + 1)?;
        console.say(&trace.sentence(index))?;
    }
    console.say(&trace.outcome().closing)?;
    trace.answer().map_or(Ok(()), |answer| writeln!(console.out, "{}", answer.trim_end()))
}

/// Prints the object `head` with one more field, `steps`, which may be too many to hold at once.
fn print_json(
    console: &mut Console,
    head: &Value,
    steps: impl Iterator<Item = Value>,
) -> io::Result<()> {
    let head = head.to_string();
    write!(console.out, "{},\"steps\":[", head.strip_suffix('}').unwrap_or(&head))?;
    for (index, step) in steps.enumerate() {
        write!(console.out, "{}{step}", if index == 0 { "" } else { "," })?;
    }
    writeln!(console.out, "]}}")
}
