//! `trace`: a learner's program on one puzzle, line by line.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Serialize;
use serde_json::Value;

use super::judge::{files_allowed, interruptible, judged_kinds, printable, refusal};
use super::{CommandError, Console, Inputs, named};
use crate::code::RecordedStep;
use crate::engine::{Message, Stopped, Trace as _, msg, problem};
use crate::judge::{Diagnosis, OwnRun, ProgramVerdict, SourceFile};
use crate::puzzles::Kind;

#[derive(Args)]
pub(super) struct Trace {
    /// Print each run as one line of JSON
    #[arg(long)]
    json: bool,
    /// Let the programs reach your files; Windows needs this
    #[arg(long)]
    unconfined: bool,
    /// The puzzle that the program solves
    #[arg(long, value_parser = named(&judged_kinds(), Kind::name))]
    kind: Kind,
    /// A source file as it would be handed in
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    source: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
}

/// The steps are written straight from the record, since as JSON values they would take many times
/// its memory.
#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    object: Value,
    steps: &'a [RecordedStep],
}

impl Trace {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        let (files, control) = (files_allowed(self.unconfined)?, interruptible());
        let (source, name) = (SourceFile::read(&self.source), self.source.display().to_string());
        let of_source = |finding| {
            problem!(
                ImpossibleRequest,
                "own-cli-source",
                name = printable(&name),
                cause = refusal(&finding).message()
            )
        };
        self.inputs.each_puzzle(console, self.json, |console, origin, document| {
            let task =
                document.puzzle.coding_task().filter(|_| document.puzzle.kind() == self.kind);
            let task =
                task.ok_or(problem!(ImpossibleRequest, "own-cli-kind", kind = self.kind.title()))?;
            let source = source
                .as_ref()
                .map_err(|it| of_source(ProgramVerdict::NotChecked(it.clone()).into()))?;
            let run = task
                .record(source, files, &control)
                .map_err(|Stopped| problem!(Stopped, "judge-interrupted"))?;
            if let ProgramVerdict::NotChecked(_) = run.finding.verdict {
                return Err(of_source(run.finding).into());
            }
            console.has_failed_check |= run.finding.verdict != ProgramVerdict::Passed;
            let lack = run.diagnosis().filter(|_| run.len() == 0).map(|it| it.sentence);
            lack.into_iter()
                .chain(run.caveats())
                .for_each(|it| console.warn(&printable(&name), &it));
            if !self.json {
                console.heading(origin, document)?;
                return report(&run, console);
            }
            let mut object = origin.json();
            object["source"] = name.as_str().into();
            object
                .as_object_mut()
                .into_iter()
                .zip(run.json().as_object_mut())
                .for_each(|(all, own)| all.append(own));
            object["text"] = run.diagnosis().map(|it| console.language.say(&in_words(it))).into();
            Ok(console.json(&Reply { object, steps: &run.record.steps })?)
        })
    }
}

fn in_words(Diagnosis { title, sentence, .. }: Diagnosis) -> Message {
    msg!("own-cli-diagnosis", title = title, sentence = sentence)
}

fn report(run: &OwnRun, console: &mut Console) -> Result<(), CommandError> {
    let diagnosis = run.diagnosis().filter(|_| run.len() > 0);
    let blamed = diagnosis.as_ref().and_then(|it| it.fault.as_ref()).map(|it| it.0);
    for step in 0..run.len() {
        let mark = if blamed == Some(step) { '✗' } else { ' ' };
        writeln!(
            console.out,
            "{mark}{:5}  {}",
            step + 1,
            printable(&console.language.say(&run.sentence(step)))
        )?;
    }
    writeln!(console.out)?;
    console.say(&run.finding.title())?;
    if let Some(it) = diagnosis {
        let words = console.language.say(&in_words(it));
        writeln!(console.out, "{}", printable(&words))?;
    }
    let answers = run.answers();
    let answers =
        answers.iter().map(|(label, text)| (msg!("own-cli-label", label = label.clone()), &**text));
    for (label, text) in run.finding.quotations().into_iter().chain(answers) {
        writeln!(console.out, "\n{}\n{}", console.language.say(&label), printable(text))?;
    }
    Ok(())
}
