//! `judge`: a learner's program, tried on many inputs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueHint};

use super::{CommandError, Console, named};
use crate::engine::{Control, msg};
use crate::judge::Program;
use crate::puzzles::Kind;
use crate::puzzles::exercises::Finding;

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
pub(super) struct Judge {
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
    /// The puzzle that the program solves
    #[arg(long, value_parser = named(&Kind::JUDGED, Kind::name))]
    kind: Kind,
    /// A Python, C++ or Java file, as it would be handed to LeetCode or TopCoder
    #[arg(long, group = "program", value_name = "FILE", value_hint = ValueHint::FilePath)]
    source: Option<PathBuf>,
    /// Or a command that takes an input on standard input and prints its answer
    #[arg(group = "program", last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        let program = self.source.map_or(Program::Command(self.command), Program::Source);
        // The program has a process group of its own, so Ctrl+C would leave it running.
        let control = Control::default();
        let handle = control.clone();
        let _only_without_signals = ctrlc::set_handler(move || handle.cancel());
        let judge = self.kind.judge().expect("the flag takes only kinds that have one");
        let finding = (judge.run)(&program, &control)?;
        console.has_failed_check = !finding.has_passed;
        Ok(if self.json { console.json(&finding.json) } else { report(&finding, console) }?)
    }
}

fn report(finding: &Finding, console: &mut Console) -> io::Result<()> {
    console.say(&finding.title)?;
    finding.remark.iter().try_for_each(|remark| console.say(remark))?;
    for (label, text) in &finding.comparison {
        writeln!(console.out)?;
        console.say(&msg!(label))?;
        writeln!(console.out, "{}", printable(text))?;
    }
    finding.message.iter().try_for_each(|it| writeln!(console.out, "\n{}", printable(it)))
}

/// What a program printed must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_control() && !it.is_ascii_whitespace(), "�")
}
