//! `judge`: a learner's program, or a folder of them, tried on many inputs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueHint};
use serde_json::json;

use super::{CommandError, Console, named};
use crate::document::{check_export_target, check_extension, feedback_pages, write_export};
use crate::engine::{Control, Order, Problem, Stopped, msg, problem};
use crate::judge::{
    ClassTable, Files, Finding, Program, ProgramVerdict, can_shut_off_files, unprotected,
};
use crate::puzzles::Kind;

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
pub(super) struct Judge {
    /// Print each verdict as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print a folder's table as CSV
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
    /// Write a PDF with a page of feedback for each program
    #[arg(long, conflicts_with = "command", value_name = "FILE", value_hint = ValueHint::FilePath)]
    feedback: Option<PathBuf>,
    /// Let the programs reach your files; Windows needs this
    #[arg(long, conflicts_with = "command")]
    unconfined: bool,
    /// The puzzle that the program solves
    #[arg(long, value_parser = named(&judged_kinds(), Kind::name))]
    kind: Kind,
    /// A source file as it would be handed in, or a folder of them
    #[arg(long, group = "program", value_name = "PATH", value_hint = ValueHint::AnyPath)]
    source: Option<PathBuf>,
    /// Or a command that takes an input on standard input and prints its answer
    #[arg(group = "program", last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// The kinds that have a judge, in the order of their names.
pub(super) fn judged_kinds() -> Vec<Kind> {
    let mut kinds = Vec::from_iter(Kind::ALL.into_iter().filter(|kind| kind.judge().is_some()));
    kinds.order_by_key(|kind| kind.name());
    kinds
}

/// A control that Ctrl+C cancels, since exiting at once would leave the scratch folders behind.
pub(super) fn interruptible() -> Control {
    let control = Control::default();
    let handle = control.clone();
    let _only_without_signals = ctrlc::set_handler(move || handle.cancel());
    control
}

/// Whether programs may reach the user's files. Fails if they would, and the user has not said so.
pub(super) fn files_allowed(is_unconfined: bool) -> Result<Files, Problem> {
    match is_unconfined {
        true => Ok(Files::Open),
        false if can_shut_off_files() => Ok(Files::ShutOff),
        false => Err(msg!("judge-needs-consent", risk = unprotected()).into()),
    }
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        let control = interruptible();
        let Some(path) = &self.source else {
            let finding = self.judged(&Program::Command(self.command.clone()), &control)?;
            return Ok(self.tell(&self.command[0].to_string_lossy(), &finding, console)?);
        };
        let files = self.check_request(path)?;
        let name = path.display().to_string();
        let findings = if path.is_dir() {
            let table = self.judge_folder(path, files, console, &control)?;
            Vec::from_iter(table.rows.into_iter().filter_map(|row| Some((row.name, row.finding?))))
        } else {
            let finding = self.judged(&Program::Source(path.clone(), files), &control)?;
            self.tell(&name, &finding, console)?;
            vec![(name, finding)]
        };
        if let Some(out) = &self.feedback {
            let findings = findings.iter().map(|(name, finding)| (&**name, finding));
            write_export(
                out,
                &feedback_pages(findings, self.kind, console.language, &control)?,
                0,
            )?;
        }
        Ok(())
    }

    /// Refuses at once what would otherwise fail after the last program. Returns whether programs
    /// may reach the user's files.
    fn check_request(&self, path: &Path) -> Result<Files, Problem> {
        if let Some(out) = &self.feedback {
            check_extension(out, "pdf").and_then(|()| check_export_target(out, 0))?;
        }
        if self.csv && !path.is_dir() {
            return Err(msg!("judge-csv-needs-folder").into());
        }
        files_allowed(self.unconfined)
    }

    fn judged(&self, program: &Program, control: &Control) -> Result<Finding, Problem> {
        let judge = self.kind.judge().expect("the flag takes only kinds that have one");
        (judge.run)(program, control).map_err(|Stopped| problem!(Stopped, "judge-interrupted"))
    }

    fn judge_folder(
        &self,
        folder: &Path,
        files: Files,
        console: &mut Console,
        control: &Control,
    ) -> Result<ClassTable, CommandError> {
        let mut table = ClassTable::of(folder, control)?;
        for row in &mut table.rows {
            let finding =
                row.finding.take().map_or_else(|| self.judged(&row.program(files), control), Ok)?;
            let (name, finding) = (row.path.display().to_string(), row.finding.insert(finding));
            if self.json {
                self.tell(&name, finding, console)?;
            } else {
                note_status(&name, finding, console);
            }
            if !self.json && !self.csv {
                let cells = row.cells(console.language);
                writeln!(console.out, "{}", cells[..4].join("\t").trim_end())?;
            }
            console.out.flush()?;
        }
        table.about_other_files().iter().for_each(|note| console.warn(&table.folder, note));
        match (self.json, self.csv) {
            (true, _) => {}
            (_, true) => write!(console.out, "{}", table.to_csv(console.language))?,
            _ => console.say(&table.score())?,
        }
        Ok(table)
    }

    fn tell(&self, name: &str, finding: &Finding, console: &mut Console) -> io::Result<()> {
        note_status(name, finding, console);
        let mut object = match &finding.verdict {
            ProgramVerdict::NotChecked(obstacle) => {
                json!({ "error": console.language.say(&obstacle.message()) })
            }
            _ if self.json => finding.json(),
            _ => return report(finding, console),
        };
        object["file"] = name.into();
        if self.json { console.json(&object) } else { Ok(()) }
    }
}

/// Sets the exit status, and tells standard error of a program that was not checked.
fn note_status(name: &str, finding: &Finding, console: &mut Console) {
    console.has_failed_check |= finding.verdict != ProgramVerdict::Passed;
    if let ProgramVerdict::NotChecked(_) = &finding.verdict {
        console.fail(&printable(name), &refusal(finding));
    }
}

/// Why a program was not checked, with what the system said.
pub(super) fn refusal(finding: &Finding) -> Problem {
    let said =
        finding.quotations().first().map_or(String::new(), |it| format!("\n{}", printable(it.1)));
    let cause = finding.remark().unwrap_or_else(|| finding.title());
    problem!(ImpossibleRequest, "judge-not-checked", cause = cause, said = said)
}

fn report(finding: &Finding, console: &mut Console) -> io::Result<()> {
    console.say(&finding.title())?;
    finding.remark().iter().try_for_each(|remark| console.say(remark))?;
    let compared = finding.failure().map(|it| it.comparison()).unwrap_or_default();
    let compared = compared.iter().map(|(label, text)| (label.clone(), &**text));
    for (label, text) in finding.quotations().into_iter().chain(compared).chain(finding.output()) {
        writeln!(console.out, "\n{}\n{}", console.language.say(&label), printable(text))?;
    }
    finding
        .entry()
        .iter()
        .try_for_each(|it| writeln!(console.out, "\n{}", console.language.say(it)))
}

/// Replaces control characters, so that what a program printed cannot steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_control() && !it.is_ascii_whitespace(), "�")
}
