//! The files that a command is given.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{CommandError, Console, format_names};
use crate::document::{Document, Format, Reading, read_stream};
use crate::engine::Problem;

#[derive(Args)]
pub(super) struct Inputs {
    /// The format of the files [default: told by their content]
    #[arg(long, value_name = "FORMAT", value_parser = format_names())]
    from: Option<Format>,
    /// Puzzles in any format that Gridfall reads; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Inputs {
    /// Whether the file at `path` is one of them, by any name.
    pub(super) fn include(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == path))
    }

    /// Hands each file's name and puzzle to `handle`. A file that cannot be read, or that `handle`
    /// refuses, is reported (with `json`, by a line of the result too) and the rest go on.
    pub(super) fn each(
        &self,
        console: &mut Console,
        json: bool,
        mut handle: impl FnMut(&mut Console, &str, Document) -> Result<(), CommandError>,
    ) -> Result<(), CommandError> {
        for path in &self.files {
            let name = path.to_string_lossy();
            let outcome = self.read(path).map_err(CommandError::from).and_then(|reading| {
                reading.warnings.iter().for_each(|warning| console.warn(&name, warning));
                handle(console, &name, reading.first().clone())
            });
            if let Err(CommandError::Refused(problem)) = &outcome {
                console.fail(&name, problem);
                if json {
                    let error = console.language.say(&problem.message());
                    console.json(&json!({ "file": name, "error": error }))?;
                }
            } else {
                outcome?;
            }
            console.out.flush()?;
        }
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<Reading, Problem> {
        match path.as_os_str() == "-" {
            true => Reading::from_bytes(&read_stream(std::io::stdin().lock())?, self.from),
            false => Reading::from_file(path, self.from),
        }
    }
}
