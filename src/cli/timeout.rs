//! `--timeout`, for the commands that solve.

use std::time::Duration;

use clap::Args;

use crate::engine::{Control, Problem};

#[derive(Args)]
pub(super) struct Timeout {
    /// Give up after this long on one puzzle, or on one PDF of several
    #[arg(long, value_name = "SECONDS", value_parser = duration, allow_hyphen_values = true)]
    timeout: Option<Duration>,
}

fn duration(seconds: &str) -> Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected 0 or more seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl Timeout {
    /// A control that stops work at the timeout, counted from this call.
    pub(super) fn start(&self) -> Control {
        self.timeout.map(Control::with_timeout).unwrap_or_default()
    }

    /// Runs `work` under the timeout. Work that is stopped says that it was cancelled, but here
    /// only the timeout can stop it, so its error is replaced by one that says so.
    pub(super) fn limit<T>(
        &self,
        work: impl FnOnce(&Control) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let control = self.start();
        work(&control).map_err(|problem| control.check().map_or_else(Problem::from, |()| problem))
    }
}
