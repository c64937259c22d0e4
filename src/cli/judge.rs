//! `judge`: a learner's program, tried on many inputs.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueHint};

use super::{CommandError, Console, named};
use crate::contract::Exercise;
use crate::engine::{Control, msg};
use crate::judge::{Program, Verdict, judge};
use crate::puzzles::Kind;
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::gravity_bomb::GravityBomb;

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
pub(super) struct Judge {
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
    /// The puzzle that the program solves
    #[arg(long, value_parser = named(&[Kind::Asteroids, Kind::GravityBomb], Kind::name))]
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
        match self.kind {
            Kind::GravityBomb => report::<GravityBomb>(&program, self.json, &control, console),
            _ => report::<Asteroids>(&program, self.json, &control, console),
        }
    }
}

fn report<E: Exercise>(
    program: &Program,
    json: bool,
    control: &Control,
    console: &mut Console,
) -> Result<(), CommandError> {
    let judgement = judge::<E>(program, control)?;
    console.has_failed_check = !matches!(judgement.verdict, Verdict::Passed);
    if json {
        return Ok(console.json(&judgement.json())?);
    }
    console.say(&judgement.title())?;
    judgement.remark().iter().try_for_each(|remark| console.say(remark))?;
    if let Verdict::Failed { failure, .. } = &judgement.verdict {
        for (label, text) in failure.comparison() {
            writeln!(console.out)?;
            console.say(&msg!(label))?;
            writeln!(console.out, "{}", printable(&text))?;
        }
    }
    Ok(judgement
        .message()
        .iter()
        .try_for_each(|it| writeln!(console.out, "\n{}", printable(it)))?)
}

/// What a program printed must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_control() && !it.is_ascii_whitespace(), "�")
}
