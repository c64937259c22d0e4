//! `completions` and `manual`: what shells and `man` need, made from the commands themselves.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::{Arguments, CommandError, Console};
use crate::document::write_problem;

#[derive(Args)]
pub(super) struct Completions {
    /// The shell that will read them
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        // Into memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "gridfall-cli", &mut script);
        Ok(console.out.write_all(&script)?)
    }
}

#[derive(Args)]
pub(super) struct Manual {
    /// The folder to write the pages to, such as ~/.local/share/man/man1
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: PathBuf,
}

impl Manual {
    pub(super) fn run(self) -> Result<(), CommandError> {
        std::fs::create_dir_all(&self.out)
            .and_then(|()| clap_mangen::generate_to(Arguments::command(), &self.out))
            .map_err(|error| write_problem(&self.out, &error).into())
    }
}
