//! `solve`: each puzzle's answer.

use std::io::Write;
use std::time::Instant;

use clap::Args;

use super::{CommandError, Console, Inputs, Timeout};

#[derive(Args)]
pub(super) struct Solve {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// For Skyscrapers, also give the forced cells, or what conflicts or is spare
    #[arg(long)]
    analyse: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    inputs: Inputs,
}

impl Solve {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        self.inputs.each_puzzle(console, self.json, |console, origin, document| {
            let start = Instant::now();
            let control = self.timeout.start();
            let report = document.puzzle.as_dyn().report(self.analyse, &control);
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
