//! `explain`: each puzzle solved step by step.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::{CommandError, Console, Inputs, Timeout};
use crate::engine::{Statement, Trace, msg};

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
            let outline = trace.outline();
            let step = |index| {
                let text = language.say(&trace.sentence(index));
                let mut step = json!({ "rule": trace.heading(index).rule, "text": text });
                step["chapter"] =
                    outline.chapter_of(index).map(|it| language.say(&it.title)).into();
                if outline.is_key(index) {
                    step["key"] = true.into();
                }
                trace.add_step_json(index, language, &mut step);
                step
            };
            let mut head = origin.json();
            head["kind"] = puzzle.kind().name().into();
            head["summary"] = outline.summary.as_ref().map(|it| language.say(it)).into();
            trace.add_json(&mut head);
            Ok(print_json(console, &head, (0..trace.len()).map(step))?)
        })
    }
}

fn print_text(console: &mut Console, trace: &dyn Trace) -> io::Result<()> {
    console.say(&trace.opening())?;
    let (outline, width) = (trace.outline(), trace.len().to_string().len());
    outline.summary.iter().try_for_each(|summary| console.say(summary))?;
    for index in 0..trace.len() {
        if let Some(title) = outline.title_at(index) {
            writeln!(console.out)?;
            console.say(title)?;
        }
        write!(console.out, "{:>width$}. ", index + 1)?;
        if outline.is_key(index) {
            write!(console.out, "{} ", console.language.say(&msg!("cli-key-step")))?;
        }
        print_step(console, &trace.statements(index), width + 2)?;
    }
    writeln!(console.out)?;
    console.say(&trace.outcome().closing)?;
    trace.answer().map_or(Ok(()), |answer| writeln!(console.out, "{}", answer.trim_end()))
}

/// Prints a step on one line, or with a line for each item if it has a numbered list.
fn print_step(console: &mut Console, statements: &[Statement], indent: usize) -> io::Result<()> {
    for (index, (label, words)) in Statement::lines(statements, console.language).iter().enumerate()
    {
        let indent = if index == 0 { 0 } else { indent };
        let label = label.as_ref().map_or(String::new(), |label| format!("({label}) "));
        writeln!(console.out, "{:indent$}{label}{words}", "")?;
    }
    Ok(())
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
