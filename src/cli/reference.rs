//! `completions` and `manual`: what shells and `man` need, made from the commands themselves.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Arguments, CommandError, Console};
use crate::document::{read_bytes, write_problem, write_safely};
use crate::engine::problem;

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
        let mut program = Arguments::command().disable_help_subcommand(true);
        program.build();
        let commands = program.get_subcommands().chain([&program]).cloned();
        let pages = Vec::from_iter(
            commands.map(Man::new).map(|page| (self.out.join(page.get_filename()), page)),
        );
        for (path, _) in pages.iter().filter(|(path, _)| path.exists()) {
            if !read_bytes(path).is_ok_and(|old| old.is_empty() || is_manual_page(&old)) {
                let path = path.display().to_string();
                return Err(problem!(Io, "export-over-other-file", path = path).into());
            }
        }
        fs::create_dir_all(&self.out).map_err(|error| write_problem(&self.out, &error))?;
        for (path, page) in pages {
            let mut text = Vec::new();
            page.render(&mut text)?;
            write_safely(&path, &text)?;
        }
        Ok(())
    }
}

/// Whether the file has the title line that this command writes.
fn is_manual_page(file: &[u8]) -> bool {
    String::from_utf8_lossy(file).lines().take(5).any(|line| line.starts_with(".TH gridfall-cli"))
}
