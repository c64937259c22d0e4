//! `solve`: each puzzle's answer.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;

use super::{CommandError, Console, Inputs};
use crate::engine::Control;

#[derive(Args)]
pub(super) struct Solve {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// For Skyscrapers, also give the forced cells, or the clues and givens that conflict or are spare
    #[arg(long)]
    analyse: bool,
    /// Give up on a Skyscrapers puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    timeout: Option<Duration>,
    #[command(flatten)]
    inputs: Inputs,
}

fn duration(seconds: &str) -> Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl Solve {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        self.inputs.each_puzzle(console, self.json, |console, origin, document| {
            let start = Instant::now();
            let control = self.timeout.map(Control::with_timeout).unwrap_or_default();
            let report = document.puzzle.shared().report(self.analyse, &control);
            let seconds = start.elapsed().as_secs_f64();
            if self.json {
                let mut line = origin.json();
                line["kind"] = document.puzzle.kind().name().into();
                line["seconds"] = seconds.into();
                report.add_json(&mut line);
                return Ok(console.json(&line)?);
            }
            console.heading(origin, document)?;
            Ok(writeln!(console.out, "{}", report.text(console.language))?)
        })
    }
}
