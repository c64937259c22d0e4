//! `explain`: each puzzle solved step by step.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::{CommandError, Console, Inputs, Timeout};
use crate::engine::Trace;

#[derive(Args)]
pub(super) struct Explain {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// The way to solve it, where the kind of puzzle has several
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    inputs: Inputs,
}

impl Explain {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        self.inputs.each_puzzle(console, self.json, |console, origin, document| {
            let puzzle = &document.puzzle;
            let language = console.language;
            let method = puzzle.method_index(self.method.as_deref())?;
            let trace = puzzle.as_dyn().trace(method, &self.timeout.start())?;
            if !self.json {
                console.heading(origin, document)?;
                return Ok(print_text(console, &*trace)?);
            }
            let step = |index| {
                let text = language.say(&trace.sentence(index));
                let mut step = json!({ "rule": trace.heading(index).rule, "text": text });
                trace.add_step_json(index, language, &mut step);
                step
            };
            let mut head = origin.json();
            head["kind"] = puzzle.kind().name().into();
            trace.add_json(&mut head);
            Ok(print_json(console, &head, (0..trace.len()).map(step))?)
        })
    }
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
