//! The settings and the kept puzzles, as a background writer's target.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::document::{write_problem, write_safely};
use crate::engine::{BackgroundWriter, Problem, WriteTarget};

pub(super) struct TextFiles;

type MakeText = Box<dyn FnOnce() -> String + Send>;

impl WriteTarget for TextFiles {
    type Batch = BTreeMap<PathBuf, MakeText>;
    const GATHER: Duration = Duration::from_millis(200);
    const RETRY: Option<Duration> = None;

    /// Tries every file, and gives the first failure.
    fn write(&mut self, batch: Self::Batch) -> Result<(), Problem> {
        batch.into_iter().map(|(path, text)| write_file(&path, text)).fold(Ok(()), Result::and)
    }
}

impl BackgroundWriter<TextFiles> {
    /// The text is made only if no later one for this file overtakes it.
    pub(super) fn write(&self, path: PathBuf, text: impl FnOnce() -> String + Send + 'static) {
        self.change(|batch| drop(batch.insert(path, Box::new(text))));
    }
}

fn write_file(path: &Path, text: MakeText) -> Result<(), Problem> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| write_problem(path, &error))?;
    write_safely(path, text().as_bytes())
}
