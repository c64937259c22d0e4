//! The files that a command is given.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{CommandError, Console, Origin, format_names};
use crate::document::{Collection, Document, Format, Reading, read_stream};
use crate::engine::Problem;

#[derive(Args)]
pub(super) struct Inputs {
    /// The format of the files [default: detected from their content]
    #[arg(long, value_name = "FORMAT", value_parser = format_names())]
    from: Option<Format>,
    /// Puzzles in any format that Gridfall reads; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Inputs {
    /// Whether the file at `path` is one of the inputs, under any name.
    pub(super) fn include(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let is_at_path = |file: &Path| file.canonicalize().is_ok_and(|file| file == path);
        let redirected = Path::new("/dev/stdin");
        self.files.iter().any(|file| is_at_path(if file == "-" { redirected } else { file }))
    }

    pub(super) fn is_one_file(&self) -> bool {
        self.files.len() == 1
    }

    /// Hands each puzzle to `handle`. A file or an entry that cannot be read, or that `handle`
    /// refuses, is reported (with `json`, by a line of the result too) and the rest go on.
    pub(super) fn each_puzzle(
        &self,
        console: &mut Console,
        json: bool,
        mut handle: impl FnMut(&mut Console, Origin, &Document) -> Result<(), CommandError>,
    ) -> Result<(), CommandError> {
        self.each_file(console, json, |console, file, collection| {
            each_entry(console, json, file, collection, &mut handle)
        })
    }

    /// Hands each file's name and collection to `handle`. A file that cannot be read, or that
    /// `handle` refuses, is reported (with `json`, by a line of the result too) and the rest go on.
    pub(super) fn each_file(
        &self,
        console: &mut Console,
        json: bool,
        mut handle: impl FnMut(&mut Console, &str, &Collection) -> Result<(), CommandError>,
    ) -> Result<(), CommandError> {
        for path in &self.files {
            let file = &*path.to_string_lossy();
            let outcome = self.read(path).map_err(CommandError::from).and_then(|reading| {
                reading.warnings.iter().for_each(|warning| console.warn(file, warning));
                handle(console, file, &reading.collection)
            });
            settle(console, json, Origin { file, index: None }, outcome)?;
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

/// Hands each puzzle of `collection` to `handle`. An entry that could not be read, or that `handle`
/// refuses, is reported (with `json`, by a line of the result too) and the rest go on.
pub(super) fn each_entry(
    console: &mut Console,
    json: bool,
    file: &str,
    collection: &Collection,
    mut handle: impl FnMut(&mut Console, Origin, &Document) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    let has_several = collection.entries.len() > 1;
    for (index, entry) in (1..).zip(&collection.entries) {
        let origin = Origin { file, index: has_several.then_some(index) };
        let outcome = match entry {
            Ok(document) => handle(console, origin, document),
            Err(problem) => Err(problem.clone().into()),
        };
        settle(console, json, origin, outcome)?;
    }
    Ok(())
}

/// Reports a refusal. Only a failure of standard output is passed on.
fn settle(
    console: &mut Console,
    json: bool,
    origin: Origin,
    outcome: Result<(), CommandError>,
) -> Result<(), CommandError> {
    match outcome {
        Err(CommandError::Refused(problem)) => {
            console.fail(&origin.name(console.language), &problem);
            if json {
                let mut line = origin.json();
                line["error"] = console.language.say(&problem.message()).into();
                console.json(&line)?;
            }
        }
        other => other?,
    }
    Ok(console.out.flush()?)
}
